import { pileOf } from '../../solitaire/piles';
import type { Move } from '../../solitaire/types';
import { bestStep } from '../../solver/progress';
import { Board, toMoves } from './search';
import type { TriPeaksPosition } from './triPeaks';

/** The first move towards the card that needs the fewest draws. No move can be made twice. */
export function guess(position: TriPeaksPosition): Move | undefined {
  const board = new Board(position);
  const place = bestStep(board, board.steps(), () => board.estimate());
  return place === undefined ? undefined : toMoves(position, [place])[0];
}

/** No move is left. A stock that cannot help does not count, since the player cannot see that. */
export function isStuck(position: TriPeaksPosition): boolean {
  const board = new Board(position);
  return pileOf(position, 'stock').length === 0 && !board.isWon() && board.steps().length === 0;
}
