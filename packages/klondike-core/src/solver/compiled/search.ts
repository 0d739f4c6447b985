import { bestFirst } from '../bestFirst';
import { crowding } from '../crowding';
import type { Outcome, Work } from '../puzzle';
import { createSearch, shortener } from '../search';
import type { Search } from '../types';
import type { Model } from './model';
import { NO_OBSTACLES, obstacleCounter, weigh, type Obstacles } from './obstacles';
import { ordersFor } from './orders';
import { CompiledPuzzle } from './puzzle';

const mix = (hash: number, count: number): number => (Math.imul(hash, 131) + count) | 0;

/** A hash that is the same for boards which have made the same progress. */
const kindOf = ({ left, hidden, breaks, reserve, stock, waste, redeals }: Obstacles): number =>
  mix(mix(mix(mix(mix(mix(left, hidden), breaks), reserve), stock), waste), redeals);

function find(model: Model, puzzle: CompiledPuzzle): Work<Outcome> {
  const count = obstacleCounter(model);
  let found = NO_OBSTACLES;
  let kind = 0;
  const heuristics = ordersFor(model).map((order, index) => {
    const costOfCrowd = crowding(order.crowd);
    return {
      estimate(): number {
        // The orders are asked in turn about one board, so the first counts for them all.
        if (index === 0) kind = kindOf((found = count(puzzle.board)));
        return weigh(found, order) + puzzle.draws * order.draw + costOfCrowd(kind);
      },
      stepCost: order.step,
    };
  });
  return bestFirst(puzzle, heuristics);
}

/** A resumable, exact search of a model. */
export function createCompiledSearch(model: Model, shorten: boolean): Search {
  const puzzle = new CompiledPuzzle(model);
  return createSearch({
    shorten: shorten && shortener(puzzle),
    find: find(model, puzzle),
    toMoves: (steps) => new CompiledPuzzle(model).toMoves(steps),
    // With more cards, a position has more moves and each takes longer.
    stride: Math.ceil(64 * Math.min(1, 52 / model.cards.length) ** 2),
  });
}
