import { expect } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE } from '../sharedConfig';
import { tarball, test } from './host';
import { playInHost } from './playInHost';

const manifest = (...folder: string[]) =>
  JSON.parse(readFileSync(join(...folder, 'package.json'), 'utf8'));

test('the root asks for the dependencies of the package that it stands in for', () => {
  const root = manifest(WORKSPACE);
  const own = manifest(WORKSPACE, 'packages/klondike-react');
  const shared = [
    'version',
    'dependencies',
    'peerDependencies',
    'peerDependenciesMeta',
    'sideEffects',
  ];
  for (const field of shared) {
    expect(own[field], field).toBeDefined();
    expect(root[field], field).toEqual(own[field]);
  }
  expect(Object.keys(root.exports)).toEqual(Object.keys(own.exports));
});

test("Next's App Router", async ({ host, browser }) => {
  host.install('next', tarball('klondike-react'));
  host.run('npm run build');
  const url = await host.serve('node_modules/next/dist/bin/next start --port');
  expect(await (await fetch(url)).text()).toContain('data-game="klondike"');
  expect(await (await fetch(`${url}/de`)).text()).toContain('Neues Spiel');
  await playInHost(browser, url);
});

test('Vite with React 19, built and in development', async ({ host, browser }) => {
  host.install('vite', tarball('klondike-react'));
  // This host has no React plugin, which would hide the warning.
  expect(host.run('npm run build')).not.toContain('use client');
  await playInHost(browser, await host.serve('node_modules/vite/bin/vite.js preview --port'));
  await playInHost(browser, await host.serve('node_modules/vite/bin/vite.js --port'));
});

test('core alone wins both games in plain Node', ({ host }) => {
  host.install('node', tarball('klondike-core'));
  const installed = readdirSync(join(host.folder, 'node_modules'));
  expect(installed.filter((name) => !name.startsWith('.'))).toEqual(['klondike-core']);
  expect(host.run('node play.js')).toBe('klondike won: true\nconvergence won: true\n');
});
