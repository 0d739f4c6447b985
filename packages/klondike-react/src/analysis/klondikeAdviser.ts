import { guess } from '#core/advice/klondikeGuess';
import { isStuck } from '#core/advice/klondikeStuck';
import type { KlondikeOptions } from '#core/klondike/rules';
import { createAnalyst } from './analyst';
import type { Adviser } from './types';

export const klondikeAdviser: Adviser<KlondikeOptions> = {
  createAnalyst: () =>
    createAnalyst({
      workerSource: () => import('./klondikeWorker.ts?workerSource'),
      search: async () => (await import('#core/solver/klondike/search')).createKlondikeSearch,
    }),
  guess,
  isStuck,
};
