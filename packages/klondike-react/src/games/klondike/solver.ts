import { guess } from '#core/games/klondike/advice/guess';
import { isStuck } from '#core/games/klondike/advice/stuck';
import type { KlondikeOptions } from '#core/games/klondike/klondike';
import type { GameSolver } from '../../analysis/analyzer';
import { createJobRunner } from '../../analysis/jobRunner';

export const solver: GameSolver<KlondikeOptions> = {
  createRunner: (onWorkerFailure) =>
    createJobRunner(
      {
        workerSource: () => import('./worker.ts?workerSource'),
        jobs: () => import('./jobs'),
      },
      onWorkerFailure,
    ),
  createFairRunner: (onWorkerFailure) =>
    createJobRunner(
      {
        workerSource: () => import('./fairWorker.ts?workerSource'),
        jobs: () => import('./fairJobs'),
      },
      onWorkerFailure,
    ),
  guess,
  isStuck,
};
