// Each game is won whole once, and so is each input. The other pairs make each kind of move.
import { expect } from '@playwright/test';
import {
  convergence,
  freeCell,
  klondike,
  pyramid,
  spider,
  triPeaks,
  type Move,
} from 'klondike-core';
import { shortWin } from '#core/testing/shortWins';
import { Listener } from './byEar';
import { test } from './driver';
import { followEachKind, makeEachKind } from './eachKind';
import { convergenceWin, knownWin, winFrom } from './games';

// Cards that need not be waited for keep a whole game short. Glides have tests of their own.
const props = { reducedMotion: true, autoFocus: true };
const SUITS = ['Spades', 'Hearts', 'Diamonds', 'Clubs'];

function spokenName(pile: string, column: string) {
  const [kind, number] = pile.split('-');
  if (kind === 'tableau') return `${column} ${number}`;
  if (kind === 'cell') return `Cell ${number}`;
  return kind === 'waste' ? 'Waste' : `${SUITS[Number(number) - 1]} ${kind}`;
}

const byKeys = (listener: Listener, column: string) => async (move: Move) => {
  const { from, to, count } = move;
  if (from === 'stock' || to === 'stock') await listener.press('Space');
  else await listener.carry(spokenName(from, column), spokenName(to, column), count);
};

test('Klondike is won by dragging', async ({ table }) => {
  const { deal, draw, moves } = shortWin(3);
  await table.open({ options: { deal, draw }, props });
  await table.playOut(moves, table.drag);
  expect(await table.eventsOf('win')).toMatchObject([{ detail: { deal, options: { draw } } }]);
});

test('Klondike takes each kind of move by clicking', async ({ table }) => {
  const { deal, draw, moves } = knownWin(1);
  await table.open({ options: { deal, draw }, props });
  await makeEachKind(table, klondike, moves, table.click);
  await expect(table.status()).toContainText('You won in');
});

test('Klondike takes each kind of move by keys and speech alone @element', async ({
  table,
  page,
}) => {
  const { deal, draw, moves } = knownWin(3);
  await table.open({ options: { deal, draw }, props });
  await makeEachKind(table, klondike, moves, byKeys(new Listener(page), 'Pile'));
  await expect(table.spoken()).toContainText('You won in');
  await page.keyboard.press('Enter');
  await table.reaches('playing');
  expect(await table.read('stats')).toMatchObject({ played: 1, won: 1 });
});

test('Klondike takes each kind of move from the spoken hints alone', async ({ table, page }) => {
  await table.open({ options: { deal: 2, draw: 3, assist: true }, props });
  await followEachKind(table, klondike, new Listener(page));
  expect(await table.read('stats')).toMatchObject({ won: 1, helped: 1, bestTimeMs: null });
  expect(page.workers()).toHaveLength(1);
});

test('Convergence takes each kind of move by pointer', async ({ table }) => {
  await table.open({ game: 'convergence', options: { deal: 617 }, props });
  await makeEachKind(table, convergence, convergenceWin(617), table.drag);
  expect(await table.eventsOf('win')).toMatchObject([{ detail: { options: { freeCells: 4 } } }]);
});

test('Convergence is won by keys and speech alone', async ({ table, page }) => {
  await table.open({ game: 'convergence', options: { deal: 1 }, props });
  await table.playOut(convergenceWin(1), byKeys(new Listener(page), 'Column'));
  await expect(table.spoken()).toContainText('You won in');
});

/** Deals with short wins that the solvers find at once. */
const DEALS = { freeCell: 3, spider: 3, pyramid: 1, triPeaks: 3 };

for (const rules of [freeCell, spider, triPeaks]) {
  const [game, deal] = [rules.name, DEALS[rules.name]];
  test(`${game} takes each kind of move by pointer`, async ({ table }) => {
    // The solver's line takes every card home itself.
    const defaultSettings = game === 'freeCell' ? { autoHome: false } : {};
    await table.open({ game, options: { deal, defaultSettings }, props });
    await makeEachKind(table, rules, winFrom(await table.read('position')), async (move) => {
      // Two of Spider's rows dealt in quick succession would count as a double click.
      if (game === 'spider' && move.from === 'stock') await table.page.waitForTimeout(600);
      await table.drag(move);
    });
    expect(await table.eventsOf('win')).toMatchObject([{ detail: { deal } }]);
  });
}

test('pyramid is won by pointer', async ({ table }) => {
  const deal = DEALS.pyramid;
  await table.open({ game: 'pyramid', options: { deal }, props });
  await table.playOut(winFrom(await table.read('position')), table.drag);
  expect(await table.eventsOf('win')).toMatchObject([{ detail: { deal } }]);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 667, height: 375 } });

  test('triPeaks is won by taps', async ({ table, page }) => {
    const deal = DEALS.triPeaks;
    await table.open({ game: 'triPeaks', options: { deal }, props });
    await table.playOut(winFrom(await table.read('position')), async (move) => {
      const [from] = await table.ends(move);
      await page.touchscreen.tap(from!.x, from!.y);
    });
    expect(await table.eventsOf('win')).toMatchObject([{ detail: { deal } }]);
  });
});

for (const rules of [freeCell, spider]) {
  const game = rules.name;
  test(`${game} is won by keys, from the spoken hints alone`, async ({ table, page }) => {
    await table.open({ game, options: { deal: DEALS[game], assist: true }, props });
    const listener = new Listener(page);
    const nextSafe = async () => rules.table.nextSafe?.(await table.read('position'));
    for (let hints = 0; hints < 300 && (await table.read('phase')) === 'playing'; hints++) {
      await listener.followHint();
      // A card that is about to go home by itself could leave between its hint and the keys.
      if (rules === freeCell) await expect.poll(nextSafe, { intervals: [50] }).toBeUndefined();
    }
    await table.reaches('won');
    await expect(table.spoken()).toContainText('You won in');
  });
}

for (const rules of [pyramid, triPeaks]) {
  const game = rules.name;
  test(`${game} takes each kind of move from the spoken hints alone`, async ({ table, page }) => {
    await table.open({ game, options: { deal: DEALS[game], assist: true }, props });
    await followEachKind(table, rules, new Listener(page));
  });
}

test('a reload keeps the position, the time and the undo history', async ({ table, page }) => {
  const { deal, draw, moves } = knownWin(3);
  await table.open({ options: { deal, draw }, props });
  const start = await table.read('position');
  for (const move of moves.slice(0, 12)) await table.click(move);
  await expect.poll(() => table.read('timeMs')).toBeGreaterThan(2000);
  const [position, timeMs] = [await table.read('position'), await table.read('timeMs')];
  const leftAt = Date.now();

  await page.reload();
  await table.reaches('playing');
  expect(await table.read('position')).toEqual(position);
  expect(await table.read('timeMs')).toBeGreaterThanOrEqual(timeMs);
  expect(await table.read('timeMs')).toBeLessThan(timeMs + 1500 + Date.now() - leftAt);
  for (let undone = 0; undone < 12; undone++) await page.keyboard.press('u');
  expect(await table.read('position')).toEqual(start);
  expect(await table.read('moveCount')).toBe(0);
});
