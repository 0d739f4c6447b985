import { SUITS, cardOfValue, isRed } from '../cards/card';
import { badArgument } from '../result';
import type { DrawRule, LandRule, Landing, LiftRule, OrderRule, Ruling } from './definition';
import type { PileMark } from './game';
import { checkFields } from './options';
import { countEmpty, kindOf, numberOf, pileOf, runLength } from './piles';
import { dealToColumns, drawToWaste } from './stock';
import type { Pile } from './types';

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

export const roomToMove =
  (cells: string): LandRule =>
  ({ cards, position, to }) => {
    if (cards.length === 1) return true;
    const columns = countEmpty(position, kindOf(to)) - (pileOf(position, to).length ? 0 : 1);
    const limit = (countEmpty(position, cells) + 1) * 2 ** columns;
    return cards.length <= limit || { code: 'run-too-long', limit };
  };

// Our own games call the makers above directly, so that their bundles leave these checks out.

function checkedRun(order: OrderRule): LiftRule {
  if (typeof order !== 'function') badArgument('The order of Rules.run', order, 'a rule');
  return run(order);
}

/** The rule carries the kind that it counts, for `defineSolitaire` to look for among the piles. */
function checkedRoomToMove(cells: string): LandRule {
  if (typeof cells !== 'string') badArgument('The cells of Rules.roomToMove', cells, 'a kind');
  return Object.assign(roomToMove(cells), { cells });
}

function checkedDrawToWaste(options: { cards?: number; passes?: number } = {}): DrawRule {
  checkFields('the options of Rules.drawToWaste', options, ['cards', 'passes']);
  for (const [name, value = 1] of Object.entries(options)) {
    const isCount = typeof value === 'number' && value >= 1 && Math.floor(value) === value;
    if (!isCount) badArgument(`${name} of Rules.drawToWaste`, value, 'a whole number from 1');
  }
  return drawToWaste(options);
}

/**
 * Named rules for `defineSolitaire`. Each brings the words for its own refusals, and a plain
 * function can stand in for any of them.
 * @example land: [Rules.downInAlternatingColours, Rules.kingsOnly]
 */
export const Rules = {
  /** Lifts any face-up card with all that lie on it, in order or not. */
  anyFaceUp,
  /** Lifts the top card alone. */
  topCard,
  /** Lifts cards that follow one another by a rule, as in `Rules.run(Rules.downInSuit)`. */
  run: checkedRun,
  /** Lands one rank lower in the other colour. Any card starts an empty pile. */
  downInAlternatingColours,
  /** Lands one rank lower in the same suit. Any card starts an empty pile. */
  downInSuit,
  /** Lands one rank lower in any suit. Any card starts an empty pile. */
  downInAnySuit,
  /** Lands one rank higher or lower in any suit. The king and the ace are neighbours. */
  upOrDown,
  /** Builds from the ace upwards, one card at a time. The piles belong to ♠ ♥ ♦ ♣ in turn. */
  upInSuit,
  /** Only a king starts an empty pile. */
  kingsOnly,
  /** Refuses more than one card in a move. */
  oneAtATime,
  /** Limits a run to what the empty columns and the empty piles of that kind could move singly. */
  roomToMove: checkedRoomToMove,
  /** Turns cards from `stock` onto `waste`: one at a time and without limit, unless you say so. */
  drawToWaste: checkedDrawToWaste,
  /** Deals one card from `stock` to each pile of that kind, as long as none of them is empty. */
  dealToColumns,
};
