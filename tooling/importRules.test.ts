import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkImports } from './importRules';

/** The names of the rules that these files break. `C/` and `R/` stand for the packages' sources. */
async function brokenBy(files: Record<string, string>): Promise<string[]> {
  const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'klondike-imports-')));
  onTestFinished(() => rmSync(workspace, { recursive: true }));
  for (const [name, code] of Object.entries(files)) {
    const folder = name.startsWith('C/') ? 'klondike-core' : 'klondike-react';
    const file = join(workspace, 'packages', folder, 'src', name.slice(2));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  }
  const problems = await checkImports(workspace, ['packages']);
  return problems.map((problem) => problem.split(':')[0]);
}

const value = (from: string) => `import { a } from '${from}'; export const b = a;`;
const type = (from: string) => `import type { A } from '${from}'; export type B = A;`;
const lazy = (from: string) => `export const load = () => import('${from}');`;

test.each<[string, string, Record<string, string>]>([
  ['no-file-cycle', 'of values', { 'C/x/a.ts': value('./b'), 'C/x/b.ts': value('./a') }],
  [
    'nothing-imports-the-element',
    'on demand',
    { 'R/index.ts': lazy('./element/a'), 'R/element/a.ts': '' },
  ],
  ['no-file-cycle', 'of types', { 'C/x/a.ts': type('./b'), 'C/x/b.ts': type('./a') }],
  ['no-file-cycle', 'on demand', { 'R/x/a.ts': lazy('./b'), 'R/x/b.ts': value('./a') }],
  [
    'no-folder-cycle',
    'closed by a type',
    { 'C/x/a.ts': value('../y/a'), 'C/y/a.ts': '', 'C/y/b.ts': type('../x/b'), 'C/x/b.ts': '' },
  ],
  [
    'no-folder-cycle',
    'between subfolders',
    { 'R/x/p/a.ts': value('../q/a'), 'R/x/q/a.ts': '', 'R/x/q/b.ts': type('../p/a') },
  ],
  [
    'no-folder-cycle',
    'through a file at the root',
    { 'C/top.ts': value('./x/a'), 'C/x/a.ts': '', 'C/x/b.ts': value('../top') },
  ],
  [
    'table-and-chrome-apart',
    'one way',
    { 'R/table/a.ts': type('../chrome/b'), 'R/chrome/b.ts': '' },
  ],
  [
    'table-and-chrome-apart',
    'the other',
    { 'R/chrome/a.ts': value('../table/b'), 'R/table/b.ts': '' },
  ],
  [
    'shared-code-imports-no-game',
    'across packages',
    { 'R/store/a.ts': type('#core/games/spider/spider'), 'C/games/spider/spider.ts': '' },
  ],
  [
    'shared-code-imports-no-game',
    'by way of an index',
    { 'R/store/a.ts': value('klondike-core'), 'C/index.ts': '' },
  ],
  ['games-apart', 'in core', { 'C/games/x/a.ts': value('../y/a'), 'C/games/y/a.ts': '' }],
  [
    'catalogue-uses-the-public-api',
    'on the engine',
    { 'C/games/catalogue/a.ts': type('../../solitaire/b'), 'C/solitaire/b.ts': '' },
  ],
  [
    'catalogue-uses-the-public-api',
    'on another of its games',
    { 'C/games/catalogue/a.ts': value('./b'), 'C/games/catalogue/b.ts': '' },
  ],
  ['cards-import-no-more', 'in core', { 'C/cards/a.ts': type('../match/a'), 'C/match/a.ts': '' }],
  [
    'components-use-commands',
    'on a slice',
    { 'R/chrome/Panel.tsx': value('../store/gameSlice'), 'R/store/gameSlice.ts': '' },
  ],
  [
    'roots-use-commands',
    "on the store's logic",
    { 'R/root/Table.tsx': value('../store/play'), 'R/store/play.ts': '' },
  ],
])('%s fires: %s', async (rule, _case, files) => {
  expect(await brokenBy(files)).toEqual([rule]);
});

test('the intended shape breaks no rule', async () => {
  expect(
    await brokenBy({
      'C/result.ts': '',
      'C/index.ts': value('./games/x/x'),
      'C/games/x/x.ts': value('../../result'),
      'C/games/catalogue/api.ts': value('../../result'),
      'C/games/catalogue/a.ts': value('./api'),
      'R/games/x/X.tsx': value('#core/games/x/x') + type('../../root/Table'),
      'R/root/Table.tsx': value('../table/Felt') + type('../store/play') + lazy('../chrome/Panel'),
      'R/table/Felt.tsx': value('../store/hooks'),
      'R/table/Felt.test.tsx': value('../games/x/X'),
      'R/chrome/Panel.tsx': value('../store/hooks'),
      'R/store/hooks.ts': '',
      'R/store/play.ts': '',
    }),
  ).toEqual([]);
});
