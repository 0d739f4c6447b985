import type { Move } from '../../solitaire/types';
import { isDeadEnd, stepTowardsProgress } from '../../solver/progress';
import type { ConvergencePosition } from './convergence';
import { HOME, isStray, toBoard, type Board } from './search/board';
import { estimate } from './search/estimate';
import { toMove } from './search/moves';
import { createPuzzle, unpackStep } from './search/search';
import { settle } from './search/steps';

/** Rearranging runs and cells seldom reaches more boards than this, and it bounds the work. */
const mostBoards = 300;

/** Falls for good when a card goes home, or leaves one that it does not build on. */
const remainingOn = (board: Board): number =>
  board.reduce(
    (sum, place, card) => sum + Number(place !== HOME) + Number(isStray(board, card)),
    0,
  );

export function guess(position: ConvergencePosition): Move | undefined {
  const [home] = settle(toBoard(position));
  if (home) return toMove(position, home);
  const puzzle = createPuzzle(position);
  const step = stepTowardsProgress(puzzle, {
    remaining: () => remainingOn(puzzle.board),
    estimate: () => estimate(puzzle.board),
    mostBoards,
  });
  return step === undefined ? undefined : toMove(position, unpackStep(step));
}

export function isStuck(position: ConvergencePosition): boolean {
  if (settle(toBoard(position)).length > 0) return false;
  const puzzle = createPuzzle(position);
  return isDeadEnd(puzzle, { remaining: () => remainingOn(puzzle.board), mostBoards });
}
