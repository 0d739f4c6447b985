import type { SolitaireGame } from '../../solitaire/game';
import type { Position } from '../../solitaire/types';
import { bestFirst } from '../bestFirst';
import { crowding } from '../crowding';
import type { Outcome, Work } from '../puzzle';
import { createSearch, shortener } from '../search';
import type { Search } from '../types';
import { GamePuzzle, weigh } from './puzzle';

/** The first order digs for face-down cards and roams. The second keeps the table tidy. */
const ORDERS = [
  { left: 2, hidden: 6, breaks: 2, blockers: 2, taken: 2, parked: 0, talon: 2, step: 0, crowd: 4 },
  { left: 2, hidden: 2, breaks: 4, blockers: 1, taken: 4, parked: 0, talon: 1, step: 1, crowd: 0 },
];

/** The positions that a game makes are garbage at once, and the engine needs room for them. */
const MOST_BYTES = 40e6;

/**
 * Counters in the key would make every way to the same cards a new position, so they are left out.
 * If the game turns out to depend on one, the search starts again with them.
 */
function* find<Options>(game: SolitaireGame<Options>, start: Position<Options>): Work<Outcome> {
  const search = (puzzle: GamePuzzle<Options>): Work<Outcome> =>
    bestFirst(
      puzzle,
      ORDERS.map((weights) => {
        const costOfCrowd = crowding(weights.crowd);
        return {
          // A queue takes whole numbers only, and a host's progress may be a fraction.
          estimate: () =>
            Math.ceil(weigh(puzzle.obstacles, weights)) + costOfCrowd(puzzle.obstacles.kind),
          stepCost: weights.step,
        };
      }),
      MOST_BYTES,
    );
  const puzzle = new GamePuzzle(game, start);
  for (const work = search(puzzle); ; yield) {
    const { done, value } = work.next();
    if (puzzle.readsCounter) break;
    if (done) return value;
  }
  return yield* search(new GamePuzzle(game, start, true));
}

/** A resumable, exact search that assumes nothing of a game's rules. */
export function createAskingSearch<Options>(
  game: SolitaireGame<Options>,
  position: Position<Options>,
  shorten: boolean,
): Search {
  return createSearch({
    find: find(game, position),
    shorten: shorten && shortener(new GamePuzzle(game, position, true)),
    toMoves(steps) {
      const puzzle = new GamePuzzle(game, position);
      return steps.flatMap((step) => {
        const move = puzzle.moveOf(step);
        puzzle.play(step);
        return move ?? [];
      });
    },
  });
}
