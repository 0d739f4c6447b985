import { readdirSync } from 'node:fs';
import { ENTRY_CHUNK, type Chunk } from './bundlers';

/** Each game's name in core and in the folders, and its component. */
export const GAMES: { name: string; component: string }[] = [
  { name: 'klondike', component: 'Klondike' },
  { name: 'convergence', component: 'Convergence' },
  { name: 'freeCell', component: 'FreeCell' },
  { name: 'spider', component: 'Spider' },
  { name: 'pyramid', component: 'Pyramid' },
  { name: 'triPeaks', component: 'TriPeaks' },
];

/** The games that are definitions alone. Each has a file of its name, and both packages export it. */
export const CATALOGUE: string[] = readdirSync(
  new URL('../../packages/klondike-core/src/games/catalogue', import.meta.url),
).flatMap((file) => /^(?!api\.)\w+(?=\.ts$)/.exec(file) ?? []);

function follow(bundle: Chunk[], start: string[], links: (chunk: Chunk) => string[]): Chunk[] {
  const names = new Set(start);
  // A set's iterator also visits what is added on the way.
  for (const name of names) {
    const chunk = bundle.find((candidate) => candidate.name === name);
    if (chunk) links(chunk).forEach((link) => names.add(link));
  }
  return bundle.filter(({ name }) => names.has(name));
}

/** A host's source that uses just these exports. */
export const hostOf = (from: string, ...names: string[]): string =>
  `import { ${names.join()} } from '${from}'; console.log(${names.join()});`;

/** The entry and its static imports: what arrives before anything can render. */
export const firstLoad = (bundle: Chunk[]): Chunk[] =>
  follow(bundle, [ENTRY_CHUNK], ({ imports }) => imports);

/** All that a page could ever fetch. esbuild also writes chunks for imports in code that it dropped. */
export const everyLoad = (bundle: Chunk[]): Chunk[] =>
  follow(bundle, [ENTRY_CHUNK], ({ imports, dynamicImports }) => [...imports, ...dynamicImports]);

/** What a page fetches, beyond the first load, to get the modules that match. */
export function laterLoad(bundle: Chunk[], ...patterns: RegExp[]): Chunk[] {
  const holders = patterns.flatMap((pattern) => {
    const found = everyLoad(bundle).filter(({ modules }) => modules.some((it) => pattern.test(it)));
    // A renamed file must not drop out of a budget unnoticed.
    if (found.length === 0) throw new Error(`No module in the bundle matches ${pattern}.`);
    return found.map(({ name }) => name);
  });
  const loaded = firstLoad(bundle);
  return follow(bundle, holders, ({ imports }) => imports).filter((it) => !loaded.includes(it));
}
