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

  const conclude = (outcome: Outcome): Solution =>
    typeof outcome === 'string'
      ? { verdict: outcome, nodes }
      : {
          verdict: 'winnable',
          moves: toMoves(position, shorten(start, outcome, freeCells)),
          nodes,
        };

  return {
    get nodes(): number {
      return nodes;
    },
    advance(count: number): Solution | undefined {
      for (let left = count; left > 0 && !solution; left--) {
        nodes++;
        const outcome = visit();
        if (outcome) solution = conclude(outcome);
      }
      return solution;
    },
  };
}
