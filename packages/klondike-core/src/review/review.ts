import type { Solution } from '../solver/types';
import type { ExactReview, FairFinding, FairReview, Hindsight, Mark } from './types';

/** The position that the exact review needs solved next, and what it has found so far. */
interface Probe {
  position: number;
  review: ExactReview;
}

/**
 * Finds the move that lost a game of `moveCount` moves. It yields each position that it needs
 * solved, and must be resumed with the solution. Every position before a winnable one is winnable,
 * and every one after a lost one is lost, so a binary search needs only a few.
 */
export function* reviewExactly(
  moveCount: number,
  isWon: boolean,
): Generator<Probe, ExactReview, Solution> {
  const solutions = new Map<number, Solution>();
  let lastWinnable = isWon ? moveCount : -1;
  let firstLost = moveCount + 1;

  const verdicts = (between?: 'unknown'): ExactReview['verdicts'] =>
    Array.from({ length: moveCount + 1 }, (_, position) =>
      position <= lastWinnable ? 'winnable' : position >= firstLost ? 'unwinnable' : between,
    );

  function* probe(position: number): Generator<Probe, Solution['verdict'], Solution> {
    const solution =
      solutions.get(position) ?? (yield { position, review: { verdicts: verdicts() } });
    solutions.set(position, solution);
    if (solution.verdict === 'winnable') lastWinnable = Math.max(lastWinnable, position);
    if (solution.verdict === 'unwinnable') firstLost = Math.min(firstLost, position);
    return solution.verdict;
  }

  if (!isWon && (yield* probe(moveCount)) === 'unwinnable') {
    for (let notLost = -1; firstLost - notLost > 1;) {
      const middle = (notLost + firstLost) >> 1;
      if ((yield* probe(middle)) !== 'unwinnable') notLost = middle;
    }
  }
  // Where positions were left undecided, this looks for the last before them that is winnable.
  for (let notWinnable = Math.min(firstLost, moveCount); notWinnable - lastWinnable > 1;) {
    const middle = (lastWinnable + notWinnable) >> 1;
    if ((yield* probe(middle)) !== 'winnable') notWinnable = middle;
  }

  function conclude(): Hindsight {
    if (lastWinnable === moveCount) return { outcome: isWon ? 'won' : 'still-winnable' };
    if (firstLost === 0) return { outcome: 'never-winnable' };
    const before = solutions.get(firstLost - 1);
    return before?.verdict === 'winnable'
      ? { outcome: 'thrown-away', move: firstLost - 1, better: before.moves }
      : { outcome: 'undecided' };
  }
  return { verdicts: verdicts('unknown'), hindsight: conclude() };
}

/** The least drop in the chance of winning that is marked. */
export const LEAST_MARKED_DROP = 0.05;

/** The names that chess sites give to drops of 5, 10 and 15 points. */
export const severityOf = (drop: number): Mark['severity'] =>
  drop >= 0.15 ? 'blunder' : drop >= 0.1 ? 'mistake' : 'inaccuracy';

export const emptyFairReview = (moveCount: number): FairReview => ({
  chances: Array.from({ length: moveCount + 1 }, () => undefined),
  marks: [],
  badLuck: [],
});

/** The review with one more finding. One that it already has changes nothing. */
export function withFinding(review: FairReview, finding: FairFinding): FairReview {
  const { first, last, chance, mark, badLuck } = finding;
  if (review.chances[first] !== undefined) return review;
  return {
    chances: [...review.chances].fill(chance, first, last + 1),
    marks: mark ? [...review.marks, mark] : review.marks,
    badLuck: badLuck ? [...review.badLuck, badLuck] : review.badLuck,
  };
}
