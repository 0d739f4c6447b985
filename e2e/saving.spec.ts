import { expect, type Page } from '@playwright/test';
import { RANKS } from '#core/cards/card';
import { winningLine } from '#core/saves/testing/records';
import {
  httpRecipeUrl,
  startSaveServer,
} from '../packages/klondike-react/src/persistence/testing/saveServer';
import { test } from './seededTest';

test.use({ reducedMotion: 'reduce' });

const read = (page: Page) =>
  page.evaluate(() => {
    const { position, moveCount, timeMs, stats, settings, saveState } = window.store.getState();
    return { position, moveCount, timeMs, stats, settings, saveState };
  });

const ready = (page: Page) =>
  expect(page.locator('[data-game]')).toHaveAttribute('data-state', /playing|won/);

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.locator('[data-game]').press(key);
}

async function visit(page: Page, options = {}, adapter = 'localStorage') {
  await page.goto(`/?${new URLSearchParams({ adapter, options: JSON.stringify(options) })}`);
  await ready(page);
  return page;
}

const saved = (page: Page) => expect.poll(() => read(page)).toMatchObject({ saveState: 'saved' });

/** Calls one of the store's functions. */
const call = (page: Page, name: string, argument?: unknown) =>
  page.evaluate(([name, argument]) => window.store.getState()[name](argument), [name, argument]);

const errorCodes = (page: Page) =>
  page.evaluate(() =>
    window.events.flatMap(({ type, detail }) => (type === 'error' ? detail.code : [])),
  );

const storedNames = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).map((key) => key.replace('klondike:default:', '')));

for (const adapter of ['localStorage', 'indexedDb']) {
  test.describe(adapter, () => {
    const open = (page: Page, options = {}) => visit(page, options, adapter);

    test('a reload finds the same position, time, undo history and settings', async ({ page }) => {
      await open(page);
      await press(page, 'Space');
      const afterOne = await read(page);
      await expect.poll(async () => (await read(page)).timeMs).toBeGreaterThanOrEqual(1000);
      await press(page, 'Space', 'Space', 'u', 't');
      await expect.poll(() => read(page)).toMatchObject({ saveState: 'saved' });
      const { timeMs, ...before } = await read(page);

      await page.reload();
      await ready(page);
      expect(await read(page)).toMatchObject({
        ...before,
        moveCount: 2,
        settings: { clock: false },
      });
      expect((await read(page)).timeMs).toBeGreaterThanOrEqual(Math.floor(timeMs / 1000) * 1000);
      await press(page, 'r');
      expect((await read(page)).moveCount).toBe(3);
      await press(page, 'u', 'u');
      expect((await read(page)).position).toEqual(afterOne.position);
      const keys = await page.evaluate(() => localStorage.length);
      expect(keys).toBe(adapter === 'localStorage' ? 3 : 0);
    });

    test("two tabs take up each other's moves, and closing one loses none", async ({ context }) => {
      const one = await open(await context.newPage());
      const two = await open(await context.newPage());
      await press(one, 'Space', 'Space');
      const { position } = await read(one);
      await expect.poll(() => read(two)).toMatchObject({ position, moveCount: 2 });
      await press(two, 'Space');
      await expect.poll(() => read(one)).toMatchObject({ moveCount: 3, stats: { played: 1 } });
      await one.close({ runBeforeUnload: true });
      await two.reload();
      await ready(two);
      expect((await read(two)).moveCount).toBe(3);
    });

    test('three quick moves survive closing the tab at once', async ({ context }) => {
      const opener = await visit(await context.newPage(), { persistence: null });
      for (const moveCount of [3, 6, 9]) {
        // A script may only close a window that a script has opened.
        const opened = opener.waitForEvent('popup');
        await opener.evaluate((adapter) => void window.open(`/?adapter=${adapter}`), adapter);
        const page = await opened;
        await ready(page);
        const closed = page.waitForEvent('close');
        await page.evaluate(() => {
          for (let draws = 0; draws < 3; draws++) window.store.getState().run('draw');
          window.close();
        });
        await closed;
        const next = await open(await context.newPage());
        expect(await read(next)).toMatchObject({ moveCount, stats: { played: 1 } });
        await next.close();
      }
    });

    test('after a write from a clock a year ahead, two tabs agree on the later game', async ({
      context,
    }) => {
      const wrong = await context.newPage();
      await wrong.addInitScript(() => {
        const { now } = Date;
        Date.now = () => now() + 365 * 86_400_000;
      });
      await press(await open(wrong), 'Space');
      await saved(wrong);
      await wrong.close();
      const tabs = [await open(await context.newPage()), await open(await context.newPage())];
      await call(tabs[0], 'newGame', { deal: 5 });
      await call(tabs[1], 'newGame', { deal: 6 });
      const { position } = await read(tabs[1]);
      for (const tab of tabs) {
        await expect.poll(() => read(tab)).toMatchObject({ position, saveState: 'saved' });
      }
    });

    test('wins in two tabs at once all count', async ({ context }) => {
      const { deal, moves } = winningLine();
      // Separate slots, so that neither takes up the other's game; the statistics are shared.
      const tabs = [
        await open(await context.newPage(), { deal }),
        await open(await context.newPage()),
      ];
      const winFiveTimes = async ({ deal, moves }) => {
        const game = window.store.getState();
        for (let round = 0; round < 5; round++) {
          game.newGame({ deal });
          for (const move of moves) game.play(move);
          await new Promise((resolve) => setTimeout(resolve));
        }
      };
      await Promise.all(tabs.map((tab) => tab.evaluate(winFiveTimes, { deal, moves })));
      const counted = { stats: { played: 10, won: 10 }, saveState: 'saved' };
      for (const tab of tabs) await expect.poll(() => read(tab)).toMatchObject(counted);
      await tabs[0].reload();
      await ready(tabs[0]);
      expect(await read(tabs[0])).toMatchObject(counted);
    });
  });
}

