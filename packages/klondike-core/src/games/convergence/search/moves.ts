import { kindOf, transfer } from '../../../solitaire/piles';
import type { Move, PileId, Position } from '../../../solitaire/types';
import { CELL, FLOOR, indexOf, toBoard } from './board';
import { settle, type Homecoming, type Step } from './steps';

/** The pile of a card and how many cards move with it, or the first empty cell or column. */
function locate(position: Position, place: number): [pile: PileId, count: number] {
  const emptyKind = place === CELL ? 'cell' : place === FLOOR && 'tableau';
  for (const [id, pile] of Object.entries(position.piles)) {
    const at = pile.findIndex((card) => indexOf(card) === place);
    if (at >= 0 || (pile.length === 0 && kindOf(id) === emptyKind)) return [id, pile.length - at];
  }
  throw new Error(`The position has no place ${place}`);
}

export function toMove(position: Position, step: Step | Homecoming): Move {
  const [from, count] = locate(position, step.card);
  const suitNumber = Math.floor(step.card / 13) + 1;
  const to = 'way' in step ? `${step.way}-${suitNumber}` : locate(position, step.onto)[0];
  return { from, to, count };
}

/** The steps as moves between real piles, with every foundation move put in where it falls due. */
export function toMoves(start: Position, steps: Step[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  const make = (step: Step | Homecoming): void => {
    const move = toMove(position, step);
    moves.push(move);
    position = transfer(position, move);
  };
  settle(toBoard(position)).forEach(make);
  for (const step of steps) {
    make(step);
    settle(toBoard(position)).forEach(make);
  }
  return moves;
}
