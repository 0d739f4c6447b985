import { pileOf } from '../../solitaire/piles';
import type { Move } from '../../solitaire/types';
import { bestStep } from '../../solver/progress';
import type { PyramidPosition } from './pyramid';
import { Board, toMoves } from './search';

/** A king, or else the first move towards the best pair. Cards only leave, so guesses must end. */
export function guess(position: PyramidPosition): Move | undefined {
  const board = new Board(position);
  if (board.isWon()) return undefined;
  const hopeful = board.steps();
  const step = bestStep(board, hopeful.length > 0 ? hopeful : board.pairs(), () =>
    board.estimate(),
  );
  return toMoves(position, step === undefined ? [] : [step])[0];
}

/** No draws can bring another pair. That is not said while the stock still holds unseen cards. */
export function isStuck(position: PyramidPosition): boolean {
  const hasSeenStock = !!position.redeals || pileOf(position, 'stock').length === 0;
  const board = new Board(position);
  return hasSeenStock && !board.isWon() && board.pairs().length === 0 && !guess(position);
}
