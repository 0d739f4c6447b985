import { expect, it } from 'vitest';
import guide from '../../../../docs/card-kit.md?raw';
import rules from './rules.ts?raw';

const sources = import.meta.glob(['./**/*.{ts,tsx}', '!./**/*.test.*'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

it('imports only its own files, the public entry points, React and framer-motion', () => {
  const folder = 'file:///crown-rush/';
  const outside = Object.entries(sources).flatMap(([file, text]) =>
    [...text.matchAll(/(?:from|import)\s*\(?'(.+?)'/g)]
      .map(([, path]) => path)
      .filter((path) => !/^\./.test(path) || !new URL(path, folder + file).href.startsWith(folder)),
  );
  expect(new Set(outside)).toEqual(
    new Set(['klondike-core', 'klondike-react', 'react', 'framer-motion']),
  );
});

it('keeps its rules in one short file that needs only core', () => {
  expect(rules.split('\n').length).toBeLessThan(100);
  expect(rules.match(/from '.+'/g)).toEqual(["from 'klondike-core'"]);
});

it('has the same rules as the guide prints', () => {
  expect(guide).toContain(rules);
});
