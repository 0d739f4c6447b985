import type { Board } from './board';
import { ACE, KING, rankOf } from './faces';
import { isCovered } from './legality';
import type { Collect } from './model';

function fillSpaces(board: Board, { sources, targets }: Collect): void {
  for (const to of targets) {
    if (board.sizeOf(to) > 0) continue;
    const from = sources.find((pile) => board.sizeOf(pile) > 0);
    if (from === undefined) return;
    board.transfer(from, to, 1);
  }
}

function endsInWholeRun(board: Board, pile: number): boolean {
  const [size, ace] = [board.sizeOf(pile), board.topFace(pile)];
  if (size - board.hiddenIn(pile) < 13 || rankOf(ace) !== ACE) return false;
  for (let rank = 1; rank <= KING; rank++) {
    if (board.faceAt(pile, size - 1 - rank) !== ace + rank) return false;
  }
  return true;
}

function removeRuns(board: Board, { sources, targets }: Collect): void {
  for (const from of sources) {
    while (endsInWholeRun(board, from)) {
      const to = targets.find((pile) => board.sizeOf(pile) === 0);
      if (to === undefined) return;
      board.transfer(from, to, 13);
    }
  }
}

/** Does what follows every move: it collects cards, and then turns up those that are free. */
export function settle(board: Board): void {
  const { collect, piles } = board.model;
  if (collect?.rule === 'fillSpaces') fillSpaces(board, collect);
  if (collect?.rule === 'removeRuns') removeRuns(board, collect);
  for (const pile of piles) {
    const hidden = board.hiddenIn(pile.index);
    if (hidden === 0 || hidden < board.sizeOf(pile.index)) continue;
    if (pile.turnsUp && !isCovered(board, pile)) board.hidden[pile.index] = hidden - 1;
  }
}
