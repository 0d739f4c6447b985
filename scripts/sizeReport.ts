// Bundles the built packages as a host would and prints what each part weighs. Vite's chunks go to
// test-results/size, where size-limit holds them to the budgets.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundlers, type Bundler, type Chunk } from '../tooling/hostBundle/bundlers';
import { GAMES, everyLoad, firstLoad, hostOf, laterLoad } from '../tooling/hostBundle/loads';
import { gzipSize, moduleSizes } from '../tooling/hostBundle/moduleSizes';
import { elementUntilIdle, pageOf, untilIdle, type Script } from '../tooling/hostBundle/visit';

const FOLDER = 'test-results/size';

/** What a hint loads beside the search itself. */
const HINTS: RegExp[] = [/\/games\/\w+\/solver\./, /\/store\/assistant\./];

/** It shows two courts, where the average deal shows 1.6. */
const TYPICAL_DEAL = 30;

const ELEMENT = 'packages/klondike-react/dist/element';

type Parts = Record<string, Chunk[]>;

async function klondikeParts(bundle: Bundler): Promise<Parts> {
  const table = await bundle(hostOf('klondike-react', 'Klondike'));
  return {
    'first-load': firstLoad(table),
    'until-idle': await untilIdle(await bundle(pageOf('Klondike', { deal: TYPICAL_DEAL }))),
    solver: laterLoad(table, ...HINTS, /\/generated\/worker/),
    'solver-without-worker': laterLoad(table, ...HINTS, /\/klondike\/jobs/),
    'fair-hints': laterLoad(table, ...HINTS, /\/generated\/fairWorker/),
    courts: laterLoad(table, /\/courts\/paint/, /\/generated\/[JQK][SHDC]_court/),
    'all-chunks': everyLoad(table),
    locale: everyLoad(await bundle(hostOf('klondike-react/locales/de', 'de'))),
    'core-rules': everyLoad(await bundle(hostOf('klondike-core', 'klondike'))),
  };
}

async function otherGameParts(bundle: Bundler): Promise<Parts> {
  const parts: Parts = {};
  for (const { name, component } of GAMES.filter(({ name }) => name !== 'klondike')) {
    const table = await bundle(hostOf('klondike-react', component));
    parts[`${name}-first-load`] = firstLoad(table);
    parts[`${name}-solver`] = laterLoad(table, ...HINTS, /\/generated\/worker/);
  }
  const defined = await bundle(hostOf('klondike-react', 'Solitaire', 'golf'));
  parts['golf-first-load'] = firstLoad(defined);
  parts['general-search'] = laterLoad(defined, /\/generalSolver\./, /\/store\/assistant\./);
  return parts;
}

const kB = (bytes: number): string => (bytes / 1000).toFixed(2).padStart(8);
const weigh = (chunks?: Script[]): string =>
  chunks ? kB(chunks.reduce((sum, { code }) => sum + gzipSize(code), 0)) : '';

/** Prints the sizes summed by `rowOf`, the largest first. A dependency is always one row. */
function printSizes(sizes: Map<string, number>, rowOf: (module: string) => string): void {
  const rows = new Map<string, number>();
  for (const [module, size] of sizes) {
    const row = module.startsWith('klondike-') ? rowOf(module) : module.replace(/\/.*/, '');
    rows.set(row, (rows.get(row) ?? 0) + size);
  }
  for (const [row, size] of [...rows].sort((a, b) => b[1] - a[1])) console.log(kB(size), row);
}

const vite = { ...(await klondikeParts(bundlers.Vite)), ...(await otherGameParts(bundlers.Vite)) };
const esbuild = await klondikeParts(bundlers.esbuild);
// The element is shipped as Vite has bundled it, and has Preact built in.
const element: Record<string, Script[]> = {
  'element-until-idle': await elementUntilIdle(ELEMENT, `<solitaire-game deal="${TYPICAL_DEAL}">`),
  'element-without-motion': await elementUntilIdle(
    ELEMENT,
    `<solitaire-game deal="${TYPICAL_DEAL}" reduced-motion>`,
  ),
};

const sizes = moduleSizes(vite['first-load'] ?? []);
console.log("<Klondike/>'s first load from Vite, in kB gzipped, by module:");
printSizes(sizes, (module) => module);
console.log('\nThe same, by folder:');
printSizes(sizes, (module) => /^[^/]+(\/core)?\/[^/]+/.exec(module)?.[0] ?? module);

console.log(`\n${'kB gzipped, without React'.padEnd(26)}    Vite esbuild`);
rmSync(FOLDER, { recursive: true, force: true });
for (const [part, chunks] of Object.entries({ ...vite, ...element })) {
  console.log(`${part.padEnd(26)}${weigh(chunks)}${weigh(esbuild[part])}`);
  mkdirSync(join(FOLDER, part), { recursive: true });
  for (const { name, code } of chunks) writeFileSync(join(FOLDER, part, name), code);
}
