import { guess, isStuck } from '#core/games/freeCell/advice';
import type { FreeCellOptions } from '#core/games/freeCell/freeCell';
import type { GameSolver } from '../../analysis/analyzer';
import { createJobRunner } from '../../analysis/jobRunner';

export const solver: GameSolver<FreeCellOptions> = {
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
