// Each game of the catalogue is won along a recorded line, and the inputs are shared out among them.
import { expect } from '@playwright/test';
import * as core from 'klondike-core';
import type { Move, SolitaireGame } from 'klondike-core';
import { readFileSync } from 'node:fs';
import { Listener } from './byEar';
import { test, type Point, type Table } from './driver';
import { makeEachKind } from './eachKind';

type Input = (table: Table, game: SolitaireGame) => (move: Move) => Promise<void>;

const WINS: Record<string, { deal: number; moves: Move[] }> = JSON.parse(
  readFileSync('packages/klondike-core/src/games/testing/catalogueWins.json', 'utf8'),
);

/** A longer line is played through the store, apart from the first move of each kind. */
const LONGEST_WHOLE_LINE = 80;

/** The table ignores the second half of a double tap, which is this near and at most this late. */
const DOUBLE_TAP = { px: 24, ms: 600 };

const byDragging: Input = (table) => {
  let last: Move | undefined;
  return async (move) => {
    if (move.from === 'stock' && last?.from === 'stock')
      await table.page.waitForTimeout(DOUBLE_TAP.ms);
    await table.drag((last = move));
  };
};

const byTaps: Input = (table, game) => {
  let last: Point | undefined;
  return async (move) => {
    const isOneTap = game.table.tap(await table.read('position'), move.from, move.count);
    for (const point of (await table.ends(move)).slice(0, isOneTap ? 1 : 2)) {
      const isNear = last && Math.hypot(point.x - last.x, point.y - last.y) <= DOUBLE_TAP.px + 1;
      if (isNear) await table.page.waitForTimeout(DOUBLE_TAP.ms);
      await table.page.touchscreen.tap(point.x, point.y);
      last = point;
    }
  };
};

const byKeys: Input = (table) => {
  const listener = new Listener(table.page);
  const nameOf = async (pile: string) =>
    (await table.slot(pile).getAttribute('aria-label'))!.split(':')[0]!;
  return async ({ from, to, count }) => {
    if (from === 'stock' || to === 'stock') await listener.press('Space');
    else await listener.carry(await nameOf(from), await nameOf(to), count);
  };
};

function winBy(input: Input, how: string, game: SolitaireGame) {
  test(`${game.name} is won by ${how}`, async ({ table }) => {
    const { deal, moves } = WINS[game.name]!;
    // The line takes every card home itself.
    const defaultSettings = game.table.nextSafe ? { autoHome: false } : {};
    const props = { reducedMotion: true, autoFocus: true };
    await table.open({ game: game.name, options: { deal, defaultSettings }, props });
    // A pile may fan sideways, and then only a card's corner is sure to show.
    table.gripAcross = 0.1;
    const make = input(table, game);
    if (moves.length <= LONGEST_WHOLE_LINE) await table.playOut(moves, make);
    else await makeEachKind(table, game, moves, make);
    await expect(table.spoken()).toContainText('You won in');
    expect(await table.eventsOf('win')).toMatchObject([{ detail: { deal } }]);
    expect(await table.read('stats')).toMatchObject({ played: 1, won: 1 });
  });
}

for (const game of [core.acesUp, core.beleagueredCastle, core.fortyThieves, core.yukon]) {
  winBy(byDragging, 'dragging', game);
}

for (const game of [core.bakersGame, core.canfield, core.golf, core.scorpion]) {
  winBy(byKeys, 'keys and speech alone', game);
}

test.describe('on a small phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  for (const game of [core.blackHole, core.laBelleLucie, core.seahavenTowers]) {
    winBy(byTaps, 'taps', game);
  }
});