test('a win survives a reload while another tab holds the locks', async ({ page, context }) => {
  const { deal, moves } = winningLine();
  const holder = await context.newPage();
  await holder.goto(`/?options=${JSON.stringify({ persistence: null })}`);
  await holder.evaluate(async (deal) => {
    for (const name of [`deal-${deal}`, 'stats']) {
      await new Promise((held) => {
        void navigator.locks.request(`klondike:default:${name}`, () => new Promise(() => held(0)));
      });
    }
  }, deal);

  await page.goto(`/?options=${JSON.stringify({ deal })}`);
  await ready(page);
  const storedKeys = await page.evaluate((moves) => {
    for (const move of moves) window.store.getState().play(move);
    return localStorage.length;
  }, moves);
  expect(storedKeys).toBe(0);
  await page.reload();
  await expect(page.locator('[data-game]')).toHaveAttribute('data-state', 'won');
  expect(await read(page)).toMatchObject({ stats: { played: 1, won: 1 }, saveState: 'saved' });
});

test("yesterday's daily game is offered after midnight, and is not counted as lost", async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-27T23:59:00Z');
  await press(await visit(page, { deal: 'daily' }), 'Space', 'Space');
  await saved(page);
  const { position } = await read(page);
  await page.clock.setFixedTime('2026-12-28T00:01:00Z');
  await page.reload();
  await expect(page.getByRole('button', { name: "Play today's deal" })).toBeVisible();
  await page.getByRole('button', { name: /^Finish/ }).click();
  expect(await read(page)).toMatchObject({ position, stats: { played: 1, recent: [] } });
});

test('a day has one save, from a link that names the draw and from the plain table', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-27T12:00:00Z');
  await call(await visit(page, { deal: 24, draw: 1 }), 'run', 'daily');
  await press(page, 'Space');
  await saved(page);
  await call(await visit(page), 'run', 'daily');
  expect((await read(page)).moveCount).toBe(1);
  await saved(page);
  expect((await storedNames(page)).sort()).toEqual(['daily-2026-12-27-1', 'game', 'stats']);
});

test('a layout whose 36 stock cards were turned over survives a reload', async ({ page }) => {
  const stock = [...'SHD'].flatMap((suit) => RANKS.slice(0, 12).map((rank) => rank + suit));
  const tableau = [['KS'], ['KH'], ['KD'], RANKS.map((rank) => `${rank}C`), [], [], []];
  await visit(page, { layout: { stock, tableau } });
  await page.evaluate(() => {
    for (let draws = 0; draws < 38; draws++) window.store.getState().run('draw');
  });
  const { position } = await read(page);
  await page.reload();
  await ready(page);
  expect(await read(page)).toMatchObject({ position, moveCount: 38 });
  expect(await errorCodes(page)).toEqual([]);
});

for (const event of ['visibilitychange', 'pageshow']) {
  test(`a page that missed the storage events catches up at ${event}`, async ({ context }) => {
    const deaf = await context.newPage();
    await deaf.addInitScript(() =>
      addEventListener('storage', (event) => event.stopImmediatePropagation()),
    );
    await press(await visit(deaf), 'Space');
    await saved(deaf);
    const other = await visit(await context.newPage());
    await press(other, 'Space', 'Space', 'Space');
    await expect
      .poll(() => deaf.evaluate(() => JSON.parse(localStorage['klondike:default:game']).moveCount))
      .toBe(4);
    expect((await read(deaf)).moveCount).toBe(1);
    await deaf.evaluate(
      (type) => document.dispatchEvent(new Event(type, { bubbles: true })),
      event,
    );
    await press(deaf, 'Space');
    await expect.poll(() => read(other)).toMatchObject({ moveCount: 5 });
  });
}

