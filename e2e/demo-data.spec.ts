import { expect, type Page } from '@playwright/test';
import { triPeaks } from 'klondike-core';
import { readFile, writeFile } from 'node:fs/promises';
import {
  dealName,
  draw,
  expectAccessible,
  expectGame,
  link,
  moves,
  open,
  ready,
  runAction,
  startOwnGame,
  table,
  test,
  winTriPeaks,
} from './demoDriver';

type Picked = string | { name: string; mimeType: string; buffer: Buffer };

const dialog = (page: Page) => page.locator('.site-data');
const question = (page: Page) => page.getByRole('alertdialog');
const status = (page: Page) => dialog(page).getByRole('status');
const alert = (page: Page) => dialog(page).getByRole('alert');
const action = (page: Page, name: string) => dialog(page).getByRole('button', { name });
const answer = (page: Page, name: string) => question(page).getByRole('button', { name });
const stored = (page: Page) => page.evaluate(() => ({ ...localStorage, ...sessionStorage }));
const fileOf = (text: string): Picked => ({
  name: 'backup.json',
  mimeType: 'application/json',
  buffer: Buffer.from(text),
});

async function openData(page: Page) {
  await page.locator('.site-switch').click();
  await page.locator('.site-menu-data').click();
}

async function backUp(page: Page) {
  const started = page.waitForEvent('download');
  await action(page, 'Back up').click();
  return started;
}

async function pick(page: Page, file: Picked, label = 'Restore') {
  const chooser = page.waitForEvent('filechooser');
  await action(page, label).click();
  await (await chooser).setFiles(file);
}

async function restore(page: Page, file: Picked) {
  await pick(page, file);
  await answer(page, 'Restore').click();
}

async function erase(page: Page) {
  await action(page, 'Erase').click();
  await answer(page, 'Erase').click();
  await expect(status(page)).toContainText('Data erased');
}

async function chooseTheme(page: Page, name: string) {
  await runAction(page, 'Settings');
  await page.getByRole('radio', { name }).check();
  await page.keyboard.press('Escape');
}

test.use({ timezoneId: 'Pacific/Auckland' });

test('a backup brings back every game and the theme after Erase, with no reload', async ({
  page,
}) => {
  // In UTC it is still the 4th.
  await page.clock.setFixedTime('2026-03-05T09:00:00+13:00');
  await open(page, '/?game=bakers-game');
  await chooseTheme(page, 'Wine');
  await open(page, '/?game=pyramid');
  await draw(page, 2);
  const own = await startOwnGame(page);
  await page.getByRole('button', { name: 'My data' }).click();
  const download = await backUp(page);
  expect(download.suggestedFilename()).toBe('solitaire-2026-03-05.json');
  await expect(status(page)).toHaveText('Backup made solitaire-2026-03-05.json');
  const file = await download.path();
  const { games } = JSON.parse(await readFile(file, 'utf8'));
  expect(Object.keys(games).sort()).toEqual(['bakersGame', 'klondike', 'pyramid']);

  for (let round = 0; round < 2; round++) {
    await erase(page);
    await expect(moves(page)).toHaveText('0');
    await expect(dealName(page)).not.toHaveText(own);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'felt');
    expect(JSON.stringify(await stored(page))).not.toMatch(/wine|solitaire-site:/);

    await restore(page, file);
    await expect(status(page)).toContainText('Backup restored');
    await expectGame(page, own, 3);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'wine');
  }
  await action(page, 'Close').click();
  await draw(page, 1);
  await link(page, 'Pyramid').click();
  await expect(table(page)).toHaveAttribute('data-game', 'pyramid');
  await expect(moves(page)).toHaveText('2');
});

test('Erase reaches a table in another tab, and lasts', async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, '/?game=pyramid');
  await draw(other, 2);
  await startOwnGame(page);
  await chooseTheme(page, 'Wine');
  await expect(table(other)).toHaveAttribute('data-theme', 'wine');
  await openData(page);
  await erase(page);
  for (const tab of [other, page]) {
    await expect(moves(tab)).toHaveText('0');
    await expect(table(tab)).toHaveAttribute('data-theme', 'felt');
    await open(tab, tab.url());
    await expect(moves(tab)).toHaveText('0');
    await expect(table(tab)).toHaveAttribute('data-theme', 'felt');
  }
});

for (const [mode, start] of [
  ['bots', 'Deal'],
  ['Across tabs', 'Open a room'],
]) {
  test(`Erase ends this tab's Crown Rush match (${mode})`, async ({ page }) => {
    const matches = () => page.evaluate(() => sessionStorage.length);
    await page.goto('/?game=crown-rush');
    await page.getByRole('radio', { name: mode }).check();
    await page.getByRole('button', { name: start }).click();
    await expect.poll(matches).toBe(1);
    await openData(page);
    await erase(page);
    await action(page, 'Close').click();
    await expect(page.getByRole('radio', { name: mode })).toBeVisible();
    await expect(page).toHaveURL('/?game=crown-rush');
    expect(await matches()).toBe(0);
  });
}

