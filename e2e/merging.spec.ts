// The ways of losing or leaking a save that take real storage, tabs or requests to show.
import { expect, type Locator, type Page } from '@playwright/test';
import type { Move } from 'klondike-core';
import { readData } from '#core/saves/format';
import { winningLine } from '#core/saves/testing/records';
import { shortWin } from '#core/testing/shortWins';
import { axe } from './axe';
import {
  MARKER,
  call,
  errorCodes,
  expectOnlyMarkers,
  press,
  read,
  saved,
  storedData,
  storedNames,
  test,
  visit,
  type SaveServer,
} from './savingDriver';

test.use({ reducedMotion: 'reduce' });

const WIN = shortWin();

const play = (page: Page, moves: Move[]) =>
  page.evaluate((moves) => moves.forEach((move) => window.store.getState().play(move)), moves);

const draw = (page: Page, count: number) =>
  page.evaluate((count) => {
    for (let made = 0; made < count; made++) window.store.getState().run('draw');
  }, count);

async function win(page: Page) {
  await call(page, 'newGame', { deal: WIN.deal });
  await play(page, WIN.moves);
}

const flush = async (page: Page) => expect(await call(page, 'flush')).toMatchObject({ ok: true });

const unfinishedMoves = (page: Page) =>
  page.evaluate(() => window.store.getState().unfinishedGames.map(({ moveCount }) => moveCount));

/** Every page of a headless browser is visible, so it is told what a covered tab would be. */
const setVisibility = (page: Page, state: 'hidden' | 'visible') =>
  page.evaluate((state) => {
    Object.defineProperties(document, {
      visibilityState: { value: state, configurable: true },
      hidden: { value: state === 'hidden', configurable: true },
    });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, state);

/** Stops the game's clock in the page's next loads, except for the time that `think` adds. */
const holdClock = (page: Page) =>
  page.addInitScript(() => {
    window.thoughtMs = 0;
    performance.now = () => window.thoughtMs;
  });

/** Time that has passed since the last move is what a table saves as it goes. */
const think = (page: Page, seconds: number) =>
  page.evaluate((seconds) => void (window.thoughtMs += seconds * 1000), seconds);

/** The page misses the news of other tabs' writes, as one does that is frozen. */
const deafen = (page: Page) =>
  page.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );

/** Opens a host whose tables are driven by props, and so have no store that a test could read. */
async function visitHost(page: Page, query: Record<string, string> = {}) {
  await page.goto(`/?${new URLSearchParams({ ...query, host: 'byProps' })}`);
  await page.waitForFunction(() => window.show);
  return page.locator('[data-game]');
}

async function showsMoves(table: Locator, count: number) {
  await expect(table).toHaveAttribute('data-state', 'playing');
  await expect(table.locator('dt:text-is("Moves") + dd')).toHaveText(`${count}`);
}

async function drawByKey(table: Locator, count: number) {
  await expect(table).toHaveAttribute('data-state', 'playing');
  for (let made = 0; made < count; made++) await table.press('Space');
}

const onServer = ({ items }: SaveServer, user: string, name = 'v2-games') =>
  readData(items.get(`klondike:${user}:${name}`)?.text ?? '').value;

/** How far each of a user's games on the server has been played. */
const movesOnServer = (server: SaveServer, user: string) =>
  onServer(server, user)
    .games.flatMap(({ started, moveCount }) => (started ? moveCount : []))
    .sort((a, b) => a - b);

const visitAsAda = (page: Page, { url }: SaveServer, adapter: string, options = {}) =>
  visit(page, { storageKey: 'ada', ...options }, { adapter, server: url });

