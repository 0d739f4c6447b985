import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

test('the guide shows Yukon as it ships, and the README gives its length', () => {
  const sample = read('packages/klondike-core/src/games/catalogue/yukon.ts')
    .replace('./api', 'klondike-react')
    .replace(/^\/\*\*.*\n/m, '');
  expect(read('docs/own-solitaire.md')).toContain(sample);
  expect(read('README.md')).toContain(`Yukon takes ${sample.trimEnd().split('\n').length} lines`);
});
