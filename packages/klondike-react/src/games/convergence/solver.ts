import { guess, isStuck } from '#core/games/convergence/advice';
import type { ConvergenceOptions } from '#core/games/convergence/convergence';
import type { GameSolver } from '../../analysis/analyzer';
import { createJobRunner } from '../../analysis/jobRunner';

export const solver: GameSolver<ConvergenceOptions> = {
  createRunner: (onWorkerFailure) =>
    createJobRunner(
      {
        workerSource: () => import('./worker.ts?workerSource'),
        jobs: () => import('./jobs'),
      },
      onWorkerFailure,
    ),
  guess,
  isStuck,
};
