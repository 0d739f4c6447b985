// Installs the workspace, then runs the command in its arguments there. It needs only Node and npm,
// so every script in package.json works on a fresh clone.
import { readFileSync } from 'node:fs';
import { run } from './run.js';

const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));

Object.assign(process.env, {
  TURBO_TELEMETRY_DISABLED: '1',
  STORYBOOK_DISABLE_TELEMETRY: '1',
  NEXT_TELEMETRY_DISABLED: '1',
});

/**
 * Through npx, since not every Node comes with a corepack that works.
 * @param {string[]} args
 * @returns {void}
 */
function pnpm(...args) {
  const npx = ['--yes', '--prefer-offline', '--package', packageManager];
  if (!run('npx', ...npx, '--', 'pnpm', ...args)) process.exit(1);
}

// A `node_modules` that plain npm made is replaced without a question.
pnpm('install', '--frozen-lockfile', '--config.confirmModulesPurge=false');
pnpm('exec', ...process.argv.slice(2));
