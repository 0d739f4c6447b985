import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minifyCss } from '../../tooling/build/css';
import { WORKSPACE } from '../sharedConfig';

const PACKAGE = join(WORKSPACE, 'packages/klondike-react');

// The custom element adopts its own sheet, which has no use outside its shadow root.
const ELEMENT_SHEET = 'element/element.css';

test('styles.css holds every stylesheet of the components', async () => {
  const exported = readFileSync(join(PACKAGE, 'dist/styles.css'), 'utf8');
  const files = readdirSync(join(PACKAGE, 'src'), { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.css') && !file.includes('stories') && file !== ELEMENT_SHEET,
  );
  expect(files).not.toEqual([]);
  for (const file of files) {
    expect.soft(exported.includes(await minifyCss(join(PACKAGE, 'src', file))), file).toBe(true);
  }
});
