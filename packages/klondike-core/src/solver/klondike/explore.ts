import type { KlondikePosition } from '../../klondike/rules';
import { Board } from './board';
import { PositionTable } from './positionTable';
import { listSteps, playSafeSteps } from './steps';

/** The steps of a win, or why there are none. */
export type Finding = number[] | 'unwinnable' | 'unknown';

export interface Guide {
  /** A small whole number, lowest for the best position, or `undefined` to leave a position out. */
  rank(board: Board): number | undefined;
  /** Whether to take the oldest of equal positions, which finds the shortest way on. */
  oldestFirst: boolean;
  mostPositions: number;
}

function withSafeSteps(position: KlondikePosition, steps: number[]): number[] {
  const board = new Board(position);
  const line: number[] = [];
  playSafeSteps(board, line);
  for (const step of steps) {
    board.play(step);
    line.push(step);
    playSafeSteps(board, line);
  }
  return line;
}

/** A best-first search of the real game, which yields at each position. */
export function* explore(position: KlondikePosition, guide: Guide): Generator<void, Finding> {
  const board = new Board(position);
  const table = new PositionTable();
  const steps = new Int32Array(128);
  playSafeSteps(board);
  if (board.isWon) return withSafeSteps(position, []);
  const queues: number[][] = [[table.add(board, 0, 0)]];
  for (let best = 0; best < queues.length;) {
    const parent = guide.oldestFirst ? queues[best]?.shift() : queues[best]?.pop();
    if (!parent) {
      best++;
      continue;
    }
    if (table.size > guide.mostPositions) return 'unknown';
    yield;
    table.load(board, parent);
    for (const step of steps.subarray(0, listSteps(board, steps))) {
      table.load(board, parent);
      board.play(step);
      playSafeSteps(board);
      const child = table.add(board, parent, step);
      if (!child) continue;
      if (board.isWon) return withSafeSteps(position, table.stepsTo(child));
      const rank = guide.rank(board);
      if (rank === undefined) continue;
      (queues[rank] ??= []).push(child);
      best = Math.min(best, rank);
    }
  }
  return 'unwinnable';
}
