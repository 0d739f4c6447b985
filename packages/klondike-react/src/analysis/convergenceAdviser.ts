import { guess, isStuck } from '#core/advice/convergence';
import type { ConvergenceOptions } from '#core/convergence/rules';
import { createAnalyst } from './analyst';
import type { Adviser } from './types';

export const convergenceAdviser: Adviser<ConvergenceOptions> = {
  createAnalyst: () =>
    createAnalyst({
      workerSource: () => import('./convergenceWorker.ts?workerSource'),
      search: async () => (await import('#core/solver/convergence/search')).createConvergenceSearch,
    }),
  guess,
  isStuck,
};
