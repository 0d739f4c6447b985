import { guess, isStuck } from '#core/games/spider/advice';
import type { SpiderOptions } from '#core/games/spider/spider';
import type { GameSolver } from '../../analysis/analyzer';
import { createJobRunner } from '../../analysis/jobRunner';

export const solver: GameSolver<SpiderOptions> = {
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
