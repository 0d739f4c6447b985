import type { ConvergencePosition } from '../convergence/rules';
import type { Move } from '../solitaire/types';
import { isCleared, isStray, toBoard, toKey, type Board } from '../solver/convergence/board';
import { estimate } from '../solver/convergence/estimate';
import { toMove } from '../solver/convergence/moves';
import { afterStep, settle, stepsFrom } from '../solver/convergence/steps';
import type { Homecoming, Step } from '../solver/convergence/steps';

/** Rearranging runs and cells seldom reaches more boards than this, and it bounds the work. */
const MOST_BOARDS = 300;

/**
 * The first move of a shortest way to progress that nothing can take back: a card goes home, or
 * leaves one that it does not build on. So following these moves must end.
 */
function towardsProgress(position: ConvergencePosition): Step | Homecoming | 'stuck' | undefined {
  const start = toBoard(position);
  const [home] = settle(start);
  if (home || isCleared(start)) return home;

  const reached = new Map<string, [board: Board, first?: Step]>([[toKey(start), [start]]]);
  for (const [board, first] of reached.values()) {
    let best: [distance: number, step: Step] | undefined;
    for (const step of stepsFrom(board, position.options.freeCells)) {
      const next = afterStep(board, step);
      if (settle(next).length > 0 || isStray(board, step.card)) {
        const distance = estimate(next);
        if (!best || distance < best[0]) best = [distance, step];
      } else if (!reached.has(toKey(next))) reached.set(toKey(next), [next, first ?? step]);
    }
    if (best) return first ?? best[1];
    if (reached.size > MOST_BOARDS) return undefined;
  }
  return 'stuck';
}

export function guess(position: ConvergencePosition): Move | undefined {
  const step = towardsProgress(position);
  return typeof step === 'object' ? toMove(position, step) : undefined;
}

export const isStuck = (position: ConvergencePosition): boolean =>
  towardsProgress(position) === 'stuck';
