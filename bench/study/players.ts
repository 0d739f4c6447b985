import type { ConvergencePosition } from '#core/convergence/rules';
import { bestFirst } from '#core/solver/convergence/bestFirst';
import { ACES, HOME, NO_CARD, type Board } from '#core/solver/convergence/board';
import { highestLeft, isCleared, lowestLeft, toBoard, toKey } from '#core/solver/convergence/board';
import { depthOf, estimate } from '#core/solver/convergence/estimate';
import { sendDown, sendUp, settle, settledAfter, stepsFrom } from '#core/solver/convergence/steps';
import { solve } from 'klondike-core/solver';

/** Whether it wins the deal; `undefined` if a search ran out of memory first. */
export type Player = (deal: ConvergencePosition) => boolean | undefined;

function settledBoard(deal: ConvergencePosition, send?: typeof sendUp): Board {
  const board = toBoard(deal);
  settle(board, send);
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
    const visit = bestFirst({
      start: settledBoard(deal, send),
      freeCells: deal.options.freeCells,
      after: (board, step) => settledAfter(board, step, send),
      estimate: (board) => 2 * estimate(board) + 2 * digging(board),
    });
    for (;;) {
      const outcome = visit();
      if (outcome) return outcome === 'unknown' ? undefined : outcome !== 'unwinnable';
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
