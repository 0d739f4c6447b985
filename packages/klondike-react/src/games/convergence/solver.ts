import { guess, isStuck } from '#core/games/convergence/advice';
import type { ConvergenceOptions } from '#core/games/convergence/convergence';
import type { GameSolver } from '../../analysis/analyzer';
import { runnerOf } from '../../analysis/jobRunner';

export const solver: GameSolver<ConvergenceOptions> = {
  createRunner: /* @__PURE__ */ runnerOf({
    workerSource: () => import('./worker.ts?workerSource'),
    jobs: () => import('./jobs'),
  }),
  guess,
  isStuck,
};
