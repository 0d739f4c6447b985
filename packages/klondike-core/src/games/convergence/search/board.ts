import { SUITS, type StandardCard } from '../../../cards/card';
import { kindOf } from '../../../solitaire/piles';
import type { Position } from '../../../solitaire/types';

/**
 * What each of the 52 cards lies on: another card, `FLOOR`, `CELL` or `HOME`. Cards are numbered
 * from the ace of spades up, suit by suit. Which column or cell is which plays no part, so
 * positions that differ only in that have the same board.
 */
export type Board = number[];

/** The foot of a column. */
export const FLOOR = 52;
export const CELL = 53;
export const HOME = 54;
export const NO_CARD = -1;
export const ACES: readonly number[] = [0, 13, 26, 39];

export const indexOf = (card: StandardCard): number =>
  SUITS.indexOf(card.suit) * 13 + card.value - 1;

/** The one card that this one builds on. */
export const parentOf = (card: number): number => (card % 13 === 12 ? NO_CARD : card + 1);

export function toBoard(position: Position): Board {
  const board: Board = Array.from({ length: 52 }, () => HOME);
  for (const [id, pile] of Object.entries(position.piles)) {
    const kind = kindOf(id);
    if (kind !== 'cell' && kind !== 'tableau') continue;
    let beneath = kind === 'cell' ? CELL : FLOOR;
    for (const card of pile.map(indexOf)) {
      board[card] = beneath;
      beneath = card;
    }
  }
  return board;
}

/** The whole board and no hash, so two boards never share a key. */
export const toKey = (board: Board): string => String.fromCharCode(...board);

export const isCleared = (board: Board): boolean => board.every((place) => place === HOME);

export const countOn = (board: Board, place: number): number =>
  board.reduce((count, beneath) => count + Number(beneath === place), 0);

/** Whether the card lies on one that it does not build on. Once lifted, it never can again. */
export const isStray = (board: Board, card: number): boolean =>
  (board[card] ?? HOME) < FLOOR && board[card] !== parentOf(card);

/** The length of the run that the card leads, or 0 if anything else lies on it. */
export function runLedBy(board: Board, card: number): number {
  let top = card;
  while (top % 13 > 0 && board[top - 1] === top) top--;
  return board.includes(top) ? 0 : card - top + 1;
}

/** The card that the up foundation of the ace's suit wants, or `NO_CARD`. */
export function lowestLeft(board: Board, ace: number): number {
  for (let card = ace; card < ace + 13; card++) if (board[card] !== HOME) return card;
  return NO_CARD;
}

/** The card that the down foundation of the ace's suit wants, or `NO_CARD`. */
export function highestLeft(board: Board, ace: number): number {
  for (let card = ace + 12; card >= ace; card--) if (board[card] !== HOME) return card;
  return NO_CARD;
}
