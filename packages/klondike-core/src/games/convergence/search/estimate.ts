import { ACES, CELL, FLOOR, HOME, NO_CARD, type Board } from './board';
import { highestLeft, isStray, lowestLeft } from './board';

/** How many cards lie above this one, counting a run as one since it may move as one. */
export function depthOf(board: Board, card: number): number {
  let depth = 0;
  for (let above = board.indexOf(card); above !== NO_CARD; above = board.indexOf(above)) {
    if (depth === 0 || isStray(board, above)) depth++;
  }
  return depth;
}

/** How far a board looks from a win, as a whole number. It orders a search and never prunes one. */
export function estimate(board: Board): number {
  let distance = 0;
  board.forEach((beneath, card) => {
    if (beneath === HOME) return;
    distance += 1 + (isStray(board, card) ? 3 : beneath === CELL || beneath === FLOOR ? 2 : 0);
  });
  for (const ace of ACES) {
    const lowest = lowestLeft(board, ace);
    if (lowest === NO_CARD) continue;
    distance += depthOf(board, lowest) + depthOf(board, highestLeft(board, ace));
  }
  return distance;
}
