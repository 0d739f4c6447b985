import { bestFirst } from '../bestFirst';
import { crowding } from '../crowding';
import { createSearch } from '../search';
import type { Search } from '../types';
import { DiscardPuzzle } from './puzzle';
import type { DiscardRules } from './rules';

const WEIGHTS = { left: 4, height: 2, repeats: 2, drawn: 12, crowd: 2 };

/** Positions are small here, but one that is reached again with fewer draws is queued again. */
const MOST_BYTES = 64e6;

/** A resumable, exact search of such a game. No line has a move to spare, so none is shortened. */
export function createDiscardSearch(rules: DiscardRules): Search {
  const puzzle = new DiscardPuzzle(rules);
  const costOfCrowd = crowding(WEIGHTS.crowd);

  function estimate(): number {
    const { left, height, repeats } = puzzle.survey();
    return (
      left * WEIGHTS.left +
      height * WEIGHTS.height +
      repeats * WEIGHTS.repeats +
      puzzle.drawn * WEIGHTS.drawn +
      costOfCrowd(left)
    );
  }

  return createSearch({
    find: bestFirst(puzzle, [{ estimate, stepCost: 0 }], MOST_BYTES),
    toMoves: (steps) => new DiscardPuzzle(rules).toMoves(steps),
    stride: 512,
  });
}
