import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE } from '../sharedConfig';

function builtFilesWith(name: string, text: string): string[] {
  const dist = join(WORKSPACE, 'packages', name, 'dist');
  const files = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.(js|ts|css)$/.test(file),
  );
  expect(files).not.toEqual([]);
  return files.filter((file) => readFileSync(join(dist, file), 'utf8').includes(text));
}

for (const name of ['klondike-core', 'klondike-react']) {
  test(`no file of ${name} names the folder in which it was built`, () => {
    expect(builtFilesWith(name, join(WORKSPACE, 'packages'))).toEqual([]);
  });

  // esbuild names each module that it bundles in a comment.
  test(`${name} bundles no library, whose licence it would have to carry`, () => {
    expect(builtFilesWith(name, 'node_modules/')).toEqual([]);
  });
}

test('klondike-react carries the notice of its court pictures', () => {
  const read = (file: string) => readFileSync(join(WORKSPACE, file), 'utf8');
  expect(read('packages/klondike-react/dist/NOTICE.md')).toBe(read('NOTICE.md'));
});
