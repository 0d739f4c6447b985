import { PositionTable } from './positionTable';
import type { Puzzle } from './puzzle';

interface Goal {
  /** A measure of the work left on the puzzle's board. Any step that lowers it is progress. */
  remaining(): number;
  /** Chooses between ways to progress that are equally short. The lowest wins. */
  estimate(): number;
  /** Bounds the work: no further step ahead is tried once this many boards are known. */
  mostBoards: number;
}

/**
 * The first step of a shortest way to progress, through boards that are no better and no worse.
 * From the next board that way is one step shorter and is found within the same bound, so following
 * these steps never goes round in a circle.
 */
export function stepTowardsProgress(puzzle: Puzzle, goal: Goal): number | undefined {
  const table = new PositionTable(puzzle);
  const remaining = goal.remaining();
  table.add(0, 0);
  for (let parent = 1; parent <= table.size && table.size <= goal.mostBoards;) {
    let best: { parent: number; step: number; estimate: number } | undefined;
    for (const lastOfLevel = table.size; parent <= lastOfLevel; parent++) {
      table.load(parent);
      for (const step of puzzle.steps()) {
        puzzle.play(step);
        const change = puzzle.isWon() ? -1 : goal.remaining() - remaining;
        if (change === 0) table.add(parent, step);
        if (change < 0) {
          const estimate = goal.estimate();
          if (!best || estimate < best.estimate) best = { parent, step, estimate };
        }
        puzzle.reset();
      }
    }
    if (best) return table.stepsTo(best.parent)[0] ?? best.step;
  }
  return undefined;
}

/** True only if no steps at all can change `remaining` or win, so the game is certainly lost. */
export function isDeadEnd(puzzle: Puzzle, goal: Omit<Goal, 'estimate'>): boolean {
  if (puzzle.isWon()) return false;
  const table = new PositionTable(puzzle);
  const remaining = goal.remaining();
  table.add(0, 0);
  for (let parent = 1; parent <= table.size; parent++) {
    if (table.size > goal.mostBoards) return false;
    table.load(parent);
    for (const step of puzzle.steps()) {
      puzzle.play(step);
      if (puzzle.isWon() || goal.remaining() !== remaining) return false;
      table.add(parent, step);
      puzzle.reset();
    }
  }
  return true;
}

/** Of these steps from the puzzle's board, the first of those with the lowest estimate after it. */
export function bestStep(
  puzzle: Puzzle,
  steps: readonly number[],
  estimate: () => number,
): number | undefined {
  let best: number | undefined;
  let least = Infinity;
  for (const step of steps) {
    puzzle.play(step);
    const distance = estimate();
    if (distance < least) [best, least] = [step, distance];
    puzzle.reset();
  }
  return best;
}
