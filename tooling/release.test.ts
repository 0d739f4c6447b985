import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const MANIFESTS = ['.', 'packages/klondike-core', 'packages/klondike-react'].map(
  (folder) => `${folder}/package.json`,
);

const versionsIn = (root: string): string[] =>
  MANIFESTS.map((file) => JSON.parse(readFileSync(join(root, file), 'utf8')).version);

/** A repository with the files that a release touches. */
function repository(changelog: string): { root: string; shell(command: string): string } {
  const root = mkdtempSync(join(tmpdir(), 'klondike-release-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of [...MANIFESTS, 'README.md', 'scripts/release.js', 'scripts/run.js']) {
    cpSync(file, join(root, file));
  }
  writeFileSync(join(root, 'CHANGELOG.md'), changelog);
  const env = { PATH: process.env.PATH, HOME: root, npm_config_update_notifier: 'false' };
  const shell = (command: string): string =>
    execSync(command, { cwd: root, env, encoding: 'utf8', stdio: 'pipe' });
  writeFileSync(join(root, '.gitignore'), '.npm\n');
  shell('git init && git config user.name test && git config user.email test@example.com');
  shell('git add --all && git commit -m Start');
  return { root, shell };
}

test('both packages and the root have one version', () => {
  expect(new Set(versionsIn('.')).size).toBe(1);
});

test('the tools have the pnpm that installs the workspace', () => {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { devDependencies } = JSON.parse(readFileSync('tooling/package.json', 'utf8'));
  expect(`pnpm@${devDependencies.pnpm}`).toBe(packageManager);
});

test('npm version raises every version in one tagged commit', { timeout: 120_000 }, () => {
  const { root, shell } = repository('## Unreleased\n\nA change.\n');
  shell('npm version 99.0.0');
  expect(versionsIn(root)).toEqual(['99.0.0', '99.0.0', '99.0.0']);
  expect(shell('git show v99.0.0:CHANGELOG.md')).toBe('## 99.0.0\n\nA change.\n');
  expect(shell('git show v99.0.0:README.md')).toContain('klondike-react-99.0.0.tgz');
  expect(shell('git status --porcelain')).toBe('');
});

test('npm version changes nothing if the changelog has no news', { timeout: 120_000 }, () => {
  const { shell } = repository('## 0.1.0\n');
  expect(() => shell('npm version 99.0.0')).toThrow('no "## Unreleased" section');
  expect(shell('git status --porcelain && git tag')).toBe('');
});
