// When a host installs this repository by its git URL, npm installs the root's dependencies, runs
// this, and packs the root's `files`. pnpm installs the whole workspace and builds in `prepack`.
import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { run } from './run.js';

const builtMark = resolve('node_modules/.built');

if (!existsSync('node_modules/.pnpm') && !existsSync(builtMark)) {
  process.chdir('packages/klondike-react');
  if (!run('tsup')) process.exit(1);
  // npm sets this in its throwaway clone, and would build there once more as it packs.
  if (process.env._PACOTE_NO_PREPARE_) writeFileSync(builtMark, '');
}
