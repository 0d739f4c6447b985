import { expect, test } from '@playwright/test';
import { klondike } from 'klondike-core';
import { writeFileSync } from 'node:fs';
import { demoUrl } from '../servers';
import type { Engine, Point } from './engine';
import { startFirefox } from './firefox';
import { startWebKit } from './webkit';

const DEAL = 24;
const position = klondike.deal(DEAL, { draw: 1 });
const move = klondike.legalMoves(position).find(({ to }) => to.startsWith('tableau'))!;
const [uncovered, dragged] = position.piles[move.from]!.slice(-2).map(({ id }) => id);
const [second, first] = position.piles.stock!.slice(-2).map(({ id }) => id);

const centreOf = (engine: Engine, selector: string): Promise<Point> =>
  engine.evaluate((selector) => {
    const { x, y, width, height } = document.querySelector(selector)!.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }, selector);

const between = (from: Point, to: Point): Point[] =>
  Array.from({ length: 11 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / 10),
    y: Math.round(from.y + ((to.y - from.y) * step) / 10),
  }));

async function play(engine: Engine): Promise<void> {
  const expectMatches = (selector: string, count: number) =>
    expect
      .poll(() => engine.evaluate((it) => document.querySelectorAll(it).length, selector), selector)
      .toBe(count);
  const card = (id: string) => `[data-card="${id}"]`;
  const pile = (id: string) => `[data-pile="${id}"]`;
  const expectOver = (id: string, pileId: string) =>
    expect(async () => {
      const { x } = await centreOf(engine, pile(pileId));
      expect(Math.abs((await centreOf(engine, card(id))).x - x)).toBeLessThanOrEqual(1);
    }).toPass({ timeout: 15_000 });

  await engine.open(`${demoUrl}/?deal=${DEAL}&draw=1`);
  await expectMatches('[data-game][data-state="playing"]', 1);
  await expectOver(dragged, move.from);

  await test.step('drag', async () => {
    await engine.drag(
      between(await centreOf(engine, card(dragged)), await centreOf(engine, pile(move.to))),
    );
    await expectMatches(card(uncovered), 1);
    await expectOver(dragged, move.to);
  });

  await test.step('keys', async () => {
    await engine.press(' ');
    await engine.press(' ');
    await expectMatches(card(second), 1);
  });

  await test.step('reload, and undo what came before it', async () => {
    await engine.reload();
    await expectMatches(card(second), 1);
    await expectOver(dragged, move.to);
    await engine.evaluate(
      (root) => document.querySelector<HTMLElement>(root)!.focus(),
      '[data-game]',
    );
    await engine.press('u');
    await expectMatches(card(second), 0);
    await expectOver(first, 'waste');
  });

  await test.step('hint', async () => {
    await engine.press('?');
    const status = () =>
      engine.evaluate(
        (it) => document.querySelector(it)!.textContent,
        '[data-game] [role="status"]',
      );
    await expect.poll(status).toContain('Hint:');
  });

  // No card is left in mid-glide.
  await expectMatches('.kl-card[style*="translate"]', 0);
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`${name} drags, takes keys and resumes after a reload`, async ({}, testInfo) => {
    const engine = await start();
    const screenshot = testInfo.outputPath(`${name}.png`);
    try {
      await play(engine);
    } finally {
      await engine
        .screenshot()
        .then((image) => writeFileSync(screenshot, image))
        .finally(() => engine.close());
      console.log(`${engine.version}: ${screenshot}`);
    }
  });
}
