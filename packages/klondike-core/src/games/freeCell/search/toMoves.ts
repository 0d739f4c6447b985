import type { Move, PileId } from '../../../solitaire/types';
import type { FreeCellPosition } from '../freeCell';
import { Board, CELL, FLOOR, HOME, numberOfCard } from './board';

/** Follows steps on the real piles, which a board does not tell apart, and gives each one's move. */
export function follow({ piles }: FreeCellPosition): (step: number) => Move {
  const copies = Object.entries(piles).map(([id, pile]) => ({ id, cards: pile.map(numberOfCard) }));

  function pileAt(place: number): { id: PileId; cards: number[] } {
    const kind = place === CELL ? 'cell' : 'tableau';
    const pile = copies.find(({ id, cards }) =>
      place < FLOOR ? cards.includes(place) : cards.length === 0 && id.startsWith(kind),
    );
    if (!pile) throw new Error(`The position has no place ${place}`);
    return pile;
  }

  return (step) => {
    const [card, onto] = [step >> 6, step & 63];
    const from = pileAt(card);
    const to: { id: PileId; cards: number[] } =
      onto === HOME ? { id: `foundation-${(card & 3) + 1}`, cards: [] } : pileAt(onto);
    const run = from.cards.splice(from.cards.indexOf(card));
    to.cards.push(...run);
    return { from: from.id, to: to.id, count: run.length };
  };
}

/** The steps as moves, with each safe foundation move put in where it falls due. */
export function toMoves(start: FreeCellPosition, steps: readonly number[]): Move[] {
  const board = new Board(start);
  const moveOf = follow(start);
  const moves: Move[] = [];
  const make = (step: number): void => {
    moves.push(moveOf(step));
    board.move(step);
  };
  const settle = (): void => {
    for (let step = board.safeStep(); step >= 0; step = board.safeStep()) make(step);
  };
  settle();
  for (const step of steps) {
    make(step);
    settle();
  }
  return moves;
}
