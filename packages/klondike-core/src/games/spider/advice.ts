import type { Move } from '../../solitaire/types';
import { bestStep, isDeadEnd, stepTowardsProgress } from '../../solver/progress';
import { Board, DEAL } from './search/board';
import type { SpiderPosition } from './spider';

const COLUMNS = 10;
/** Rearranging runs seldom needs to look further than this. */
const MOST_BOARDS = 200;

/**
 * Turning up a card, lifting a stray or joining two runs is progress. While there is a stock, ten
 * runs count as few enough, or a run that was split to fill a column would be joined again.
 */
function remaining(board: Board): number {
  const { lasting, runs } = board.count();
  return lasting + (board.stockLeft > 0 ? Math.max(runs, COLUMNS) : runs);
}

/** Makes progress while there is any to make, and then fills the empty columns and deals. */
export function guess(position: SpiderPosition): Move | undefined {
  const board = new Board(position);
  const { stockLeft } = board;
  const step = stepTowardsProgress(board, {
    remaining: () => (board.stockLeft < stockLeft ? Infinity : remaining(board)),
    estimate: () => board.disorder,
    mostBoards: MOST_BOARDS,
  });
  const start = new Board(position);
  const next = step ?? (stockLeft > 0 ? stepTowardsDeal(start) : undefined);
  return next === undefined ? undefined : start.moveOf(next);
}

function stepTowardsDeal(board: Board): number | undefined {
  const before = remaining(board);
  const { emptyColumns } = board.count();
  if (emptyColumns === 0) return DEAL;
  return bestStep(board, board.steps(), () => {
    const fills = board.count().emptyColumns < emptyColumns && remaining(board) <= before;
    return fills ? board.disorder : Infinity;
  });
}

export function isStuck(position: SpiderPosition): boolean {
  const board = new Board(position);
  const { stockLeft } = board;
  return isDeadEnd(board, {
    remaining: () => (board.stockLeft < stockLeft ? 0 : board.count().lasting),
    mostBoards: MOST_BOARDS,
  });
}
