import { cardOfValue, type StandardCard } from '../../cards/card';
import type { LandRule } from '../definition';
import { named } from '../meaning';
import { kindOf, pileOf, pilesOfKind } from '../piles';
import type { PileId, Position } from '../types';
import { withMark } from './building';

/** The bottom card of each pile of the same kind as `pile`. All of them have the base rank. */
const basesOf = (position: Position, pile: PileId): StandardCard[] =>
  pilesOfKind(position, kindOf(pile)).flatMap((id) => pileOf(position, id)[0] ?? []);

export const upFromBase: LandRule = /* @__PURE__ */ named(
  { rule: 'upFromBase' },
  /* @__PURE__ */ withMark(
    (_, position, pile) => ({ rank: basesOf(position, pile)[0]?.rank }),
    ({ cards, card, onto, position, to }) => {
      if (cards.length > 1) return { code: 'one-at-a-time' };
      if (pileOf(position, to).length === 13) return { code: 'wrong-foundation' };
      const bases = onto ? [] : basesOf(position, to);
      const value = onto ? (onto.value % 13) + 1 : (bases[0] ?? card).value;
      const isOtherSuit = onto && onto.suit !== card.suit;
      if (card.value === value && !isOtherSuit) return true;
      return isOtherSuit || bases.some(({ suit }) => suit === card.suit)
        ? { code: 'wrong-foundation' }
        : { code: 'out-of-order', wanted: cardOfValue(card.suit, value) };
    },
  ),
);

export const notOnBase = (kind: string): LandRule =>
  named<LandRule>({ rule: 'notOnBase', kind }, ({ onto, position }) => {
    const isBase = !!onto && onto.rank === basesOf(position, kind)[0]?.rank;
    return !isBase || { code: 'on-base-rank', onto };
  });
