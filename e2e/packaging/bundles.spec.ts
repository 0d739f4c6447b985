import { expect, test } from '@playwright/test';
import { bundlers, type Chunk } from '../../tooling/hostBundle/bundlers';
import { CATALOGUE, GAMES, everyLoad, firstLoad, hostOf } from '../../tooling/hostBundle/loads';

const OTHER_EXPORTS = {
  Convergence: /convergence/i,
  GameSurface: /\/match\//,
  PlayingCard: /\/PlayingCard\./,
  createIndexedDbAdapter: /^idb-keyval\//,
  createHttpAdapter: /\/httpAdapter\./,
  createSyncedAdapter: /\/syncedAdapter\./,
  importData: /\/(ownerData|backupFile)\./,
};

const ON_DEMAND = {
  solver: /\/(solver|analysis|advice|search)\/|\/generated\/worker/,
  'fair hints and the review': /\/(fair|review)\/(?!ReviewLoader)|\/fairWorker/,
  courts: /\/courts\/paintCourt/,
  celebration: /\/celebration\/playCascade/,
  dialogs: /\/chrome\/dialogs\//,
  "framer-motion's features": /create-projection-node/,
};

/** The modules of `solitaire/rules` that each game uses, beside the small rules in `building`. */
const RULES_OF: Record<string, string[]> = {
  klondike: ['drawToWaste', 'fans', 'scoring'],
  convergence: ['cells'],
  freeCell: ['cells', 'homeIfSafe'],
  spider: ['collect', 'dealToColumns', 'decks', 'fans', 'scoring'],
  pyramid: ['cleared', 'drawToWaste', 'overlaps', 'pairs', 'taps'],
  triPeaks: ['cleared', 'drawToWaste', 'overlaps', 'scoring', 'taps'],
};

/** Text that only one rule's code has, which shows the rule wherever that code is moved to. */
const GAMES_WITH_TEXT = {
  'king-only': ['klondike'],
  'not-a-run': ['convergence', 'freeCell', 'spider'],
  'cell-taken': ['convergence', 'freeCell'],
  'run-too-long': ['convergence', 'freeCell'],
  'no-passes-left': ['klondike', 'pyramid', 'triPeaks'],
  'empty-column': ['spider'],
  'collect never stops': ['spider'],
  'not-a-pair': ['pyramid'],
  'defineSolitaire:': [],
};

/** The element's name, and a field of Preact's nodes, which no minifier renames. */
const ELEMENT_TEXTS = ['solitaire-game', '.__k'];

const EVERYTHING = `import * as all from 'klondike-react'; console.log(all);`;

const matching = (chunks: Chunk[], pattern: RegExp) =>
  chunks.flatMap(({ modules }) => modules).filter((module) => pattern.test(module));

/** A game has a folder, or a file in the catalogue. `solitaire` is the table for any definition. */
const gamesIn = (chunks: Chunk[]) =>
  [
    ...new Set(
      matching(chunks, /\/games\/(?!catalogue\/api\.)/).map(
        (module) => /\/games\/(?:catalogue\/)?(\w+)/.exec(module)![1],
      ),
    ),
  ].sort();

const rulesIn = (chunks: Chunk[]) =>
  matching(chunks, /\/solitaire\/rules\/(?!building)/)
    .map((module) => /(\w+)\.js$/.exec(module)![1])
    .sort();

