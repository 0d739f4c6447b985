import type { LandRule } from '../definition';
import { named } from '../meaning';
import { countEmpty, kindOf, pileOf, pilesOfKind } from '../piles';

export const oneCard: LandRule = /* @__PURE__ */ named<LandRule>(
  { rule: 'oneCard' },
  ({ cards, onto }) =>
    cards.length > 1 ? { code: 'one-at-a-time' } : !onto || { code: 'cell-taken', onto },
);

export const roomToMove = (cells?: string): LandRule =>
  named<LandRule>({ rule: 'roomToMove', cells }, ({ cards, position, from, to }, referee) => {
    if (cards.length === 1) return true;
    // Where only a king fills a space, no part of a run can wait in one.
    const spaces = pilesOfKind(position, kindOf(to)).filter(
      (space) =>
        space !== to &&
        pileOf(position, space).length === 0 &&
        cards
          .slice(1)
          .every((card) => !referee.checkLanding(position, [card], { from, to: space, count: 1 })),
    );
    const limit = ((cells ? countEmpty(position, cells) : 0) + 1) * 2 ** spaces.length;
    return cards.length <= limit || { code: 'run-too-long', limit };
  });
