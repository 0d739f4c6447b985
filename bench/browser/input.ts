import type { Page } from 'playwright';
import type { Move } from 'klondike-core';
import { klondikeWins } from '#core/testing/knownAnswers';
import { Table } from '../../e2e/table/driver';
import type { Screen, Stage } from './stage';

/** About the quickest that a person clicks. */
const BETWEEN_INPUTS_MS = 200;

async function make(page: Page, table: Table, move: Move, turn: number): Promise<void> {
  const pause = (): Promise<void> => page.waitForTimeout(BETWEEN_INPUTS_MS);
  await table.settled();
  const [from, to] = await table.ends(move);
  if (!to && turn % 2) {
    await page.keyboard.press('Space');
  } else if (from && to && turn % 2) {
    await table.startDrag(from, to);
    await pause();
    await page.mouse.up();
  } else {
    for (const point of [from, to]) {
      if (point) await page.mouse.click(point.x, point.y, { delay: 50 });
      await pause();
    }
  }
  await pause();
}

async function interactionTimes(page: Page): Promise<number[]> {
  const { slow, all } = await page.evaluate(() => ({
    slow: [...probes.slowInteractions.values()],
    all: probes.interactions(),
  }));
  // The browser reports nothing under 16 ms.
  return [...Array<number>(all - slow.length).fill(16), ...slow].sort((a, b) => a - b);
}

/** The yardstick: the same for clicks that each move one plain card. */
export const plainInputToPaint = (stage: Stage, screen: Screen): Promise<number[]> =>
  stage.visit(screen, null, async (page) => {
    for (let click = 0; click < 80; click++) {
      await page.mouse.click(20 + ((click * 70) % 280), 100, { delay: 50 });
      await page.waitForTimeout(2 * BETWEEN_INPUTS_MS);
    }
    return interactionTimes(page);
  });

/** Each interaction's time to the next paint over a whole game of clicks, drags and keys, sorted. */
export function inputToPaint(stage: Stage, screen: Screen): Promise<number[]> {
  const [game] = klondikeWins()
    .filter(({ draw }) => draw === 3)
    .sort((a, b) => a.moves.length - b.moves.length);
  if (!game) throw new Error('There is no known win to play.');
  return stage.visit(screen, { deal: game.deal, draw: 3 }, async (page) => {
    const table = new Table(page);
    let turn = 0;
    await table.playOut(game.moves, (move) => make(page, table, move, turn++));
    return interactionTimes(page);
  });
}
