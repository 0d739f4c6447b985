import type { Dealer } from './dealer';
import type { QuickRules } from './playGame';
import { cardAt, followsSuit, isEmpty, rankOf, runOf, shift, sizeOf, topOf } from './sight';
import type { Pile, Sight, Step } from './sight';

/** A run is split only to make a longer one, or to fill an empty column before a deal. */
function steps({ tableau, stock }: Sight): Step[] {
  const space = tableau.find(isEmpty);
  const found: Step[] = [];
  for (const from of tableau) {
    const run = runOf(from, followsSuit);
    const rank = rankOf(topOf(from));
    for (const to of tableau) {
      const count = rankOf(topOf(to)) - rank;
      if (count < 1 || count > run) continue;
      const lengthens =
        followsSuit(cardAt(from, count), topOf(to)) && count + runOf(to, followsSuit) > run;
      if (count === run || lengthens) found.push({ from, to, count });
    }
    if (!space || sizeOf(from) < 2) continue;
    if (run < sizeOf(from)) found.push({ from, to: space, count: run });
    else if (!isEmpty(stock)) found.push({ from, to: space, count: 1 });
  }
  const [first] = tableau;
  if (first && !space && !isEmpty(stock)) found.push({ from: stock, to: first, count: 10 });
  return found;
}

function collect(from: Pile, { homes }: Sight, dealer: Dealer): void {
  const to = runOf(from, followsSuit) === 13 && homes.find(isEmpty);
  if (to) shift({ from, to, count: 13 });
  dealer.turnUp(from);
}

export const spiderRules: QuickRules = {
  patience: 60,
  steps,
  play(step, sight, dealer) {
    if (step.from === sight.stock) {
      for (const column of sight.tableau) dealer.deal(sight.stock, column);
      for (const column of sight.tableau) collect(column, sight, dealer);
    } else {
      shift(step);
      dealer.turnUp(step.from);
      collect(step.to, sight, dealer);
    }
  },
};
