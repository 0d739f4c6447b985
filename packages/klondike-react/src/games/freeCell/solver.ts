import { guess, isStuck } from '#core/games/freeCell/advice';
import type { FreeCellOptions } from '#core/games/freeCell/freeCell';
import type { GameSolver } from '../../analysis/analyzer';
import { runnerOf } from '../../analysis/jobRunner';

export const solver: GameSolver<FreeCellOptions> = {
  createRunner: /* @__PURE__ */ runnerOf({
    workerSource: () => import('./worker.ts?workerSource'),
    jobs: () => import('./jobs'),
  }),
  guess,
  isStuck,
};
