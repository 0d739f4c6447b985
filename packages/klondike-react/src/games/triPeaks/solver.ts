import { guess, isStuck } from '#core/games/triPeaks/advice';
import type { NoOptions } from '#core/solitaire/types';
import type { GameSolver } from '../../analysis/analyzer';
import { createJobRunner } from '../../analysis/jobRunner';

export const solver: GameSolver<NoOptions> = {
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
