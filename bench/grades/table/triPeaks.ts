import { placesOver } from '#core/games/triPeaks/triPeaks';
import { Overlaps } from './overlaps';
import type { QuickRules } from './playGame';
import { rankOf, shift, topOf, type Card } from './sight';
import { drawSteps } from './stock';

export const PEAKS = new Overlaps(placesOver);

/** Whether two cards are one rank apart, where the king is next to the ace. */
export function areNeighbours(card: Card, other: Card): boolean {
  const gap = Math.abs(rankOf(card) - rankOf(other));
  return gap === 1 || gap === 12;
}

export const triPeaksRules: QuickRules = {
  patience: Infinity,
  steps(sight) {
    const steps = drawSteps(sight, 1, 1);
    const to = sight.waste;
    for (const from of sight.tableau) {
      if (from.cards.length > 0 && areNeighbours(topOf(from), topOf(to))) {
        steps.push({ from, to, count: 1 });
      }
    }
    return steps;
  },
  play(step, sight, dealer) {
    if (step.from === sight.stock) return dealer.deal(sight.stock, sight.waste);
    shift(step);
    for (const place of PEAKS.placesUnder(step.from, sight)) {
      if (PEAKS.isFree(place, sight)) dealer.turnUp(place);
    }
  },
};