test('by keyboard, a question starts on Cancel and the focus finds its way back', async ({
  page,
}) => {
  const own = await startOwnGame(page);
  await page.locator('.site-switch').press('Enter');
  await page.getByRole('button', { name: 'Back up, restore or erase' }).press('Enter');
  await expect(action(page, 'Back up')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  for (const key of ['Enter', 'Escape']) {
    await page.keyboard.press('Enter');
    await expect(question(page)).toHaveAccessibleDescription(/can’t be undone/);
    await expect(answer(page, 'Cancel')).toBeFocused();
    await page.keyboard.press(key);
    await expect(page.locator('[role=alertdialog]')).toHaveCount(0);
    await expect(action(page, 'Erase')).toBeFocused();
    await expectGame(page, own, 3);
  }
  for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(status(page)).toContainText('Data erased');
  await expect(action(page, 'Erase')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.locator('.site-switch')).toBeFocused();
});

test('a faulty or cancelled Restore changes nothing, and a fault is named', async ({
  page,
}, testInfo) => {
  await startOwnGame(page);
  await openData(page);
  const text = await readFile(await (await backUp(page)).path(), 'utf8');
  await erase(page);
  await ready(page);
  const before = await stored(page);

  await pick(page, fileOf(text));
  await expect(question(page)).toContainText('backup.json');
  await answer(page, 'Cancel').click();
  for (const [faulty, cause] of [
    ['{"name":"other"}', 'isn’t a solitaire backup'],
    [text.slice(0, -40), 'is damaged'],
    [JSON.stringify({ ...JSON.parse(text), version: 99 }), 'newer version'],
  ]) {
    await restore(page, fileOf(faulty));
    await expect(alert(page)).toContainText(new RegExp(`^Nothing was restored .*${cause}`));
  }

  await page.evaluate(() => {
    Blob.prototype.text = () => Promise.reject(new DOMException('Gone', 'NotReadableError'));
  });
  await restore(page, fileOf(text));
  await expect(alert(page)).toContainText('The file couldn’t be read');
  // No file can be read by now, so only its size can have refused this one.
  const large = testInfo.outputPath('large.json');
  await writeFile(large, text.padEnd(5_000_001));
  await pick(page, large);
  await expect(alert(page)).toContainText('larger than 5 MB');
  expect(await stored(page)).toEqual(before);
});

test('storage that is full or blocked is named as the cause', async ({ page }) => {
  await startOwnGame(page);
  await openData(page);
  const file = await (await backUp(page)).path();
  await erase(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await restore(page, file);
  await expect(alert(page)).toContainText(/^Nothing was restored .* full or blocked/);

  await page.evaluate(() => {
    Storage.prototype.getItem = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await action(page, 'Back up').click();
  await expect(alert(page)).toContainText(/^No backup was made .* couldn’t be read/);
  await action(page, 'Erase').click();
  await answer(page, 'Erase').click();
  await expect(alert(page)).toContainText('Some data may remain');
});

for (const [locale, restoreLabel, eraseLabel, cause] of [
  ['en', 'Restore', 'Erase', 'isn’t a solitaire backup'],
  ['de', 'Wiederherstellen', 'Löschen', 'keine Solitär-Sicherung'],
  ['es', 'Restaurar', 'Borrar', 'no es una copia'],
  ['fr', 'Restaurer', 'Effacer', 'n’est pas une sauvegarde'],
]) {
  test.describe(`on a small phone in ${locale}`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test('the dialogs are in that language, fit, and pass axe', async ({ page }) => {
      await open(page, '/');
      await openData(page);
      await pick(page, fileOf('[]'), restoreLabel);
      await expect(answer(page, restoreLabel)).toBeInViewport({ ratio: 1 });
      await answer(page, restoreLabel).click();
      await expect(alert(page)).toContainText(cause);
      await expect(alert(page)).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
      await action(page, eraseLabel).click();
      await expect(answer(page, eraseLabel)).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
    });
  });
}

test.describe('persistent storage', () => {
  async function win(page: Page, date: string) {
    await open(page, `/?game=tripeaks&deal=${triPeaks.dailyDeal(date)}`);
    await winTriPeaks(page, triPeaks.dailyDeal(date));
    await expect(table(page).getByRole('button', { name: 'Share' })).toBeVisible();
  }

  test('is asked for at the first win, and not again after a refusal', async ({ page }) => {
    let requests = 0;
    await page.exposeFunction('refuse', () => (requests++, false));
    await page.addInitScript('StorageManager.prototype.persist = () => refuse()');
    await startOwnGame(page);
    expect(requests).toBe(0);
    await win(page, '2025-01-01');
    await expect.poll(() => requests).toBe(1);
    await win(page, '2025-01-02');
    expect(requests).toBe(1);
  });

  test('is not missed in a browser that has none', async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.storage);
    await win(page, '2025-01-01');
  });
});
