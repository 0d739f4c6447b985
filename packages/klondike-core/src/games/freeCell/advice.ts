import type { Move } from '../../solitaire/types';
import { isDeadEnd, stepTowardsProgress } from '../../solver/progress';
import type { FreeCellPosition } from './freeCell';
import { Board } from './search/board';
import { follow } from './search/toMoves';

/** Rearranging runs and cells seldom reaches more boards than this, and it bounds the work. */
const mostBoards = 300;

export function guess(position: FreeCellPosition): Move | undefined {
  const board = new Board(position);
  const safe = board.safeStep();
  if (safe >= 0) return follow(position)(safe);
  const step = stepTowardsProgress(board, {
    remaining: () => board.remaining(),
    estimate: () => board.estimate(),
    mostBoards,
  });
  return step === undefined ? undefined : follow(position)(step);
}

export function isStuck(position: FreeCellPosition): boolean {
  const board = new Board(position);
  return (
    board.safeStep() < 0 && isDeadEnd(board, { remaining: () => board.remaining(), mostBoards })
  );
}
