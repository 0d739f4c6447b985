// What the first release promised to hosts. Every expectation here was first seen to hold on it.
import { expect, type Locator, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { chromiumLaunchOptions } from '../../tooling/chromium';
import { test as base } from '../seededTest';
import { harnessPort } from '../servers';
import { Host, tarball } from './host';

const readJson = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

const ANSWERS = readJson('hosts/release/answers.json');

let host: Host;
let url: string;

/** `logs` is what the host has told the console. An error or a warning fails the test. */
const test = base.extend<{ logs: string[] }>({
  logs: [
    async ({ page }, use) => {
      const logs: string[] = [];
      const complaints: string[] = [];
      page.on('pageerror', (error) => complaints.push(String(error)));
      page.on('console', (message) =>
        (/error|warning/.test(message.type()) ? complaints : logs).push(message.text()),
      );
      await use(logs);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

// Repainting part of a tile shades its edges a little differently, and a test compares pictures.
test.use({
  launchOptions: {
    ...chromiumLaunchOptions,
    args: [...chromiumLaunchOptions.args!, '--disable-partial-raster'],
  },
});

// One worker runs them all, so the host is installed once.
test.describe.configure({ mode: 'default' });

test.beforeAll('the host compiles and builds', async ({}, { parallelIndex }) => {
  host = new Host(harnessPort + parallelIndex);
  host.install('release', tarball('klondike-core'), tarball('klondike-react'));
  host.run('npm run build');
  url = await host.serve('node_modules/vite/bin/vite.js preview --port');
});
test.afterAll(() => host.remove());

async function open(page: Page, name: string): Promise<Locator> {
  await page.goto(`${url}/?${name}`);
  const table = page.locator('[data-game]').first();
  await expect(table).toHaveAttribute('data-state', 'playing');
  return table;
}

const attributes = (elements: Locator, name: string) =>
  elements.evaluateAll((all, name) => all.map((it) => it.getAttribute(name)).sort(), name);

test('core gives the same answers', async ({ page }) => {
  await page.goto(`${url}/?Core`);
  expect(JSON.parse(await page.locator('pre').innerText())).toEqual(ANSWERS);
});

test('the props, events, keymap, messages and DOM attributes work', async ({ page, logs }) => {
  const table = await open(page, 'EveryProp');
  await expect(table).toBeFocused();
  await expect(table).toHaveRole('application');
  await expect(table).toHaveAttribute('data-game', 'klondike');
  await expect(table).toHaveAttribute('data-theme', 'felt');
  await expect(table).toHaveAttribute('lang', 'fr');
  await expect(table).toContainClass('branded');
  await expect(table).toHaveCSS('height', '640px');
  expect(await attributes(table.locator('[data-pile]'), 'data-pile')).toEqual(
    ANSWERS.klondike.piles.split(' '),
  );
  await expect(table.locator('[data-card]')).toHaveCount(7);
  await expect(table.getByRole('img', { name: /^8 de trèfle$/ })).toHaveAttribute(
    'data-card',
    '8C',
  );

  await page.keyboard.press('p');
  await expect(table.locator('[aria-live=polite]').last()).toContainText('Il reste 21 cartes');
  await page.keyboard.press('z');
  await expect(table.locator('[data-card]')).toHaveCount(7);
  await page.keyboard.press('?');
  await expect(table.getByRole('status')).toContainText('Indice :');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect.poll(() => logs).toContain('exit true');
  expect(logs.slice(0, 2)).toEqual([
    'deal [24,3]',
    'move [{"from":"stock","to":"waste","count":3},{"draw":3}]',
  ]);
  await expect(table.getByRole('button', { name: 'Nouvelle partie' })).toBeVisible();
});

test('layouts, decks and adapters work, and a game in IndexedDB opens', async ({ page }) => {
  const { storage, opens } = readJson('../../test-data/release-saves.json').saves[0];
  await page.goto(`${url}/?Core`);
  await page.evaluate(async (storage: Record<string, string>) => {
    const request = indexedDB.open('klondike-react');
    request.onupgradeneeded = () => {
      const saves = request.result.createObjectStore('saves');
      for (const [key, text] of Object.entries(storage)) saves.put(text, key);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, storage);

  const pictured = await open(page, 'OtherProps');
  const tables = page.locator('[data-game][data-state=playing]');
  await expect(tables).toHaveCount(4);
  await expect(pictured.locator('[data-card="8C"] img[src$="8C-->"]')).toBeVisible();
  await expect(pictured.getByRole('button')).toHaveCount(0);
  await expect(tables.nth(1)).toHaveAttribute('data-game', 'convergence');
  await expect(tables.nth(1).locator('[data-card="QD"] b')).toHaveText('Q/diamonds/12');
  await expect(tables.last()).toHaveAttribute('data-theme', opens.state.settings.theme);
  const topCard = opens.cards['tableau-7'].split(' ').at(-1);
  await expect(tables.last().locator(`[data-card="${topCard}"]`)).toBeVisible();
});

const ALWAYS = 'actions chooseDeal clock daily finish help hint newGame redo restart rewind';
const STORES = [
  { name: 'KlondikeStore', own: 'draw', options: '{"draw":3}' },
  { name: 'ConvergenceStore', own: 'auto', options: '{"freeCells":5}' },
];

for (const { name, own, options } of STORES) {
  test(`${name}: a host's own chrome reads and drives the game`, async ({ page, logs }) => {
    const table = await open(page, name);
    const call = (method: string) => page.locator(`[data-call=${method}]`).click();
    const expectState = (text: string) => expect(page.locator('nav > output')).toHaveText(text);
    await expect(page.locator('nav').first()).toHaveAttribute('data-first-phase', 'loading');
    expect(await attributes(page.locator('nav > [data-action]'), 'data-action')).toEqual(
      `${ALWAYS} settings statistics undo verdict ${own}`.split(' ').sort(),
    );

    await call('play');
    await expectState('playing 24 false 1 saved felt');
    await call('undo');
    await expectState('playing 24 false 0 saved felt');
    await call('redo');
    await page.getByRole('button', { name: 'Paper' }).click();
    await call('flush');
    await expectState('playing 24 false 1 saved paper');
    await page.reload();
    await expectState('playing 24 false 1 saved paper');

    await call('win');
    await call('finish');
    await expect(table).toHaveAttribute('data-state', 'won');
    await expect(page.locator('nav > data')).toHaveText('1 of 1, and 1');
    expect(logs).toEqual([`win ["string",24,${options},true,true,false]`]);

    await call('restart');
    await expectState('playing 24 false 0 saved paper');
    await call('newGame');
    await expectState('playing 617 false 0 saved paper');
    await page.locator('nav > [data-action=settings]').click();
    await expect(table.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await page.locator('nav > [data-action=daily]').click();
    await expect(page.locator('nav > output')).toHaveText(/^playing \d+ true 0/);
    await call('reset');
    await expect(page.locator('nav > data')).toHaveText('0 of 0, and 0');
  });
}

const COLOURS = 'felt felt-edge surface ink accent on-accent card-face card-edge back back-ink';
const CSS_PROPERTIES: string[][] = [
  ...`${COLOURS} spades hearts diamonds clubs`.split(' ').map((name) => [name, '#f0f']),
  ['radius', '0px'],
  ['card-radius', '0px'],
  ['font', 'monospace'],
];

test('with the stylesheet, each CSS property changes what is drawn', async ({ page }) => {
  const table = await open(page, 'Unstyled');
  await expect(table.locator('style')).toHaveCount(0);
  await table.press('ArrowRight');
  await page.waitForLoadState('networkidle');
  // A match against the last picture also waits until the table has stopped changing.
  let plain = Buffer.of();
  const settle = () =>
    expect
      .poll(async () => plain.equals((plain = await table.screenshot({ animations: 'disabled' }))))
      .toBe(true);
  await settle();
  for (const [name, value] of CSS_PROPERTIES) {
    const style = `[data-game] { --kl-${name}: ${value} }`;
    const changed = await table.screenshot({ style, animations: 'disabled' });
    expect.soft(changed.equals(plain), `--kl-${name} does nothing`).toBe(false);
  }
  expect((await table.screenshot({ animations: 'disabled' })).equals(plain)).toBe(true);
});

test('the card kit works', async ({ page, logs }) => {
  await page.goto(`${url}/?Kit`);
  await page.locator('.local').getByRole('img', { name: /^Ada/ }).first().click();
  await expect(page.locator('.local output')).toHaveText('Ada');
  await expect(page.locator('.remote output')).toHaveText('Wait.');
  await expect(page.locator('.remote').getByRole('img', { name: /^Bob/ })).toHaveCount(2);
  await expect.poll(() => logs).toEqual(expect.arrayContaining(['launch 0', 'done']));
});
