import { standard52, type Card, type PlayerId, type StandardCard } from './card';
import { conceal, publicView, shuffleUnmarked } from './visibility';
import { addCard, deal, drawN, flip, removeCard, topOf } from './zones';

/** The type of `Cards`. */
export interface CardHelpers {
  /** 52 face-down cards with ids like `AS`, `10H` and `KH`. */
  standard52: () => StandardCard[];
  /**
   * A new array in an order drawn from `random`, by Fisher–Yates. Cards of different owners come
   * back with none. In a match, use `ctx.shuffle`.
   */
  shuffle: <C>(cards: readonly C[], random: () => number) => C[];
  /** Deals `n` cards each from the top, one to each player in turn. Throws if the deck is too short. */
  deal: <C extends Card>(
    deck: readonly C[],
    players: readonly PlayerId[],
    n: number,
  ) => { hands: Record<PlayerId, C[]>; rest: C[] };
  /** The top card, which is the last. */
  topOf: <C>(pile: readonly C[]) => C | undefined;
  /** Takes up to `n` cards from the top. Both parts keep the pile's order. */
  drawN: <C>(pile: readonly C[], n: number) => { drawn: C[]; rest: C[] };
  /** Takes one card out by id. `card` is `undefined` if it isn't there. */
  removeCard: <C extends Card>(
    zone: readonly C[],
    id: string,
  ) => { card: C | undefined; rest: C[] };
  /** The zone with the card on top, turned if `faceUp` is given. */
  addCard: <C extends Card>(zone: readonly C[], card: C, faceUp?: boolean) => C[];
  /** A new card that way up. */
  flip: <C extends Card>(card: C, faceUp: boolean) => C;
  /**
   * What everyone may know of a card: all of a face-up one, and of any other only its `owner`. Its
   * id becomes `hidden`. In a seat's view, `Matches.view` gives each hidden card a distinct id.
   */
  publicView: <C extends Card>(card: C) => C | Card;
  /**
   * The same cards under ids that tell only where each lies. It hides no face. Cards that were
   * concealed before share out the ids that they have, so that none clashes with a card elsewhere.
   */
  conceal: <C extends Card>(cards: readonly C[]) => C[];
}

/** Helpers for decks, hands and piles. A zone's top card is its last, and no input is changed. */
export const Cards: CardHelpers = {
  standard52,
  shuffle: shuffleUnmarked,
  deal,
  topOf,
  drawN,
  removeCard,
  addCard,
  flip,
  publicView,
  conceal,
};
