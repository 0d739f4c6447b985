import { best } from '../layout/geometry';
import { isTableau, startingPlace } from '../layout/layout';
import { isBeneath } from '../layout/rows';
import type { SolitaireGame } from '../solitaire/game';
import type { Place } from '../solitaire/plan';
import { pileOf } from '../solitaire/piles';
import type { PileId, Position } from '../solitaire/types';
import { targetsOf } from './carry';
import { restingOn, type Board, type Controls } from './types';

/** The places that the cursor visits, in order. Of overlapping cards, it visits the free ones. */
const stopsOf = ({ game, position, places }: Board): readonly Place[] =>
  game.table.cursor?.stops(position, places) ?? places;

/** While cards are held they ride with the cursor. */
function moveTo(controls: Controls, pile: PileId | undefined): Controls {
  if (!pile) return controls;
  const { held } = controls;
  return { cursor: held?.pile === pile ? held : { pile, count: 1 }, held };
}

/** The controls at the start of a game. */
export function initialControls(game: SolitaireGame, position: Position): Controls {
  const [plan] = game.table.plans(position.options);
  return settleCursor(game, position, restingOn(startingPlace(plan)?.pile ?? ''));
}

/** Moves a cursor whose card has gone, or is covered, to the nearest free card. */
export function settleCursor(
  game: SolitaireGame,
  position: Position,
  controls: Controls,
): Controls {
  const { cursor, plans } = game.table;
  if (controls.held || !cursor) return controls;
  const [{ places }] = plans(position.options);
  return moveTo(controls, cursor.retreat(position, places, controls.cursor.pile));
}

/** To the next pile, wrapping round. Held cards stop only where they fit or came from. */
export function walk(board: Board, controls: Controls, by: 1 | -1): Controls {
  const { cursor, held } = controls;
  const allowed = held && [cursor.pile, held.pile, ...targetsOf(board, held)];
  const visited = stopsOf(board).map(({ pile }) => pile);
  const stops = allowed
    ? [...new Set([...visited.filter((pile) => allowed.includes(pile)), ...allowed])]
    : visited;
  return moveTo(controls, stops.at((stops.indexOf(cursor.pile) + by) % stops.length));
}

/** To that column, or in a game without columns to that free card, counting from the left. */
export const jump = (board: Board, controls: Controls, column: number): Controls =>
  moveTo(controls, stopsOf(board).filter(isTableau)[column - 1]?.pile);

/** Takes held cards up to the foundation that they fit, or back down from it. */
function carryVertically(board: Board, controls: Controls, by: 1 | -1): Controls {
  const { cursor, held, cameFrom } = controls;
  const { table } = board.game;
  if (!held) return controls;
  if (table.roleOf(cursor.pile) === 'foundation') {
    return by > 0 ? moveTo(controls, cameFrom ?? held.pile) : controls;
  }
  const home = table
    .sendMoves(board.position, held.pile, held.count)
    .find((move) => !move.with && table.roleOf(move.to) === 'foundation');
  return by < 0 && home ? { ...moveTo(controls, home.to), cameFrom: cursor.pile } : controls;
}

/** Up (-1) or down (1): along a column's run first, then to the nearest place in the next row. */
export function climb(board: Board, controls: Controls, by: 1 | -1): Controls {
  const { game, position, places } = board;
  const { cursor, held } = controls;
  const here = places.find(({ pile }) => pile === cursor.pile);
  if (held || !here) return carryVertically(board, controls, by);

  if (here.role === 'column') {
    const count = cursor.count - by;
    const size = pileOf(position, cursor.pile).length;
    if (count > 0 && count <= size && !game.table.checkLift(position, cursor.pile, count)) {
      return { cursor: { pile: cursor.pile, count }, held };
    }
  }
  const all = stopsOf(board).filter(({ y }) => (y - here.y) * by > 0);
  // From a column, piles at the side of the tableau are not in the way.
  const inLine = all.filter(
    (place) => isTableau(place) || isBeneath(place, places.filter(isTableau)),
  );
  const beyond = here.role === 'column' && (by > 0 || inLine[0]) ? inLine : all;
  const nearest = best(beyond, ({ x, y }) => -Math.abs(y - here.y) * 100 - Math.abs(x - here.x));
  return moveTo(controls, nearest?.pile);
}
