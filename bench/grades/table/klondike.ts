import type { QuickRules } from './playGame';
import { alternates, cardAt, isEmpty, rankOf, shift, suitOf, topOf } from './sight';
import type { Card, Pile, Sight, Step } from './sight';
import { drawSteps } from './stock';

/** The foundation that takes the card now, in a game with one for each suit. */
export function homeFor(card: Card, { homes }: Sight): Pile | undefined {
  const home = homes[suitOf(card)];
  return home?.cards.length === rankOf(card) - 1 ? home : undefined;
}

/** A run is split only to free a card that can go home, and a king stays at the foot of a column. */
function addSteps(steps: Step[], from: Pile, sight: Sight): void {
  const home = homeFor(topOf(from), sight);
  if (home) steps.push({ from, to: home, count: 1 });
  const most = from === sight.waste ? Math.min(1, from.cards.length) : from.cards.length;
  for (let count = 1; count <= most; count++) {
    if (count < most && !homeFor(cardAt(from, count + 1), sight)) continue;
    const card = cardAt(from, count);
    if (rankOf(card) < 13) {
      for (const to of sight.tableau)
        if (alternates(card, topOf(to))) steps.push({ from, to, count });
    } else if (from === sight.waste || from.hidden > 0) {
      const to = sight.tableau.find(isEmpty);
      if (to) steps.push({ from, to, count });
    }
  }
}

export const klondikeRules = (draw: number, passes: number): QuickRules => ({
  // This is just enough for one pass in draw one.
  patience: 26,
  steps(sight) {
    const steps = drawSteps(sight, draw, passes);
    addSteps(steps, sight.waste, sight);
    for (const from of sight.tableau) addSteps(steps, from, sight);
    return steps;
  },
  play(step, { stock, waste }, dealer) {
    if (step.to === stock) dealer.recycle();
    else if (step.from === stock) {
      for (let left = step.count; left > 0; left--) dealer.deal(stock, waste);
    } else {
      shift(step);
      dealer.turnUp(step.from);
    }
  },
});
