import type { Board } from './board';
import { KING, rankOf } from './faces';

/** How many cards of a pile lie on the next higher one of their suit, or are a king on the table. */
function countInRuns(board: Board, pile: number): number {
  const [size, hidden] = [board.sizeOf(pile), board.hiddenIn(pile)];
  let count = Number(size > 0 && hidden === 0 && rankOf(board.faceAt(pile, 0)) === KING);
  for (let row = hidden + 1; row < size; row++) {
    const face = board.faceAt(pile, row);
    if (rankOf(face) !== KING && board.faceAt(pile, row - 1) === face + 1) count++;
  }
  return count;
}

/** How many cards are not yet where the win needs them. */
export function cardsLeft(board: Board): number {
  const { goal, cards } = board.model;
  let left = goal.rule === 'inRuns' ? cards.length : 0;
  for (const pile of goal.piles) {
    const size = board.sizeOf(pile);
    left += goal.rule === 'inRuns' ? -countInRuns(board, pile) : size;
    if (goal.but === undefined) continue;
    for (let row = 0; row < size; row++) if (rankOf(board.faceAt(pile, row)) === goal.but) left--;
  }
  return left;
}
