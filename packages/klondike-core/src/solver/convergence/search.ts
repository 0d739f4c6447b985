import type { ConvergencePosition } from '../../convergence/rules';
import type { Search, Solution } from '../types';
import { bestFirst, type Outcome } from './bestFirst';
import { toBoard } from './board';
import { estimate } from './estimate';
import { toMoves } from './moves';
import { shorten } from './shorten';
import { settle, settledAfter } from './steps';

export function createConvergenceSearch(position: ConvergencePosition): Search {
  const { freeCells } = position.options;
  const start = toBoard(position);
  settle(start);
  const visit = bestFirst({ start, freeCells, after: settledAfter, estimate });
  let nodes = 0;
  let solution: Solution | undefined;

  function* findShortLine(): Generator<void, Solution> {
    let outcome: Outcome | undefined;
    while (!(outcome = visit())) {
      nodes++;
      yield;
    }
    if (typeof outcome === 'string') return { verdict: outcome, nodes: ++nodes };
    const line = yield* shorten(start, outcome, freeCells);
    // The winning position counts only now, or a limit that just allows it would stop the shortening.
    return { verdict: 'winnable', moves: toMoves(position, line), nodes: ++nodes };
  }
  const work = findShortLine();

  return {
    get nodes(): number {
      return nodes;
    },
    advance(count: number): Solution | undefined {
      for (let left = count; left > 0 && !solution; left--) {
        const { done, value } = work.next();
        if (done) solution = value;
      }
      return solution;
    },
  };
}
