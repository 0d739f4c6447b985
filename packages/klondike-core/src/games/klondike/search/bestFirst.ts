import type { KlondikePosition } from '../klondike';
import { Board } from './board';
import { count } from './cardSets';
import { MOST_POSITIONS, PositionTable } from './positionTable';
import type { Plan } from './relaxedGame';
import { listSteps, playSafeSteps } from './steps';

/** The steps of a win, or why there are none. */
export type SearchResult = number[] | 'unwinnable' | 'unknown';

interface Guide {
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
export function* bestFirst(
  position: KlondikePosition,
  guide: Guide,
): Generator<void, SearchResult> {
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

/** Frees the cards in the plan's order, and leaves the search to find the moves between. */
export const planGuide = (plan: Plan): Guide => ({
  oldestFirst: true,
  mostPositions: 20_000,
  rank({ unmovedA, unmovedB, homeA, homeB, talon }: Board): number | undefined {
    // A plan names a card of a reserve only if it goes to the tableau.
    const spareA = talon.isReserve ? talon.allA : 0;
    const spareB = talon.isReserve ? talon.allB : 0;
    const stage = plan.findIndex(([a, b]) => (unmovedA & ~spareA & ~a) | (unmovedB & ~spareB & ~b));
    const next = plan[stage];
    if (!next) return 52 - count(homeA) - count(homeB);
    const [a, b] = next;
    const outOfTurn = (a & ~unmovedA & ~(homeA & spareA)) | (b & ~unmovedB & ~(homeB & spareB));
    if (outOfTurn) return undefined;
    return 52 + 3 * (plan.length - stage) + count(unmovedA & ~a) + count(unmovedB & ~b);
  },
});

/** Leaves out only lost positions. It prefers few face-down cards, and bases that it has seldom met. */
export function exhaustiveGuide(isLost: (board: Board) => boolean): Guide {
  const visits = new Int32Array(4096);
  return {
    oldestFirst: false,
    mostPositions: MOST_POSITIONS,
    rank(board: Board): number | undefined {
      if (isLost(board)) return undefined;
      const { baseA, baseB, unmovedA, unmovedB, talon } = board;
      const piles = (Math.imul(baseA, 0x9e3779b1) + Math.imul(baseB, 0x85ebca6b)) >>> 20;
      const seen = (visits[piles] = (visits[piles] ?? 0) + 1);
      const buried = count(unmovedA & ~talon.allA) + count(unmovedB & ~talon.allB);
      return buried + 2 * (32 - Math.clz32(seen));
    },
  };
}
