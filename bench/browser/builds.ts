import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** A built `klondike-react`, and what the report calls it. */
export interface Build {
  name: string;
  entry: string;
}

/** The first release's commit. */
export const RELEASE = '05d49c9';

const WORKSPACE = resolve(import.meta.dirname, '../..');
const PACKAGE = 'packages/klondike-react';

export const workingTree: Build = {
  name: 'this tree',
  entry: join(WORKSPACE, PACKAGE, 'dist/index.js'),
};

const output = (cwd: string, program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd, encoding: 'utf8' }).trim();

export function resolveCommit(name: string): string {
  try {
    return output(WORKSPACE, 'git', 'rev-parse', '--quiet', '--verify', `${name}^{commit}`);
  } catch {
    throw new Error(`This repository has no commit called "${name}".`);
  }
}

const folderOf = (hash: string): string => join(tmpdir(), `klondike-bench-${hash}`);

/** Builds a commit with its own lockfile, in a temporary folder that later runs use again. */
export function buildCommit(hash: string): Build {
  const folder = folderOf(hash);
  const build = { name: hash.slice(0, 7), entry: join(folder, PACKAGE, 'dist/index.js') };
  if (existsSync(build.entry)) return build;

  console.error(`Building ${build.name} in ${folder}`);
  mkdirSync(folder, { recursive: true });
  output(WORKSPACE, 'git', 'archive', '--output', join(folder, 'source.tar'), hash);
  output(folder, 'tar', '-xf', 'source.tar');
  output(folder, 'pnpm', 'install', '--frozen-lockfile');
  output(folder, 'pnpm', '--filter', 'klondike-react', 'exec', 'tsup', '--no-dts');
  return build;
}

/** Builds a commit's demo in the same way, and returns the folder that would be deployed. */
export function buildCommitDemo(hash: string): string {
  buildCommit(hash);
  const demo = join(folderOf(hash), 'apps/demo');
  // The service worker is the last file to be written.
  if (!existsSync(join(demo, 'dist/sw.js'))) output(demo, 'pnpm', 'exec', 'vite', 'build');
  return join(demo, 'dist');
}
