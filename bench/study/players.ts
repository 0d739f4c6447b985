import type { ConvergencePosition } from '#core/games/convergence/convergence';
import { STEP_COST, createPuzzle } from '#core/games/convergence/search/search';
import { ACES, HOME, NO_CARD, type Board } from '#core/games/convergence/search/board';
import {
  highestLeft,
  isCleared,
  lowestLeft,
  toBoard,
  toKey,
} from '#core/games/convergence/search/board';
import { depthOf, estimate } from '#core/games/convergence/search/estimate';
import {
  sendDown,
  sendUp,
  settle,
  settledAfter,
  stepsFrom,
} from '#core/games/convergence/search/steps';
import { bestFirst } from '#core/solver/bestFirst';
import { solve } from 'klondike-core/solver';

/** Whether it wins the deal; `undefined` if a search ran out of memory first. */
export type Player = (deal: ConvergencePosition) => boolean | undefined;

function settledBoard(deal: ConvergencePosition): Board {
  const board = toBoard(deal);
  settle(board);
  return board;
}

/** Makes foundation moves and no others. */
export const playHome: Player = (deal) => isCleared(settledBoard(deal));

/** Takes the move that the solver's estimate likes best, and never backs up or repeats a position. */
export const greedyDigger: Player = (deal) => {
  const seen = new Set<string>();
  for (let board: Board | undefined = settledBoard(deal); board;) {
    if (isCleared(board)) return true;
    seen.add(toKey(board));
    const from: Board = board;
    [board] = stepsFrom(from, deal.options.freeCells)
      .map((step) => settledAfter(from, step))
      .filter((next) => !seen.has(toKey(next)))
      .sort((a, b) => estimate(a) - estimate(b));
  }
  return false;
};

export const solver: Player = (deal) => {
  const { verdict } = solve(deal);
  return verdict === 'unknown' ? undefined : verdict === 'winnable';
};

/** An exhaustive search of the game with one kind of foundation, so move order decides nothing. */
function solverWithOnly(send: typeof sendUp, wanted: typeof lowestLeft): Player {
  const digging = (board: Board): number =>
    ACES.map((ace) => wanted(board, ace))
      .filter((card) => card !== NO_CARD)
      .reduce((sum, card) => sum + depthOf(board, card), 0);
  return (deal) => {
    const puzzle = createPuzzle(deal, send);
    const heuristic = {
      estimate: () => 2 * estimate(puzzle.board) + 2 * digging(puzzle.board),
      stepCost: STEP_COST,
    };
    for (const search = bestFirst(puzzle, [heuristic]); ;) {
      const { done, value } = search.next();
      if (done) return value === 'unknown' ? undefined : value !== 'unwinnable';
    }
  };
}

const sendOneDown: typeof sendDown = (board, ace) => {
  const card = highestLeft(board, ace);
  if (card === NO_CARD || board.includes(card)) return undefined;
  board[card] = HOME;
  return { card, way: 'down' };
};

export const upOnly: Player = solverWithOnly(sendUp, lowestLeft);
export const downOnly: Player = solverWithOnly(sendDown, highestLeft);
export const downOnlyCardByCard: Player = solverWithOnly(sendOneDown, highestLeft);
