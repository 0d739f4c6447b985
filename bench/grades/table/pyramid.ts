import { placesOver } from '#core/games/pyramid/pyramid';
import { Overlaps } from './overlaps';
import type { QuickRules } from './playGame';
import { rankOf, shift, topOf } from './sight';
import { drawSteps } from './stock';

export const PYRAMID = new Overlaps(placesOver);

export const pyramidRules: QuickRules = {
  patience: Infinity,
  steps(sight) {
    const steps = drawSteps(sight, 1, 3);
    const [to] = sight.homes;
    if (!to) return steps;
    const free = sight.tableau.filter((place) => PYRAMID.isFree(place, sight));
    free.push(sight.stock, sight.waste);
    for (let from = free.pop(); from; from = free.pop()) {
      const lack = 13 - rankOf(topOf(from));
      if (lack === 0) steps.push({ from, to, count: 1 });
      for (const other of free) {
        if (rankOf(topOf(other)) === lack) steps.push({ from, to, count: 1, with: other });
      }
    }
    return steps;
  },
  play(step, { stock }, dealer) {
    if (step.to === stock) dealer.recycle();
    else shift(step);
    dealer.turnUp(stock);
  },
};
