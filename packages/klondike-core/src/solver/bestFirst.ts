import { BucketQueue } from './bucketQueue';
import { PositionTable } from './positionTable';
import type { Outcome, Puzzle, Work } from './puzzle';

/** One order in which to visit positions. It never prunes, so it cannot make a verdict wrong. */
interface Heuristic {
  /** How far the puzzle's board looks from a win, as a whole number from 0 up. */
  estimate(): number;
  /** What a step costs in the estimate's units. More gives shorter lines and longer searches. */
  stepCost: number;
}

/** What the table and the queues may take, which leaves room for the engine within 128 MB. */
const MOST_BYTES = 80e6;
/** A number in a list that grows by copying. */
const BYTES_PER_QUEUE_ENTRY = 16;

/**
 * An exhaustive best-first search from the puzzle's board, which yields after each position.
 * Several heuristics take turns and share what they find, so one can lead on where another is lost.
 */
export function* bestFirst(
  puzzle: Puzzle,
  heuristics: readonly Heuristic[],
  mostBytes: number = MOST_BYTES,
): Work<Outcome> {
  const table = new PositionTable(puzzle);
  const orders = heuristics.map((heuristic) => ({ heuristic, queue: new BucketQueue() }));
  const mostPositions =
    mostBytes / (table.bytesPerPosition + orders.length * BYTES_PER_QUEUE_ENTRY);
  const start = table.add(0, 0);
  for (const { queue } of orders) queue.push(start, 0);

  function expand(parent: number): void {
    const depth = table.depthOf(parent) + 1;
    for (const step of puzzle.steps()) {
      puzzle.play(step);
      const child = table.add(parent, step);
      if (child) {
        const isWon = puzzle.isWon();
        for (const { heuristic, queue } of orders) {
          queue.push(child, isWon ? 0 : heuristic.estimate() + depth * heuristic.stepCost);
        }
      }
      puzzle.reset();
    }
  }

  for (;;) {
    for (const { queue } of orders) {
      let position = queue.pop();
      while (position && !table.visit(position)) position = queue.pop();
      // Every position enters every queue, so one empty queue means that all were visited.
      if (!position) return 'unwinnable';
      table.load(position);
      if (puzzle.isWon()) return table.stepsTo(position);
      if (table.size > mostPositions) return 'unknown';
      expand(position);
      yield;
    }
  }
}
