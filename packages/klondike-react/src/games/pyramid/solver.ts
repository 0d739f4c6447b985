import { guess, isStuck } from '#core/games/pyramid/advice';
import type { NoOptions } from '#core/solitaire/types';
import type { GameSolver } from '../../analysis/analyzer';
import { runnerOf } from '../../analysis/jobRunner';

export const solver: GameSolver<NoOptions> = {
  createRunner: /* @__PURE__ */ runnerOf({
    workerSource: () => import('./worker.ts?workerSource'),
    jobs: () => import('./jobs'),
  }),
  guess,
  isStuck,
};