test("reset clears 3 MB of junk under the game's key, and saving resumes", async ({ page }) => {
  await visit(page, { persistence: null });
  await page.evaluate(() => localStorage.setItem('klondike:default:game', 'x'.repeat(3_000_000)));
  await visit(page);
  await expect.poll(() => read(page)).toMatchObject({ saveState: 'failed' });
  await call(page, 'reset');
  await press(page, 'Space');
  await saved(page);
  await visit(page);
  expect([(await read(page)).moveCount, await errorCodes(page)]).toEqual([1, []]);
});

test('with the storage full, every game is kept in memory until there is room', async ({
  page,
}) => {
  await visit(page, { persistence: null });
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // It does not fit, so the next piece is half the size.
      }
    }
  });
  await page.clock.setFixedTime('2026-12-27T12:00:00Z');
  await press(await visit(page), 'Space', 'Space');
  await call(page, 'run', 'daily');
  await press(page, 'Space', 'n');
  await expect.poll(() => read(page)).toMatchObject({ moveCount: 2, saveState: 'failed' });
  await page.evaluate(() => localStorage.removeItem('filler'));
  await call(page, 'flush');
  await saved(page);
  expect((await read(await visit(page))).moveCount).toBe(2);
  expect((await read(await visit(page, { deal: 'daily' }))).moveCount).toBe(1);
});

test('untouched links store nothing, and reset erases the played ones', async ({ page }) => {
  await visit(page, { deal: 1 });
  const openLinks = ([count, isPlayed]) => {
    const { openGame, run, flush } = window.store.getState();
    for (let deal = 1; deal <= count; deal++) {
      openGame({ type: 'deal', deal });
      if (isPlayed) run('draw');
    }
    return flush();
  };
  await page.evaluate(openLinks, [2000, false]);
  expect(await storedNames(page)).toEqual([]);
  await page.evaluate(openLinks, [20, true]);
  expect(await storedNames(page)).toHaveLength(21);
  await call(await visit(page, { deal: 24 }), 'reset');
  expect(await storedNames(page)).toEqual([]);
});

test.describe("IndexedDB's connection", () => {
  async function expectSavingToGoOn(page: Page) {
    await press(page, 'Space');
    await saved(page);
    expect(await errorCodes(page)).toEqual([]);
    expect((await read(await visit(page, {}, 'indexedDb'))).moveCount).toBe(2);
  }

  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...details) {
        window.connection = this;
        return transaction.apply(this, details);
      };
    });
    await press(await visit(page, {}, 'indexedDb'), 'Space');
    await saved(page);
  });

  test('is opened again after it has closed', async ({ page }) => {
    await page.evaluate(() => window.connection.close());
    await expectSavingToGoOn(page);
  });

  test('lets the host delete the database, and then makes a new one', async ({ page }) => {
    const outcome = await page.evaluate(
      () =>
        new Promise((resolve) => {
          const request = indexedDB.deleteDatabase('klondike-react');
          request.onsuccess = request.onblocked = ({ type }) => resolve(type);
        }),
    );
    expect(outcome).toBe('success');
    await expectSavingToGoOn(page);
  });
});

test('IndexedDB saves in a browser that has no localStorage', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { value: null }));
  await press(await visit(page, {}, 'indexedDb'), 'Space');
  await saved(page);
  await visit(page, {}, 'indexedDb');
  expect([(await read(page)).moveCount, await errorCodes(page)]).toEqual([1, []]);
});

test("the manual's HTTP adapter sends its cookie to another origin, and fails without it", async ({
  page,
  context,
}) => {
  const server = await startSaveServer();
  try {
    Object.assign(server.controls, { cookie: 'session=ada', weakensEtags: true });
    const url = server.url.replace('127.0.0.1', 'localhost');
    await visit(page, { persistence: null });
    const append = () =>
      page.evaluate(
        async ([recipe, url]) => {
          const adapter = (await import(recipe)).createHttpAdapter(url);
          for (const word of ['a', 'b']) await adapter.update('key', (old) => (old ?? '') + word);
          return adapter.getItem('key');
        },
        [httpRecipeUrl(), url],
      );
    await expect(append()).rejects.toThrow('GET key answered with a redirect');
    await context.addCookies([{ name: 'session', value: 'ada', url: new URL(url).origin }]);
    expect(await append()).toBe('ab');
  } finally {
    server.stop();
  }
});
