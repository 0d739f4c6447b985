import { ESLint } from 'eslint';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { BROWSER_FLOOR } from './browserFloor';
import { minifyCss } from './build/css';

// The first case reads the types of the whole workspace.
vi.setConfig({ testTimeout: 120_000 });

// In CI the parser would otherwise read each file from the disk, and not the text that it is given.
const parserOptions = { disallowAutomaticSingleRunInference: true };
const eslint = new ESLint({
  overrideConfig: { files: ['**/*.{ts,tsx}'], languageOptions: { parserOptions } },
});

const CORE = 'packages/klondike-core/src/index.ts';
const REACT = 'packages/klondike-react/src/index.ts';
const DEMO = 'apps/demo/src/main.tsx';
const WORKER = 'apps/demo/service-worker/sw.ts';
const TABLE_CSS = 'packages/klondike-react/src/table/table.css';
const DEMO_CSS = 'apps/demo/src/site/site.css';

test.each([
  [CORE, 'Promise.try(() => 1);'],
  [CORE, 'new Set([1]).union(new Set([2]));'],
  [REACT, 'document.body.checkVisibility();'],
  [REACT, 'requestIdleCallback(() => {});'],
  [DEMO, 'document.startViewTransition();'],
  [DEMO, "URL.parse('a');"],
  [WORKER, "URL.parse('a');"],
  [TABLE_CSS, 'a { @container (width > 1px) { b { field-sizing: content; } } }'],
  [TABLE_CSS, 'a { color: light-dark(red, blue); }'],
  [DEMO_CSS, '@starting-style { a { opacity: 0; } }'],
])('the linter refuses in %s: %s', async (filePath, code) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([expect.stringMatching(/use-baseline$/)]);
});

test('the manual states the floor that the builds have', () => {
  const version = (name: string) =>
    BROWSER_FLOOR.find((it) => it.startsWith(name)).slice(name.length);
  expect([version('edge'), version('ios')]).toEqual([version('chrome'), version('safari')]);
  expect(readFileSync('docs/installing.md', 'utf8')).toContain(
    `Chrome and Edge ${version('chrome')}, Firefox ${version('firefox')} and Safari ${version('safari')}`,
  );
});

test('the build adds the prefixes that the linter counts on, and leaves no nesting', async () => {
  const css = await minifyCss(TABLE_CSS);
  expect(css).toContain('-webkit-user-select');
  expect(css).toContain('-webkit-print-color-adjust');
  expect(css).not.toMatch(/\.[\w-]+\)?\{[^{}]*\{/);
});