test.describe('data has one owner', () => {
  for (const adapter of ['http', 'recipe']) {
    test(`with the ${adapter} adapter, nothing of one user's reaches the next one's account`, async ({
      page,
      server,
    }) => {
      const signIn = (storageKey: string) =>
        page.evaluate(
          (storageKey) => window.show({ persistence: window.saves.persistence, storageKey }),
          storageKey,
        );
      // A backup begins by writing all that waits, so no retry is left to come later.
      const writeWhatWaits = (storageKey: string) =>
        page.evaluate(async (storageKey) => {
          const { exportData, persistence } = window.saves;
          await Promise.allSettled([exportData({ persistence, storageKey })]);
        }, storageKey);
      // The first release's manual did not ask a server to check whose key it is given.
      const startSession = (user: string) => adapter === 'http' && (server.controls.user = user);

      await holdClock(page);
      const table = await visitHost(page, { adapter, server: server.url });
      startSession('ada');
      await signIn('ada');
      await drawByKey(table, 3);
      await writeWhatWaits('ada');
      expect(movesOnServer(server, 'ada')).toEqual([3]);
      await think(page, 5);

      const adasAccount = new Map(server.items);
      server.items.clear();
      startSession('bob');
      await signIn('bob');
      await showsMoves(table, 0);
      await drawByKey(table, 1);
      await writeWhatWaits('ada');
      await writeWhatWaits('bob');
      expect([...server.items.keys()]).toEqual(['klondike:bob:v2-games']);
      expect(movesOnServer(server, 'bob')).toEqual([1]);

      server.items.clear();
      for (const [key, item] of adasAccount) server.items.set(key, item);
      startSession('ada');
      await signIn('ada');
      await showsMoves(table, 3);
    });
  }

  test('users with an IndexedDB adapter each keep their own games as the prop changes', async ({
    page,
  }) => {
    const signIn = (user: string) =>
      page.evaluate(
        (user) => window.show({ persistence: window.saves.adapters.indexedDb(user) }),
        user,
      );
    const movesOf = (user: string) =>
      page
        .evaluate(
          (user) => window.saves.adapters.indexedDb(user).getItem('klondike:default:v2-games'),
          user,
        )
        .then((text) => readData(text ?? '').value.games.map(({ moveCount }) => moveCount));

    const table = await visitHost(page);
    await signIn('ada');
    await drawByKey(table, 3);
    await signIn('bob');
    await showsMoves(table, 0);
    await drawByKey(table, 1);
    await signIn('ada');
    await showsMoves(table, 3);
    await drawByKey(table, 1);
    await signIn('bob');
    await showsMoves(table, 1);
    await expect.poll(() => Promise.all(['ada', 'bob'].map(movesOf))).toEqual([[4], [1]]);
  });
});

test.describe('copies merge', () => {
  test('two tables with no props on one page keep in step', async ({ page }) => {
    const tables = await visitHost(page);
    await page.evaluate(() => window.show({}, {}));
    await drawByKey(tables.first(), 20);
    await showsMoves(tables.last(), 20);
    await drawByKey(tables.last(), 1);
    await showsMoves(tables.first(), 21);
    await visit(page);
    expect(await read(page)).toMatchObject({ moveCount: 21, stats: { played: 1 } });
    expect(await unfinishedMoves(page)).toEqual([]);
  });

  test("ten minutes' thought in one tab counts in a win in another", async ({ context }) => {
    const [one, two] = [await context.newPage(), await context.newPage()];
    for (const tab of [one, two]) {
      await holdClock(tab);
      await visit(tab, { deal: WIN.deal });
    }
    await setVisibility(two, 'hidden');
    await play(one, WIN.moves.slice(0, 1));
    // One leap would pass for the machine's sleep, so the page is woken as its timer would wake it.
    for (let seconds = 0; seconds < 600; seconds += 10) {
      await think(one, 10);
      await setVisibility(one, 'visible');
    }
    await setVisibility(one, 'hidden');
    // Another process's write takes a moment to arrive, though less than a player takes.
    await expect.poll(() => storedData(two)).toMatchObject({ games: [{ timeMs: 600_000 }] });
    await setVisibility(two, 'visible');
    await think(two, 1);
    await play(two, WIN.moves.slice(1));
    const stats = { played: 1, won: 1, bestTimeMs: 601_000 };
    for (const tab of [one, two]) await expect.poll(() => read(tab)).toMatchObject({ stats });
  });

  test("a guest's win, game and settings follow them into one account, and no other", async ({
    page,
    server,
    otherDevice,
  }) => {
    await win(await visit(page));
    await call(page, 'newGame', { deal: 24 });
    await draw(page, 20);
    await call(page, 'setSettings', { theme: 'wine' });
    const { position } = await read(page);
    const adopted = {
      position,
      moveCount: 20,
      stats: { played: 2, won: 1 },
      settings: { theme: 'wine' },
    };

    server.controls.user = 'ada';
    await visitAsAda(page, server, 'http', { adoptFrom: 'default' });
    expect(await read(page)).toMatchObject(adopted);
    await flush(page);
    await expectOnlyMarkers(page);
    expect(await read(await visitAsAda(otherDevice, server, 'http'))).toMatchObject(adopted);

    server.controls.user = 'bob';
    const bob = { storageKey: 'bob', adoptFrom: 'default' };
    await flush(await visit(page, bob, { adapter: 'http', server: server.url }));
    const nothing = { moveCount: 0, stats: { played: 0 }, settings: { theme: 'felt' } };
    expect(await read(page)).toMatchObject(nothing);
  });

  test('a win offline is sent when the page is next opened online', async ({
    page,
    context,
    server,
    otherDevice,
  }) => {
    await flush(await visitAsAda(page, server, 'synced'));
    await context.setOffline(true);
    await win(page);
    expect(await call(page, 'flush')).toMatchObject({ ok: false });
    await page.close();
    expect(onServer(server, 'ada').results).toEqual([]);

    await context.setOffline(false);
    const stats = { played: 1, won: 1 };
    const reopened = await visitAsAda(await context.newPage(), server, 'synced');
    expect(await read(reopened)).toMatchObject({ stats });
    await expect.poll(() => onServer(server, 'ada', 'v2-stats').results).toHaveLength(1);
    expect(await read(await visitAsAda(otherDevice, server, 'http'))).toMatchObject({ stats });
  });
});

