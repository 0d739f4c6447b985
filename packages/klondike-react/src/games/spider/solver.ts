import { guess, isStuck } from '#core/games/spider/advice';
import type { SpiderOptions } from '#core/games/spider/spider';
import type { GameSolver } from '../../analysis/analyzer';
import { runnerOf } from '../../analysis/jobRunner';

export const solver: GameSolver<SpiderOptions> = {
  createRunner: /* @__PURE__ */ runnerOf({
    workerSource: () => import('./worker.ts?workerSource'),
    jobs: () => import('./jobs'),
  }),
  guess,
  isStuck,
};
