// When a host installs this repository by its git URL, npm installs the root's dependencies, runs
// this, and packs the root's `files`. Under pnpm this is the workspace, where turbo builds.
import { existsSync } from 'node:fs';
import { run } from './run.js';

if (!existsSync('node_modules/.pnpm')) {
  process.chdir('packages/klondike-react');
  if (!run('tsup')) process.exit(1);
}
