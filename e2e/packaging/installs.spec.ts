// The install commands come from the manual itself, so that it cannot promise one that fails.
import { expect } from '@playwright/test';
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { WORKSPACE } from '../sharedConfig';
import { tarball, test, type Host } from './host';
import { MANAGERS, type ManagerName } from './managers';
import { filesIn } from './manual';
import { playInHost } from './playInHost';

/** The page's first command line that matches, without its comment. */
function commandIn(page: string, pattern: RegExp): string {
  const lines = readFileSync(join(WORKSPACE, page), 'utf8').split('\n');
  const line = lines.find((text) => pattern.test(text));
  if (!line) throw new Error(`No line of ${page} matches ${pattern}.`);
  return line.replace(/ +# .*/, '');
}

/**
 * The host is built by esbuild, has React 18, and renders on the server before it hydrates. It also
 * compiles against the element's types, and finds the element's scripts and manifest.
 */
async function installAndBuild(host: Host, name: ManagerName, command: string): Promise<string> {
  const manager = MANAGERS[name];
  host.copy('esbuild');
  host.run(command, manager);
  expect(existsSync(join(host.folder, 'node_modules/klondike-core'))).toBe(false);
  host.run(`${manager.program} run build`, manager);
  const script = (file: string) => `${manager.nodeArguments ?? ''} ${file}`.trim();
  expect(host.run(`node ${script('findElement.js')}`)).toBe('solitaire-game\n');
  const url = await host.serve(script('out/server.js'));
  expect(await (await fetch(url)).text()).toContain('data-game="klondike"');
  return url;
}

const GIT_INSTALLS: [ManagerName, string][] = [
  ['pnpm 10', 'docs/installing.md'],
  ['npm 12', 'README.md'],
  ['npm 11', 'README.md'],
];

for (const [name, page] of GIT_INSTALLS) {
  test(`the git URL gives a working table with ${name}`, async ({ host, browser }) => {
    const { url, commit } = host.publishToGit();
    const command = commandIn(page, new RegExp(`^${MANAGERS[name].program} .*git\\+`))
      .replaceAll('git+file:///path/to/this/repository', url)
      .replaceAll('COMMIT', commit);
    await playInHost(browser, await installAndBuild(host, name, command));
  });
}

for (const name of ['npm 11', 'npm 12', 'pnpm 12', 'Yarn 1', 'Yarn 4'] as const) {
  test(`the tarball gives a working table with ${name}`, async ({ host, browser }) => {
    const command = commandIn(
      'docs/installing.md',
      new RegExp(`^${MANAGERS[name].program} .*klondike-react-.*tgz`),
    ).replace(/\/path\/to\/\S+/, `"${tarball('klondike-react')}"`);
    await playInHost(browser, await installAndBuild(host, name, command));
  });
}

for (const name of ['klondike-core', 'klondike-react'] as const) {
  test(`the tarball of ${name} is ready to publish`, () => {
    const text = execSync(`tar -xzOf "${tarball(name)}" package/package.json`).toString();
    expect(text).not.toContain('workspace:');
    const manifest = JSON.parse(text);
    expect(manifest.private).toBeUndefined();
    const exported = JSON.stringify(manifest.exports).match(/(?<="\.\/)dist[^"]+/g)!;
    const files = execSync(`tar -tzf "${tarball(name)}"`)
      .toString()
      .split('\n');
    expect(files).toEqual(
      expect.arrayContaining(['README.md', 'LICENSE', ...exported].map((it) => `package/${it}`)),
    );
    expect(files.filter((file) => /\.(test|stories)\.|\/testing\//.test(file))).toEqual([]);
  });
}

test('the Jest recipe passes, and prints nothing but its results', ({ host }) => {
  const page = 'docs/installing.md';
  host.install('jest', tarball('klondike-react'));
  host.run(commandIn(page, /^npm install --save-dev jest/));
  host.write(filesIn(page));

  const output = stripVTControlCharacters(host.run('npx jest --no-cache'));
  expect(output).toMatch(/^Tests: +2 passed, 2 total$/m);
  const result = /^( ?PASS |Test Suites:|Tests:|Snapshots:|Time:|Ran all test suites| +✓|$)/;
  expect(output.split('\n').filter((line) => !result.test(line))).toEqual([]);
});