test.describe('two devices at move 10, of which one reaches 60 offline and the other 11', () => {
  const question = (page: Page, here: number, other: number) =>
    page
      .getByText(`Move ${here}, on this device, or move ${other}?`)
      .filter({ visible: true })
      .first();
  const answer = (page: Page, name: string) => page.getByRole('button', { name });

  async function expectNoViolation(page: Page) {
    expect((await axe(page).include('[data-game]').analyze()).violations).toEqual([]);
  }

  test.beforeEach(async ({ page, context, server, otherDevice }) => {
    await draw(await visitAsAda(page, server, 'synced'), 10);
    await flush(page);
    await visitAsAda(otherDevice, server, 'synced');
    await context.setOffline(true);
    await draw(page, 50);
    await draw(otherDevice, 1);
    await flush(otherDevice);
    await context.setOffline(false);
    await expect(question(page, 60, 11)).toBeVisible();
    await expect.poll(() => movesOnServer(server, 'ada')).toEqual([11, 60]);
  });

  test('play goes on under the question, and the list reaches the game that was passed over', async ({
    page,
    otherDevice,
  }) => {
    await expectNoViolation(page);
    await press(page, 'Space');
    await expect(question(page, 61, 11)).toBeVisible();
    await answer(page, 'Stay at move 61').click();
    await expect(answer(page, 'Go to move 11')).toBeHidden();
    expect((await read(page)).moveCount).toBe(61);

    await press(page, 'Control+k');
    await page.getByRole('option', { name: 'Unfinished games' }).click();
    const row = page.getByRole('dialog', { name: 'Unfinished games' }).getByRole('listitem');
    await expect(row).toContainText('11 moves');
    await expectNoViolation(page);
    await row.getByRole('button', { name: 'Resume' }).click();
    const { position } = await read(otherDevice);
    expect(await read(page)).toMatchObject({ position, moveCount: 11, stats: { played: 1 } });
    expect(await unfinishedMoves(page)).toEqual([61]);
  });

  test('the other is asked too, and going to move 60 keeps move 11', async ({
    page,
    server,
    otherDevice,
  }) => {
    await setVisibility(otherDevice, 'hidden');
    await setVisibility(otherDevice, 'visible');
    await expect(question(otherDevice, 11, 60)).toBeVisible();
    await answer(otherDevice, 'Go to move 60').click();
    const chosen = { position: (await read(page)).position, stats: { played: 1, recent: [] } };
    expect(await read(otherDevice)).toMatchObject(chosen);
    await flush(otherDevice);

    for (const device of [page, otherDevice]) {
      await flush(await visitAsAda(device, server, 'synced'));
      expect(await read(device)).toMatchObject(chosen);
      expect(await unfinishedMoves(device)).toEqual([11]);
      await expect(answer(device, 'Go to move 11')).toBeHidden();
    }
  });
});