for (const [bundler, bundle] of Object.entries(bundlers)) {
  test(`${bundler} gives a host of Klondike none of the other exports`, async () => {
    const alone = everyLoad(await bundle(hostOf('klondike-react', 'Klondike')));
    const all = everyLoad(await bundle(hostOf('klondike-react', ...Object.keys(OTHER_EXPORTS))));
    for (const [name, pattern] of Object.entries(OTHER_EXPORTS)) {
      expect.soft(matching(all, pattern), `${name}, when imported`).not.toEqual([]);
      expect.soft(matching(alone, pattern), name).toEqual([]);
    }
  });

  for (const { name, component } of GAMES) {
    test(`${bundler} gives a host of ${component} no other game, in either package`, async () => {
      const table = hostOf('klondike-react', component, `create${component}Store`);
      expect(gamesIn(everyLoad(await bundle(table)))).toEqual([name]);
      expect(gamesIn(everyLoad(await bundle(hostOf('klondike-core', name))))).toEqual([name]);
    });

    test(`${bundler} gives a host of ${component} only the rules that it uses`, async () => {
      const table = firstLoad(await bundle(hostOf('klondike-react', component)));
      const core = everyLoad(await bundle(hostOf('klondike-core', name)));
      expect(rulesIn(table)).toEqual(RULES_OF[name]);
      expect(rulesIn(core)).toEqual(RULES_OF[name]);
      for (const [text, games] of Object.entries<string[]>(GAMES_WITH_TEXT)) {
        const isHeld = core.some(({ code }) => code.includes(text));
        expect.soft(isHeld, text).toBe(games.includes(name));
      }
    });
  }

  for (const name of CATALOGUE) {
    test(`${bundler} gives a host of ${name} no other game, in either package`, async () => {
      const table = everyLoad(await bundle(hostOf('klondike-react', 'Solitaire', name)));
      expect(gamesIn(table)).toEqual([name, 'solitaire'].sort());
      expect(gamesIn(everyLoad(await bundle(hostOf('klondike-core', name))))).toEqual([name]);
    });
  }

  test(`${bundler} gives a house rule of Klondike its rules, and not its search`, async () => {
    const names = ['klondike', 'withHouseRules', 'Rules'];
    const table = everyLoad(await bundle(hostOf('klondike-react', 'Solitaire', ...names)));
    const core = everyLoad(await bundle(hostOf('klondike-core', ...names)));
    expect(gamesIn(table)).toEqual(['klondike', 'solitaire']);
    expect(gamesIn(core)).toEqual(['klondike']);
    const beyondRules =
      /\/games\/klondike\/(?!(klondike|rules|winnableDeals)\.)|\/generated\/\w*worker/i;
    expect(matching([...table, ...core], beyondRules)).toEqual([]);
  });

  test(`${bundler} gives a host of its own solitaire none of ours`, async () => {
    const table = hostOf('klondike-react', 'Solitaire', 'defineSolitaire', 'Rules');
    expect(gamesIn(everyLoad(await bundle(table)))).toEqual(['solitaire']);
    const core = hostOf('klondike-core', 'defineSolitaire', 'Rules', 'UndoStack', 'layOut');
    expect(gamesIn(everyLoad(await bundle(core)))).toEqual([]);
  });

  test(`${bundler} gives a host only the locale that it imports`, async () => {
    expect(matching(everyLoad(await bundle(EVERYTHING)), /\/locales\//)).toEqual([]);
    for (const locale of ['de', 'es', 'fr']) {
      const chunks = everyLoad(await bundle(hostOf(`klondike-react/locales/${locale}`, locale)));
      expect(matching(chunks, /\/locales\/\w\w\b|\/(games|store)\//)).toEqual([
        `klondike-react/locales/${locale}.js`,
      ]);
    }
  });

  test(`${bundler} gives a React host nothing of the element or of Preact`, async () => {
    const textsIn = (chunks: Chunk[]) =>
      ELEMENT_TEXTS.filter((text) => chunks.some(({ code }) => code.includes(text)));
    const modules = /^(klondike-react\/element|preact)\//;
    const element = everyLoad(await bundle(`import 'klondike-react/element';`));
    expect(matching(element, modules)).not.toEqual([]);
    expect(textsIn(element)).toEqual(ELEMENT_TEXTS);

    const components = everyLoad(await bundle(EVERYTHING));
    expect(matching(components, modules)).toEqual([]);
    expect(textsIn(components)).toEqual([]);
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
    expect(
      matching(chunks, /\/(games|table|store|solver|solitaire)\/|^(framer-motion|valibot)\//),
    ).toEqual([]);
  });
}
