import { expect } from '@playwright/test';
import type { Move } from 'klondike-core';
import { Listener } from './byEar';
import { test } from './driver';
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
  const { deal, draw, moves } = knownWin(3);
  await table.open({ options: { deal, draw }, props });
  await table.playOut(moves, table.drag);
  expect(await table.eventsOf('win')).toMatchObject([{ detail: { deal, options: { draw } } }]);
});

test('Klondike is won by clicking', async ({ table }) => {
  const { deal, draw, moves } = knownWin(1);
  await table.open({ options: { deal, draw }, props });
  await table.playOut(moves, table.click);
  await expect(table.status()).toContainText('You won in');
});

test('Klondike is won by keys and speech alone', async ({ table, page }) => {
  const { deal, draw, moves } = knownWin(3);
  await table.open({ options: { deal, draw }, props });
  await table.playOut(moves, byKeys(new Listener(page), 'Pile'));
  await expect(table.spoken()).toContainText('You won in');
  await page.keyboard.press('Enter');
  await table.reaches('playing');
  expect(await table.read('stats')).toMatchObject({ played: 1, won: 1 });
});

test('Klondike is won by following spoken hints alone', async ({ table, page }) => {
  await table.open({ options: { deal: 2, draw: 3, assist: true }, props });
  const listener = new Listener(page);
  for (let hints = 0; hints < 500 && (await table.read('phase')) === 'playing'; hints++) {
    await listener.followHint();
  }
  await table.reaches('won');
  expect(await table.read('stats')).toMatchObject({ won: 1, helped: 1, bestTimeMs: null });
  expect(page.workers()).toHaveLength(1);
});

test('Convergence is won by pointer', async ({ table }) => {
  await table.open({ game: 'convergence', options: { deal: 617 }, props });
  await table.playOut(convergenceWin(617), table.drag);
  expect(await table.eventsOf('win')).toMatchObject([{ detail: { options: { freeCells: 4 } } }]);
});

test('Convergence is won by keys and speech alone', async ({ table, page }) => {
  await table.open({ game: 'convergence', options: { deal: 1 }, props });
  await table.playOut(convergenceWin(1), byKeys(new Listener(page), 'Column'));
  await expect(table.spoken()).toContainText('You won in');
});

/** Deals with short wins that the solvers find at once. */
const DEALS = { freeCell: 3, spider: 3, pyramid: 1, triPeaks: 3 };

for (const [game, deal] of Object.entries(DEALS)) {
  test(`${game} is won by pointer`, async ({ table }) => {
    // The solver's line takes every card home itself.
    const defaultSettings = game === 'freeCell' ? { autoHome: false } : {};
    await table.open({ game, options: { deal, defaultSettings }, props });
    await table.playOut(winFrom(await table.read('position')), async (move) => {
      // Two of Spider's rows dealt in quick succession would count as a double click.
      if (game === 'spider' && move.from === 'stock') await table.page.waitForTimeout(600);
      await table.drag(move);
    });
    expect(await table.eventsOf('win')).toMatchObject([{ detail: { deal } }]);
  });

  test(`${game} is won by keys, from the spoken hints alone`, async ({ table, page }) => {
    await table.open({ game, options: { deal, assist: true }, props });
    const listener = new Listener(page);
    let said = '';
    for (let hints = 0; hints < 300 && !said.includes('You won in'); hints++) {
      said = await listener.followHint();
    }
    await table.reaches('won');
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
