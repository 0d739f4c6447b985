import { bestFirst } from '../../../solver/bestFirst';
import type { ReplayablePuzzle } from '../../../solver/puzzle';
import { createSearch, shortener, type SearchOptions } from '../../../solver/search';
import type { Search } from '../../../solver/types';
import type { ConvergencePosition } from '../convergence';
import { isCleared, toBoard, type Board } from './board';
import { estimate } from './estimate';
import { toMoves } from './moves';
import { settle, stepsFrom, type Step, type sendUp } from './steps';

/** What a step costs in the estimate's units. */
export const STEP_COST = 3;

export const unpackStep = (step: number): Step => ({ card: step >> 6, onto: step & 63 });

/** The position after its foundation moves. `send` chooses which of those there are. */
export function createPuzzle(
  position: ConvergencePosition,
  send?: typeof sendUp,
): ReplayablePuzzle & { board: Board } {
  const board = toBoard(position);
  settle(board, send);
  const key = new Int32Array(13);
  const bytes = new Uint8Array(key.buffer);
  const loaded = Uint8Array.from(board);
  const steps = (): number[] =>
    stepsFrom(board, position.options.freeCells).map(({ card, onto }) => (card << 6) | onto);
  const reset = (): void => {
    for (let card = 0; card < 52; card++) board[card] = bytes[card] = loaded[card] ?? 0;
  };
  const play = (step: number): void => {
    board[step >> 6] = step & 63;
    settle(board, send);
    bytes.set(board);
  };
  reset();
  return {
    board,
    key,
    steps,
    reset,
    play,
    load() {
      loaded.set(bytes);
      reset();
    },
    tryStep(step) {
      const isLegal = steps().includes(step);
      if (isLegal) play(step);
      return isLegal;
    },
    isWon: () => isCleared(board),
  };
}

/** A resumable, exact search of any Convergence position. */
export function createConvergenceSearch(
  position: ConvergencePosition,
  { shorten = true }: SearchOptions = {},
): Search {
  const puzzle = createPuzzle(position);
  return createSearch({
    find: bestFirst(puzzle, [{ estimate: () => estimate(puzzle.board), stepCost: STEP_COST }]),
    shorten: shorten && shortener(puzzle),
    toMoves: (steps) => toMoves(position, steps.map(unpackStep)),
  });
}
