import { SUITS, cardOfValue, isRed } from '../../cards/card';
import type { LandRule, Landing, LiftRule, OrderRule, Ruling } from '../definition';
import type { PileMark } from '../game';
import { numberOf, runLength } from '../piles';
import type { Pile } from '../types';

export const anyFaceUp: LiftRule = () => true;

export const topCard: LiftRule = ({ cards }) => cards.length === 1 || { code: 'top-card-only' };

/** How many cards at the top of a pile follow one another by that rule. */
export const lengthOfRun = (pile: Pile, order: OrderRule): number =>
  runLength(pile, (card, onto) => order({ card, onto }) === true);

export const run =
  (order: OrderRule): LiftRule =>
  ({ cards }) =>
    lengthOfRun(cards, order) === cards.length || { code: 'not-a-run' };

export const downInAnySuit: OrderRule = ({ card, onto }) =>
  !onto || card.value === onto.value - 1 || { code: 'wrong-rank', onto };

export const downInAlternatingColours: OrderRule = ({ card, onto }) =>
  onto && card.value === onto.value - 1 && isRed(card) === isRed(onto)
    ? { code: 'wrong-colour', onto }
    : downInAnySuit({ card, onto });

export const downInSuit: OrderRule = ({ card, onto }) =>
  onto && card.value === onto.value - 1 && card.suit !== onto.suit
    ? { code: 'wrong-suit', onto }
    : downInAnySuit({ card, onto });

export const upOrDown: OrderRule = ({ card, onto }) =>
  !onto || [1, 12].includes(Math.abs(card.value - onto.value)) || { code: 'wrong-rank', onto };

export const oneAtATime: LandRule = ({ cards }) => cards.length === 1 || { code: 'one-at-a-time' };

const withMark = (mark: (index: number) => PileMark, rule: LandRule): LandRule =>
  Object.assign(rule, { mark });

export const kingsOnly: LandRule = /* @__PURE__ */ withMark(
  () => ({ rank: 'K' }),
  ({ card, onto }) => !!onto || card.value === 13 || { code: 'king-only' },
);

/** Foundations belong to the suits in the order ♠ ♥ ♦ ♣, and a second four repeat it. */
export const ownSuit = ({ card, to }: Landing): Ruling =>
  card.suit === SUITS[(numberOf(to) - 1) % 4] || { code: 'wrong-foundation' };

export const upInSuit: LandRule = /* @__PURE__ */ withMark(
  (index) => ({ suit: SUITS[index % 4] }),
  (landing) => {
    const { card, onto } = landing;
    const value = (onto?.value ?? 0) + 1;
    const ruling = landing.cards.length > 1 ? oneAtATime(landing) : ownSuit(landing);
    if (ruling !== true) return ruling;
    return card.value === value || { code: 'out-of-order', wanted: cardOfValue(card.suit, value) };
  },
);
