import { expect, test } from '@playwright/test';
import { bundlers, type Chunk } from '../../tooling/hostBundle/bundlers';
import { everyLoad, firstLoad, hostOf } from '../../tooling/hostBundle/loads';

const OTHER_EXPORTS = {
  Convergence: /convergence/i,
  GameSurface: /\/match\//,
  PlayingCard: /\/PlayingCard\./,
  createIndexedDbAdapter: /^idb-keyval\//,
};

const ON_DEMAND = {
  solver: /\/(solver|analysis|advice)\/|\/klondikeWorker/,
  courts: /\/courts\/paintCourt/,
  celebration: /\/celebration\/playCascade/,
  dialogs: /\/chrome\/dialogs\//,
  "framer-motion's features": /create-projection-node/,
};

const matching = (chunks: Chunk[], pattern: RegExp) =>
  chunks.flatMap(({ modules }) => modules).filter((module) => pattern.test(module));

for (const [bundler, bundle] of Object.entries(bundlers)) {
  test(`${bundler} gives a host of Klondike none of the other exports`, async () => {
    const alone = everyLoad(await bundle(hostOf('klondike-react', 'Klondike')));
    const all = everyLoad(await bundle(hostOf('klondike-react', ...Object.keys(OTHER_EXPORTS))));
    for (const [name, pattern] of Object.entries(OTHER_EXPORTS)) {
      expect.soft(matching(all, pattern), `${name}, when imported`).not.toEqual([]);
      expect.soft(matching(alone, pattern), name).toEqual([]);
    }
  });

  test(`${bundler} keeps what loads on demand out of the first load`, async () => {
    const chunks = await bundle(hostOf('klondike-react', 'Klondike'));
    for (const [name, pattern] of Object.entries(ON_DEMAND)) {
      expect.soft(matching(everyLoad(chunks), pattern), `${name}, in any chunk`).not.toEqual([]);
      expect.soft(matching(firstLoad(chunks), pattern), name).toEqual([]);
    }
  });

  test(`${bundler} gives a host of PlayingCard no game`, async () => {
    const chunks = everyLoad(await bundle(hostOf('klondike-react', 'PlayingCard')));
    expect(matching(chunks, /\/(games|table|store|solver)\/|^(framer-motion|valibot)\//)).toEqual(
      [],
    );
  });
}