test.describe('what is erased stays erased', () => {
  /** Leaves the table with a win, a setting, three moves and some time that is not yet saved. */
  async function playAWhile(page: Page) {
    await win(page);
    await call(page, 'newGame', { deal: 24 });
    await call(page, 'setSettings', { theme: 'wine' });
    await draw(page, 3);
    await flush(page);
    await think(page, 5);
  }

  /** Leaves for a page of the same origin that has no table. */
  const leave = (page: Page) => visitHost(page);

  const signOuts = {
    unmounts: (page: Page) =>
      page.evaluate(() => {
        localStorage.clear();
        window.remount(false);
      }),
    'leaves the page': async (page: Page) => {
      await page.evaluate(() => localStorage.clear());
      await leave(page);
    },
  };

  for (const [how, signOut] of Object.entries(signOuts)) {
    test(`a host clears localStorage and ${how}`, async ({ page }) => {
      await holdClock(page);
      await playAWhile(await visit(page, {}, { host: 'removable' }));
      await signOut(page);
      await leave(page);
      expect(await storedNames(page)).toEqual([]);
    });

    test(`a host clears localStorage and ${how}, with other tabs open`, async ({
      page,
      context,
    }) => {
      const [listening, deaf] = [await context.newPage(), await context.newPage()];
      for (const tab of [page, listening, deaf]) await holdClock(tab);
      await deafen(deaf);
      await playAWhile(await visit(page, {}, { host: 'removable' }));
      for (const tab of [listening, deaf]) {
        expect((await read(await visit(tab))).moveCount).toBe(3);
        await think(tab, 7);
      }
      await signOut(page);
      await expect.poll(() => read(listening)).toMatchObject({ stats: { won: 0 } });
      for (const tab of [deaf, listening]) {
        await expect.poll(() => storedNames(tab)).toEqual([]);
        await setVisibility(tab, 'hidden');
        await setVisibility(tab, 'visible');
        await leave(tab);
        expect(await storedNames(tab)).toEqual([]);
      }
    });
  }

  const erasures = {
    reset: async (page: Page) => expect(await call(page, 'reset')).toMatchObject({ ok: true }),
    eraseData: (page: Page) => page.evaluate(() => window.saves.eraseData()),
  };
  const AFRESH = { moveCount: 0, stats: { played: 0, won: 0 }, settings: { theme: 'felt' } };

  for (const [name, erase] of Object.entries(erasures)) {
    test(`${name} reaches a tab that listens, one that is then hidden and one that moves`, async ({
      page,
      context,
    }) => {
      await holdClock(page);
      await playAWhile(await visit(page));
      const listening = await visit(await context.newPage());
      const [hidden, moving] = [await context.newPage(), await context.newPage()];
      for (const tab of [hidden, moving]) {
        await holdClock(tab);
        await deafen(tab);
        await think(await visit(tab), 7);
      }
      await erase(page);
      await expect.poll(() => read(listening)).toMatchObject(AFRESH);
      for (const tab of [hidden, moving]) {
        await expect.poll(() => storedData(tab, 'v2-settings')).toEqual(MARKER);
        expect((await read(tab)).moveCount).toBe(3);
      }

      await setVisibility(hidden, 'hidden');
      await expectOnlyMarkers(hidden);
      await press(moving, 'Space');
      await expectOnlyMarkers(moving);
      await setVisibility(hidden, 'visible');
      for (const tab of [page, hidden, moving]) {
        await expect.poll(() => read(tab)).toMatchObject(AFRESH);
      }

      await press(moving, 'Space');
      await expect.poll(() => read(page)).toMatchObject({ moveCount: 1, stats: { played: 1 } });
    });
  }

  test('reset on one device holds when another, left open, makes a move', async ({
    page,
    server,
    otherDevice,
  }) => {
    await holdClock(page);
    await playAWhile(await visitAsAda(page, server, 'http'));
    await erasures.reset(await visitAsAda(otherDevice, server, 'http'));
    await press(page, 'Space');
    await expect.poll(() => read(page)).toMatchObject(AFRESH);
    await saved(page);
    for (const name of ['v2-games', 'v2-stats', 'v2-settings']) {
      expect(onServer(server, 'ada', name)).toEqual(MARKER);
    }
    expect(await errorCodes(page)).toEqual([]);
  });
});

test('a table that steps through many deals lets go of their games', async ({ page }) => {
  const table = await visitHost(page, { strict: 'false' });
  const devtools = await page.context().newCDPSession(page);

  // Each deal gets as many moves as a long game has.
  const moveCount = winningLine().moves.length;
  async function heapAfter(first: number, count: number) {
    await page.evaluate(
      ([first, count, moves]) => {
        for (let deal = first; deal < first + count; deal++) {
          // The delay spares the test a write for each move.
          window.show({ deal, saveDelayMs: 60_000 });
          const root = document.querySelector('[data-game]')!;
          for (let made = 0; made < moves; made++) {
            root.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
          }
        }
      },
      [first, count, moveCount],
    );
    await showsMoves(table, moveCount);
    await devtools.send('HeapProfiler.collectGarbage');
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize;
  }

  // Compiled code makes the heap grow at first.
  const before = await heapAfter(1, 10);
  const after = await heapAfter(11, 12);
  // An unfinished game is kept as text. Keeping its positions too takes three times this.
  expect((after - before) / 12).toBeLessThan(40_000);
});
