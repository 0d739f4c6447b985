import { expect, type Browser } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Table } from '../table/driver';
import { complaintsOf } from './complaints';
import { tarball, test } from './host';
import { filesIn } from './manual';

/** Plays the manual's `Game.vue`. */
async function playInVue(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  const complaints = complaintsOf(page);
  await page.goto(url);
  const table = new Table(page);
  await table.reaches('playing');
  await expect(table.root.getByRole('button', { name: 'Hint' })).toBeVisible();

  await table.root.press('Space');
  await expect(page.locator('#app > output')).toHaveText('Move 1: waste');

  const undo = table.root.getByRole('button', { name: 'Undo' });
  await expect(undo).toBeVisible();
  await page.getByLabel('Allow undo').uncheck();
  await expect(undo).toHaveCount(0);
  await page.getByLabel('Allow undo').check();
  await undo.click();
  await expect(table.root.locator('[data-card]')).toHaveCount(7);

  expect(complaints).toEqual([]);
  await page.close();
}

test('the Vue recipe works without React, built and in development', async ({ host, browser }) => {
  host.install('vue', tarball('klondike-react'));
  host.write(filesIn('docs/element.md'));

  await test.step('neither React nor its types are installed', () => {
    const installed = readdirSync(join(host.folder, 'node_modules'), {
      recursive: true,
      encoding: 'utf8',
    });
    const folders = installed.map((path) => `node_modules/${path.replaceAll('\\', '/')}`);
    expect(folders).toContain('node_modules/klondike-react');
    expect(folders.filter((path) => /node_modules\/(@types\/)?p?react(-dom)?$/.test(path))).toEqual(
      [],
    );
  });

  await test.step('plain Node can import the element', () => {
    expect(host.run('node onServer.js')).toBe('No globals were added.\n');
  });

  await test.step('the types compile, and the app builds', () => {
    host.run('npm run build');
  });

  await playInVue(browser, await host.serve('node_modules/vite/bin/vite.js preview --port'));
  await playInVue(browser, await host.serve('node_modules/vite/bin/vite.js --port'));
});
