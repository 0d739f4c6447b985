import { expect, test, type Page } from '@playwright/test';
import { winningLine } from '../packages/klondike-core/src/saves/testing/records';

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

for (const adapter of ['localStorage', 'indexedDb']) {
  test.describe(adapter, () => {
    test.use({ reducedMotion: 'reduce' });

    async function open(page: Page, options = {}) {
      await page.goto(`/?${new URLSearchParams({ adapter, options: JSON.stringify(options) })}`);
      await ready(page);
      return page;
    }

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
