import { guess } from '#core/games/klondike/advice/guess';
import { isStuck } from '#core/games/klondike/advice/stuck';
import type { KlondikeOptions } from '#core/games/klondike/klondike';
import type { GameSolver } from '../../analysis/analyzer';
import { runnerOf } from '../../analysis/jobRunner';

export const solver: GameSolver<KlondikeOptions> = {
  createRunner: /* @__PURE__ */ runnerOf({
    workerSource: () => import('./worker.ts?workerSource'),
    jobs: () => import('./jobs'),
  }),
  createFairRunner: /* @__PURE__ */ runnerOf({
    workerSource: () => import('./fairWorker.ts?workerSource'),
    jobs: () => import('./fairJobs'),
  }),
  guess,
  isStuck,
};
