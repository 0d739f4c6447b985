import { HOME, isCleared, type Board } from './board';
import { settledAfter, stepsFrom, type Step } from './steps';

/** Those of the steps that still have something to do, if they are legal and win. */
function* replay(
  start: Board,
  steps: Step[],
  freeCells: number,
): Generator<void, Step[] | undefined> {
  const played: Step[] = [];
  let board = start;
  for (const step of steps) {
    if (board[step.card] === HOME || board[step.card] === step.onto) continue;
    const isStep = ({ card, onto }: Step): boolean => card === step.card && onto === step.onto;
    if (!stepsFrom(board, freeCells).some(isStep)) return undefined;
    board = settledAfter(board, step);
    played.push(step);
    yield;
  }
  return isCleared(board) ? played : undefined;
}

/**
 * Leaves out the steps that a winning line can do without, since a person is to follow it.
 * It yields at each board, since in one piece it would hold up a slow phone.
 */
export function* shorten(start: Board, line: Step[], freeCells: number): Generator<void, Step[]> {
  const kept: Step[] = [];
  let board = start;
  let [step, ...rest] = line;
  while (step) {
    const without = yield* replay(board, rest, freeCells);
    if (!without) {
      kept.push(step);
      board = settledAfter(board, step);
    }
    [step, ...rest] = without ?? rest;
  }
  return kept;
}
