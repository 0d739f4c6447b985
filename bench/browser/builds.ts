import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** A built `klondike-react`, and what the report calls it. */
export interface Build {
  name: string;
  entry: string;
}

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

/** Builds a commit with its own lockfile, in a temporary folder that later runs use again. */
export function buildCommit(hash: string): Build {
  const folder = join(tmpdir(), `klondike-bench-${hash}`);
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
