import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CATALOGUE } from './hostBundle/loads';

const PACKAGES = join(import.meta.dirname, '../packages');
const NOT_SHIPPED = /\.(test|stories)\.|\/(testing|stories)\//;

/** Finds `bakersGame`, `bakers-game`, `BAKERS_GAME` and "Baker's Game" alike. */
const NAMES = new RegExp(CATALOGUE.map((name) => [...name].join("[-_ '’]?")).join('|'), 'i');

const withoutExamples = (source: string): string =>
  source.replace(/\/\*\*[^]*?\*\//g, (comment) => comment.replace(/@example[^]*/, ''));

const shippedFiles = (folder: string): string[] =>
  readdirSync(join(PACKAGES, folder), { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .filter((file) => /\.(tsx?|css|json)$/.test(file) && !NOT_SHIPPED.test(file));

test('only its own file, the indexes and the element name a game of the catalogue', () => {
  const naming = ['klondike-core/src', 'klondike-react/src']
    .flatMap(shippedFiles)
    .filter((file) => NAMES.test(withoutExamples(readFileSync(join(PACKAGES, file), 'utf8'))));
  expect(naming.sort()).toEqual([
    ...CATALOGUE.map((name) => `klondike-core/src/games/catalogue/${name}.ts`).sort(),
    'klondike-core/src/index.ts',
    'klondike-react/src/element/games.ts',
    'klondike-react/src/element/types.ts',
    'klondike-react/src/index.ts',
  ]);
});
