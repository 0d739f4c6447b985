import type { Page } from 'playwright';
import { spider, type Move } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { klondikeWins } from '#core/testing/knownAnswers';
import { Table } from '../../e2e/table/driver';
import type { Setup, Stage } from './stage';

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
  return [...Array<number>(all - slow.length).fill(16), ...slow];
}

/** A deal, and the moves that win it. */
export interface Script {
  setup: Setup;
  moves: Move[];
}

export function klondikeScript(): Script {
  const [game] = klondikeWins()
    .filter(({ draw }) => draw === 3)
    .sort((a, b) => a.moves.length - b.moves.length);
  if (!game) throw new Error('There is no known win to play.');
  return { setup: { deal: game.deal, draw: 3 }, moves: game.moves };
}

export function spiderScript(): Script {
  const solution = solve(spider.deal(1, { suits: 1 }));
  if (solution.verdict !== 'winnable') throw new Error(`Spider's deal is ${solution.verdict}.`);
  return { setup: { game: 'Spider', deal: 1, suits: 1 }, moves: solution.moves };
}

/** Each interaction's time to the next paint, over the first moves by click, drag and key. */
export const inputToPaint = (stage: Stage, script: Script, moveCount: number): Promise<number[]> =>
  stage.visit(script.setup, async (page) => {
    const table = new Table(page);
    for (const [turn, move] of script.moves.slice(0, moveCount).entries()) {
      await make(page, table, move, turn);
      if ((await table.read('phase')) !== 'playing') break;
      if ((await table.read('moveCount')) !== turn + 1) {
        throw new Error(`${stage.name} did not take the move ${JSON.stringify(move)}.`);
      }
    }
    return interactionTimes(page);
  });
