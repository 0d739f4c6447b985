// Installs the workspace if it is out of date, then runs the command in its arguments there. It needs
// only Node and npm, so every script in package.json works on a fresh clone.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { run } from './run.js';

const STAMP = 'node_modules/.pnpm/installed-from';
const NODE_BUILD = `${process.version} ${process.platform} ${process.arch}`;

const INSTALL_FILES = [
  'package.json',
  'pnpm-lock.yaml',
  'pnpm-workspace.yaml',
  'tooling/package.json',
  ...['packages', 'apps', 'examples'].flatMap((parent) =>
    readdirSync(parent).map((folder) => `${parent}/${folder}/package.json`),
  ),
  // pnpm and npm record what they installed in these, so an install by hand is noticed too.
  'node_modules/.pnpm/lock.yaml',
  'node_modules/.package-lock.json',
];

/** @type {(file: string) => string} */
const textOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/** @type {() => string} */
const fingerprint = () =>
  createHash('sha256')
    .update([NODE_BUILD, process.cwd(), ...INSTALL_FILES.map(textOf)].join('\0'))
    .digest('hex');

if (textOf(STAMP) !== fingerprint()) {
  const { packageManager } = JSON.parse(textOf('package.json'));
  // Through npx, since not every Node comes with a corepack that works.
  const pnpm = ['--yes', '--prefer-offline', '--package', packageManager, '--', 'pnpm'];
  // A `node_modules` that plain npm made is replaced without a question.
  const install = ['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'];
  if (!run('npx', ...pnpm, ...install)) process.exit(1);
  writeFileSync(STAMP, fingerprint());
}

Object.assign(process.env, {
  PATH: `${resolve('node_modules/.bin')}${delimiter}${process.env.PATH}`,
  // turbo.json hashes this, so that a result from another Node is not reused.
  NODE_BUILD,
  TURBO_TELEMETRY_DISABLED: '1',
  STORYBOOK_DISABLE_TELEMETRY: '1',
  NEXT_TELEMETRY_DISABLED: '1',
});

const [program = '', ...args] = process.argv.slice(2);
if (!run(program, ...args)) process.exit(1);
