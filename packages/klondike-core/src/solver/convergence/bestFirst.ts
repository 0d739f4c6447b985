import { fromKey, isCleared, toKey, type Board } from './board';
import { stepsFrom, type Step } from './steps';

/** At under 200 bytes a board, this keeps a search well inside 128 MB. */
const MOST_BOARDS = 400_000;

/** What a step costs in the estimate's units. More gives shorter lines and longer searches. */
const STEP_COST = 3;

export interface Problem {
  start: Board;
  freeCells: number;
  /** The board after a step and the foundation moves that follow it. */
  after(board: Board, step: Step): Board;
  estimate(board: Board): number;
}

/** The steps to a win, or why there are none. */
export type Outcome = Step[] | 'unwinnable' | 'unknown';

interface Reached extends Step {
  key: string;
  previous: Reached | undefined;
  cost: number;
}

function stepsTo(last: Reached): Step[] {
  const steps: Step[] = [];
  for (let at = last; at.previous; at = at.previous) steps.push({ card: at.card, onto: at.onto });
  return steps.reverse();
}

/** An exhaustive best-first search. Each call of the result visits one board. */
export function bestFirst({
  start,
  freeCells,
  after,
  estimate,
}: Problem): () => Outcome | undefined {
  const first: Reached = { card: 0, onto: 0, key: toKey(start), previous: undefined, cost: 0 };
  const seen = new Set([first.key]);
  // Priorities are small whole numbers, so a list for each does the work of a heap.
  const waiting: Reached[][] = [[first]];
  let lowest = 0;

  return () => {
    while (lowest < waiting.length && !waiting[lowest]?.length) lowest++;
    const previous = waiting[lowest]?.pop();
    if (!previous) return 'unwinnable';
    const board = fromKey(previous.key);
    if (isCleared(board)) return stepsTo(previous);
    if (seen.size > MOST_BOARDS) return 'unknown';
    for (const step of stepsFrom(board, freeCells)) {
      const next = after(board, step);
      const key = toKey(next);
      if (seen.has(key)) continue;
      seen.add(key);
      const cost = previous.cost + STEP_COST;
      const priority = cost + estimate(next);
      (waiting[priority] ??= []).push({ card: step.card, onto: step.onto, key, previous, cost });
      lowest = Math.min(lowest, priority);
    }
    return undefined;
  };
}
