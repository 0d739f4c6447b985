// What the tests of saving and of merging share.
import { expect, type Page } from '@playwright/test';
import { readData } from '#core/saves/format';
import { NO_DATA } from '#core/saves/merge';
import { startSaveServer } from '../packages/klondike-react/src/persistence/testing/saveServer';
import { seedRandom, test as base } from './seededTest';

export type SaveServer = Awaited<ReturnType<typeof startSaveServer>>;

export const test = base.extend<{ server: SaveServer; otherDevice: Page }>({
  async server({}, use) {
    const server = await startSaveServer();
    await use(server);
    server.stop();
  },
  /** A page that shares no storage with the test's own. */
  async otherDevice({ browser }, use) {
    const context = await browser.newContext({ reducedMotion: 'reduce' });
    const page = await context.newPage();
    await seedRandom(page, 100);
    await use(page);
    await context.close();
  },
});

export const read = (page: Page) =>
  page.evaluate(() => {
    const { position, moveCount, timeMs, stats, settings, saveState } = window.store.getState();
    return { position, moveCount, timeMs, stats, settings, saveState };
  });

export const ready = (page: Page) =>
  expect(page.locator('[data-game]')).toHaveAttribute('data-state', /playing|won/);

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.locator('[data-game]').press(key);
}

/** Opens the harness's table with the store's `options`, and the rest of the harness's `query`. */
export async function visit(page: Page, options = {}, query: Record<string, string> = {}) {
  await page.goto(`/?${new URLSearchParams({ ...query, options: JSON.stringify(options) })}`);
  await ready(page);
  return page;
}

export const saved = (page: Page) =>
  expect.poll(() => read(page)).toMatchObject({ saveState: 'saved' });

/** Calls one of the store's functions. */
export const call = (page: Page, name: string, argument?: unknown) =>
  page.evaluate(([name, argument]) => window.store.getState()[name](argument), [name, argument]);

export const errorCodes = (page: Page) =>
  page.evaluate(() =>
    window.events.flatMap(({ type, detail }) => (type === 'error' ? detail.code : [])),
  );

/** The keys in `localStorage`, those of the default player by their names alone. */
export const storedNames = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .map((key) => key.replace('klondike:default:', ''))
      .sort(),
  );

/** What `localStorage` holds under one of the default player's names. */
export async function storedData(page: Page, name = 'v2-games') {
  const text = await page.evaluate((key) => localStorage.getItem(key), `klondike:default:${name}`);
  return text === null ? NO_DATA : readData(text).value;
}

/** An erasure's marker says which data is gone, and holds nothing of the player's. */
export const MARKER = {
  ...NO_DATA,
  origins: expect.any(Array),
  erased: expect.arrayContaining([expect.any(String)]),
};

export async function expectOnlyMarkers(page: Page) {
  const names = ['v2-games', 'v2-settings', 'v2-stats'];
  expect(await storedNames(page)).toEqual(names);
  for (const name of names) expect(await storedData(page, name)).toEqual(MARKER);
}
