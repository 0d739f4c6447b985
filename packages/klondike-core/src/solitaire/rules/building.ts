import { SUITS, cardOfValue, isRed } from '../../cards/card';
import type { LandRule, Landing, LiftRule, OrderRule, Ruling } from '../definition';
import { named, orderOf } from '../meaning';
import { numberOf, runLength } from '../piles';
import type { Pile } from '../types';

export const anyFaceUp: LiftRule = /* @__PURE__ */ named({ rule: 'anyFaceUp' }, () => true);

export const topCard: LiftRule = /* @__PURE__ */ named<LiftRule>(
  { rule: 'topCard' },
  ({ cards }) => cards.length === 1 || { code: 'top-card-only' },
);

export const noCard: LiftRule = /* @__PURE__ */ named<LiftRule>({ rule: 'noCard' }, () => ({
  code: 'stays-home',
}));

/** How many cards at the top of a pile follow one another by that rule. */
export const lengthOfRun = (pile: Pile, order: OrderRule): number =>
  runLength(pile, (card, onto) => order({ card, onto }) === true);

export function run(follows: OrderRule): LiftRule {
  const order = orderOf(follows);
  return named<LiftRule>(
    order && { rule: 'run', order },
    ({ cards }) => lengthOfRun(cards, follows) === cards.length || { code: 'not-a-run' },
  );
}

export const downInAnySuit: OrderRule = /* @__PURE__ */ named<OrderRule>(
  { rule: 'downInAnySuit' },
  ({ card, onto }) => !onto || card.value === onto.value - 1 || { code: 'wrong-rank', onto },
);

export const downInAlternatingColours: OrderRule = /* @__PURE__ */ named<OrderRule>(
  { rule: 'downInAlternatingColours' },
  ({ card, onto }) =>
    onto && card.value === onto.value - 1 && isRed(card) === isRed(onto)
      ? { code: 'wrong-colour', onto }
      : downInAnySuit({ card, onto }),
);

export const downInSuit: OrderRule = /* @__PURE__ */ named<OrderRule>(
  { rule: 'downInSuit' },
  ({ card, onto }) =>
    onto && card.value === onto.value - 1 && card.suit !== onto.suit
      ? { code: 'wrong-suit', onto }
      : downInAnySuit({ card, onto }),
);

export const upOrDown: OrderRule = /* @__PURE__ */ named<OrderRule>(
  { rule: 'upOrDown' },
  ({ card, onto }) =>
    !onto || Math.abs(card.value - onto.value) === 1 || { code: 'wrong-rank', onto },
);

/** The rule is asked about an ace that meets a king as if that ace ranked just above it. */
export function wrapping(follows: OrderRule): OrderRule {
  const order = orderOf(follows);
  return named<OrderRule>(order && { ...order, wraps: true }, (pair) => {
    const { card, onto } = pair;
    if (!onto || Math.abs(card.value - onto.value) !== 12) return follows(pair);
    const ruling = follows(
      card.value === 1
        ? { ...pair, card: { ...card, value: 14 } }
        : { ...pair, onto: { ...onto, value: 14 } },
    );
    return typeof ruling === 'object' && ruling.onto ? { ...ruling, onto } : ruling;
  });
}

export const oneAtATime: LandRule = /* @__PURE__ */ named<LandRule>(
  { rule: 'oneAtATime' },
  ({ cards }) => cards.length === 1 || { code: 'one-at-a-time' },
);

export const withMark = (mark: LandRule['mark'], rule: LandRule): LandRule =>
  Object.assign(rule, { mark });

export const kingsOnly: LandRule = /* @__PURE__ */ named(
  { rule: 'kingsOnly' },
  /* @__PURE__ */ withMark(
    () => ({ rank: 'K' }),
    ({ card, onto }) => !!onto || card.value === 13 || { code: 'king-only' },
  ),
);

export const staysEmpty: LandRule = /* @__PURE__ */ named<LandRule>(
  { rule: 'staysEmpty' },
  /* @__PURE__ */ Object.assign(({ onto }: Landing): Ruling => !!onto || { code: 'stays-empty' }, {
    refusesEmpty: true,
  }),
);

export const noBuilding: LandRule = /* @__PURE__ */ named<LandRule>(
  { rule: 'noBuilding' },
  ({ onto }) => !onto || { code: 'no-building' },
);

/** Foundations belong to the suits in the order ♠ ♥ ♦ ♣, and a second four repeat it. */
export const ownSuit = ({ card, to }: Pick<Landing, 'card' | 'to'>): Ruling =>
  card.suit === SUITS[((numberOf(to) || 1) - 1) % 4] || { code: 'wrong-foundation' };

export const upInSuit: LandRule = /* @__PURE__ */ named(
  { rule: 'upInSuit' },
  /* @__PURE__ */ withMark(
    (index) => ({ suit: SUITS[index % 4] }),
    (landing) => {
      const { cards, card, onto } = landing;
      const value = (onto?.value ?? 0) + 1;
      const ruling: Ruling = cards.length > 1 ? { code: 'one-at-a-time' } : ownSuit(landing);
      if (ruling !== true) return ruling;
      return (
        card.value === value || { code: 'out-of-order', wanted: cardOfValue(card.suit, value) }
      );
    },
  ),
);
