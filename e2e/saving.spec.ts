import { expect, type Page } from '@playwright/test';
import { RANKS } from '#core/cards/card';
import { readData } from '#core/saves/format';
import { shortWin } from '#core/testing/shortWins';
import {
  call,
  errorCodes,
  expectOnlyMarkers,
  press,
  read,
  ready,
  saved,
  storedData,
  storedNames,
  test,
  visit,
} from './savingDriver';

test.use({ reducedMotion: 'reduce' });

const storedSlots = async (page: Page) =>
  (await storedData(page)).games.map(({ slot }) => slot).sort();

for (const adapter of ['localStorage', 'indexedDb']) {
  test.describe(adapter, () => {
    const open = (page: Page, options = {}) => visit(page, options, { adapter });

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
      // The statistics hold results, and no game has ended.
      const names = adapter === 'localStorage' ? ['v2-games', 'v2-settings'] : [];
      expect(await storedNames(page)).toEqual(names);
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
      for (const [at, dealer] of tabs.entries()) {
        await call(dealer, 'newGame', { deal: 5 + at });
        const { position } = await read(dealer);
        for (const tab of tabs) {
          await expect.poll(() => read(tab)).toMatchObject({ position, saveState: 'saved' });
        }
      }
      // Neither of two deals at once is the later, but the tabs still settle on one.
      await Promise.all(tabs.map((tab, at) => call(tab, 'newGame', { deal: 7 + at })));
      const dealIn = (tab: Page) => tab.evaluate(() => window.store.getState().deal);
      await expect.poll(async () => `${await Promise.all(tabs.map(dealIn))}`).toMatch(/7,7|8,8/);
    });

    test('wins in two tabs at once all count', async ({ context }) => {
      const { deal, moves } = shortWin();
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

test('a win is stored before its last move returns, and survives a reload', async ({ page }) => {
  const { deal, moves } = shortWin();
  await visit(page, { deal });
  const stats = await page.evaluate((moves) => {
    for (const move of moves) window.store.getState().play(move);
    return localStorage.getItem('klondike:default:v2-stats');
  }, moves);
  expect(readData(stats ?? '').value.results).toMatchObject([{ won: true }]);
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
  expect(await storedSlots(page)).toEqual(['daily-2026-12-27-1', 'game']);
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
    await expect.poll(() => storedData(deaf)).toMatchObject({ games: [{ moveCount: 4 }] });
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
  await page.evaluate(() =>
    localStorage.setItem('klondike:default:v2-games', 'x'.repeat(3_000_000)),
  );
  await visit(page);
  await expect.poll(() => read(page)).toMatchObject({ saveState: 'failed' });
  await call(page, 'reset');
  await press(page, 'Space');
  await saved(page);
  await visit(page);
  expect([(await read(page)).moveCount, await errorCodes(page)]).toEqual([1, []]);
});

test("3 MB of junk under version 1's key does not stop saving, and reset clears it", async ({
  page,
}) => {
  await visit(page, { persistence: null });
  await page.evaluate(() => localStorage.setItem('klondike:default:game', 'x'.repeat(3_000_000)));
  await press(await visit(page), 'Space');
  await saved(page);
  expect((await read(await visit(page))).moveCount).toBe(1);
  expect(await call(page, 'reset')).toMatchObject({ ok: true });
  await expectOnlyMarkers(page);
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
  expect(await storedSlots(page)).toHaveLength(20);
  await call(await visit(page, { deal: 24 }), 'reset');
  await expectOnlyMarkers(page);
});

test.describe("IndexedDB's connection", () => {
  async function expectSavingToGoOn(page: Page) {
    await press(page, 'Space');
    await saved(page);
    expect(await errorCodes(page)).toEqual([]);
    expect((await read(await visit(page, {}, { adapter: 'indexedDb' }))).moveCount).toBe(2);
  }

  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...details) {
        window.connection = this;
        return transaction.apply(this, details);
      };
    });
    await press(await visit(page, {}, { adapter: 'indexedDb' }), 'Space');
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
  await press(await visit(page, {}, { adapter: 'indexedDb' }), 'Space');
  await saved(page);
  await visit(page, {}, { adapter: 'indexedDb' });
  expect([(await read(page)).moveCount, await errorCodes(page)]).toEqual([1, []]);
});

test('the HTTP adapter sends its cookie to another origin, and fails without it', async ({
  page,
  context,
  server,
}) => {
  Object.assign(server.controls, { cookie: 'session=ada', user: 'ada', weakensEtags: true });
  const url = server.url.replace('127.0.0.1', 'localhost');
  const key = 'klondike:ada:v2-games';
  await visit(page, { persistence: null });
  const append = () =>
    page.evaluate(
      async ([url, key]) => {
        const adapter = window.saves.adapters.http(url);
        for (const word of ['a', 'b']) await adapter.update(key, (old) => (old ?? '') + word);
        return adapter.getItem(key);
      },
      [url, key],
    );
  await expect(append()).rejects.toThrow(`GET ${key} answered with a redirect`);
  await context.addCookies([{ name: 'session', value: 'ada', url: new URL(url).origin }]);
  expect(await append()).toBe('ab');
});
