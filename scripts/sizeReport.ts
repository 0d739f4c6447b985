// Bundles the built packages as a host would and prints what each part weighs. Vite's chunks go to
// test-results/size, where size-limit holds them to the budgets.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundlers, type Bundler, type Chunk } from '../tooling/hostBundle/bundlers';
import { everyLoad, firstLoad, hostOf, laterLoad } from '../tooling/hostBundle/loads';
import { gzipSize, moduleSizes } from '../tooling/hostBundle/moduleSizes';

const FOLDER = 'test-results/size';

/** What a hint loads beside the search itself. */
const HINTS: RegExp[] = [/\/analysis\//, /\/advice\//, /\/store\/assistant/];

async function bundleParts(bundle: Bundler): Promise<Record<string, Chunk[]>> {
  const table = await bundle(hostOf('klondike-react', 'Klondike'));
  return {
    'first-load': firstLoad(table),
    solver: laterLoad(table, ...HINTS, /\/klondikeWorker/),
    'solver-without-worker': laterLoad(table, ...HINTS, /\/solver\//),
    courts: laterLoad(table, /\/courts\//),
    'all-chunks': everyLoad(table),
    'core-rules': everyLoad(await bundle(hostOf('klondike-core', 'klondike'))),
  };
}

const kB = (bytes: number): string => (bytes / 1000).toFixed(2).padStart(8);
const weigh = (chunks: Chunk[] = []): string =>
  kB(chunks.reduce((sum, { code }) => sum + gzipSize(code), 0));

function printModules(chunks: Chunk[]): void {
  const rows = new Map<string, number>();
  for (const [module, size] of moduleSizes(chunks)) {
    // A dependency is one row.
    const row = module.startsWith('klondike-') ? module : module.replace(/\/.*/, '');
    rows.set(row, (rows.get(row) ?? 0) + size);
  }
  for (const [row, size] of [...rows].sort((a, b) => b[1] - a[1])) console.log(kB(size), row);
}

const vite = await bundleParts(bundlers.Vite);
const esbuild = await bundleParts(bundlers.esbuild);

console.log('The first load from Vite, in kB gzipped:');
printModules(vite['first-load'] ?? []);

console.log(`\n${'kB gzipped, without React'.padEnd(26)}    Vite esbuild`);
rmSync(FOLDER, { recursive: true, force: true });
for (const [part, chunks] of Object.entries(vite)) {
  console.log(`${part.padEnd(26)}${weigh(chunks)}${weigh(esbuild[part])}`);
  mkdirSync(join(FOLDER, part), { recursive: true });
  for (const { name, code } of chunks) writeFileSync(join(FOLDER, part, name), code);
}
