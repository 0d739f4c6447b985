import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE } from '../sharedConfig';

for (const name of ['klondike-core', 'klondike-react']) {
  test(`no file of ${name} names the folder in which it was built`, () => {
    const dist = join(WORKSPACE, 'packages', name, 'dist');
    const files = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((file) =>
      /\.(js|ts|css)$/.test(file),
    );
    expect(files).not.toEqual([]);
    const folder = join(WORKSPACE, 'packages');
    expect(files.filter((file) => readFileSync(join(dist, file), 'utf8').includes(folder))).toEqual(
      [],
    );
  });
}
