import { SUITS, type StandardCard } from '../cards/card';
import type { Move, Pile, PileId, Position, Refusal, RefusalCode } from './types';

export const pileIds = (kind: string, count: number): PileId[] =>
  Array.from({ length: count }, (_, index) => `${kind}-${index + 1}`);

/** `tableau` for `tableau-4`. */
export const kindOf = (pile: PileId): string => pile.replace(/-\d+$/, '');

/** 4 for `tableau-4`, and NaN for a pile without a number. */
export const numberOf = (pile: PileId): number => Number(/-(\d+)$/.exec(pile)?.[1]);

export const pileOf = (position: Position, pile: PileId): Pile => position.piles[pile] ?? [];

/** The ids of one kind of pile in a position, such as `tableau-1` to `tableau-7`. */
export const pilesOfKind = (position: Position, kind: string): PileId[] =>
  Object.keys(position.piles).filter((pile) => kindOf(pile) === kind);

/** How many piles of that kind hold no card. */
export const countEmpty = (position: Position, kind: string): number =>
  pilesOfKind(position, kind).filter((pile) => pileOf(position, pile).length === 0).length;

/** How many cards lie in those piles, or in all of them. */
export const countCards = (
  position: Position,
  piles: readonly PileId[] = Object.keys(position.piles),
): number => piles.reduce((sum, pile) => sum + pileOf(position, pile).length, 0);

/** The top `count` cards of a pile. */
export const topCards = (position: Position, pile: PileId, count: number): Pile =>
  count > 0 ? pileOf(position, pile).slice(-count) : [];

/** The pile of that kind which belongs to the card's suit. */
export const pileForSuit = (kind: string, card: StandardCard): PileId =>
  `${kind}-${SUITS.indexOf(card.suit) + 1}`;

export const refusal = (
  code: RefusalCode,
  cards: Pile = [],
  details?: Omit<Refusal, 'code' | 'cards'>,
): Refusal => ({ code, cards, ...details });

/** Moves cards without asking the rules. `carried` replaces them, to turn or reorder them. */
export function transfer<Options>(
  position: Position<Options>,
  { from, to, count }: Move,
  carried: Pile = topCards(position, from, count),
): Position<Options> {
  const left = pileOf(position, from).slice(0, -count);
  const piles = { ...position.piles, [from]: left, [to]: [...pileOf(position, to), ...carried] };
  return { ...position, piles };
}

/** How many cards at the top of a pile each fit on the one beneath. */
export function runLength(
  pile: Pile,
  fits: (card: StandardCard, beneath: StandardCard) => boolean,
): number {
  let length = 0;
  for (let above: StandardCard | undefined; ; length++) {
    const card = pile[pile.length - 1 - length];
    if (!card?.faceUp || (above && !fits(above, card))) return length;
    above = card;
  }
}
