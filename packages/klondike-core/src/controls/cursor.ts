import { best } from '../layout/geometry';
import type { PileId } from '../solitaire/types';
import { targetsOf } from './carry';
import type { Board, Controls } from './types';

/** While cards are held they ride with the cursor. */
function moveTo(controls: Controls, pile: PileId | undefined): Controls {
  if (!pile) return controls;
  const { held } = controls;
  return { cursor: held?.pile === pile ? held : { pile, count: 1 }, held };
}

/** To the next pile, wrapping round. Held cards stop only where they fit or came from. */
export function walk(board: Board, controls: Controls, by: 1 | -1): Controls {
  const { cursor, held } = controls;
  const allowed = held && [cursor.pile, held.pile, ...targetsOf(board, held)];
  const stops = board.places
    .map(({ pile }) => pile)
    .filter((pile) => allowed?.includes(pile) ?? true);
  return moveTo(controls, stops.at((stops.indexOf(cursor.pile) + by) % stops.length));
}

export const jump = (board: Board, controls: Controls, column: number): Controls =>
  moveTo(controls, board.places.filter(({ role }) => role === 'column')[column - 1]?.pile);

/** Up (-1) or down (1): along a column's run first, then to the nearest place in the next row. */
export function climb(board: Board, controls: Controls, by: 1 | -1): Controls {
  const { game, position, places } = board;
  const { cursor, held } = controls;
  const here = places.find(({ pile }) => pile === cursor.pile);
  if (!here) return controls;

  if (held) {
    if (here.role === 'home') {
      return by > 0 ? moveTo(controls, controls.cameFrom ?? held.pile) : controls;
    }
    const fitting = targetsOf(board, held);
    const home = game
      .sendOrder(position, held.pile, held.count)
      .find((id) => fitting.includes(id) && places.some((p) => p.pile === id && p.role === 'home'));
    return by < 0 && home ? { ...moveTo(controls, home), cameFrom: cursor.pile } : controls;
  }

  if (here.role === 'column') {
    const count = cursor.count - by;
    const size = position.piles[cursor.pile]?.length ?? 0;
    if (count <= size && !game.checkLift(position, cursor.pile, count)) {
      return { cursor: { pile: cursor.pile, count }, held };
    }
    if (by > 0) return controls;
  }
  const beyond = places.filter(({ y }) => (y - here.y) * by > 0);
  const nearest = best(beyond, ({ x, y }) => -Math.abs(y - here.y) * 100 - Math.abs(x - here.x));
  return moveTo(controls, nearest?.pile);
}
