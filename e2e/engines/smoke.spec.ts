import { expect, test } from '@playwright/test';
import { klondike } from 'klondike-core';
import { writeFileSync } from 'node:fs';
import { demoUrl } from '../servers';
import { DemoTable, card, pile } from './demoTable';
import type { Engine, TouchEngine } from './engine';
import { startFirefox } from './firefox';
import { startWebKit } from './webkit';

const DEAL = 24;
const LINK = `deal=${DEAL}&draw=1`;
const position = klondike.deal(DEAL, { draw: 1 });
const move = klondike.legalMoves(position).find(({ to }) => to.startsWith('tableau'))!;
const [uncovered, dragged] = position.piles[move.from]!.slice(-2).map(({ id }) => id);
/** In the order in which they are drawn. */
const stock = position.piles.stock!.map(({ id }) => id).reverse();

async function playByMouseAndKeys(engine: Engine, table: DemoTable): Promise<void> {
  await test.step('drag', async () => {
    await engine.drag(await table.pathBetween(card(dragged), pile(move.to)));
    await table.expectCount(card(uncovered), 1);
    await table.expectOver(dragged, move.to);
  });

  await test.step('keys', async () => {
    await engine.press(' ');
    await engine.press(' ');
    await table.expectCount(card(stock[1]), 1);
  });

  await test.step('reload, and undo what came before it', async () => {
    await engine.reload();
    await table.expectCount(card(stock[1]), 1);
    await table.expectOver(dragged, move.to);
    await table.focus();
    await engine.press('u');
    await table.expectCount(card(stock[1]), 0);
    await table.expectOver(stock[0], 'waste');
  });

  await test.step('hint', async () => {
    await engine.press('?');
    await expect.poll(table.status).toContain('Hint:');
  });
}

async function playByTouch(engine: TouchEngine, table: DemoTable): Promise<void> {
  const tap = async (selector: string) => engine.touch([await table.centreOf(selector)]);
  await engine.evaluate(() =>
    addEventListener('pointerdown', (event) => (document.title = event.pointerType), true),
  );

  await test.step('drag', async () => {
    await engine.touch(await table.pathBetween(card(dragged), pile(move.to)));
    await table.expectCount(card(uncovered), 1);
    await table.expectOver(dragged, move.to);
  });

  await test.step('tap the stock', async () => {
    await tap(pile('stock'));
    await table.expectOver(stock[0], 'waste');
    await table.expectCount(card(stock[1]), 0);
    expect(await engine.evaluate(() => document.title)).toBe('touch');
  });

  await test.step('undo both, and tap the card and then its new place', async () => {
    await table.focus();
    await engine.press('u');
    await engine.press('u');
    await table.expectOver(dragged, move.from);
    await table.settled();
    await tap(card(dragged));
    await tap(card(position.piles[move.to]!.at(-1)!.id));
    await table.expectOver(dragged, move.to);
  });
}

/** A page in the back-forward cache hears no `storage` event, so it comes back with an old game. */
async function goBackAfterAnotherTab(engine: Engine, table: DemoTable): Promise<void> {
  async function draw(index: number): Promise<void> {
    await table.focus();
    await engine.press(' ');
    await table.expectOver(stock[index], 'waste');
  }
  await draw(0);
  await engine.evaluate(() =>
    addEventListener('pageshow', () => document.body.setAttribute('data-from-cache', '')),
  );
  await engine.open(`${demoUrl}/favicon.svg`);

  await engine.inAnotherTab(async () => {
    await table.open(LINK);
    for (const index of [1, 2, 3]) await draw(index);
  });

  await engine.back();
  await table.expectOver(stock[3], 'waste');
  await draw(4);
  // The browser decides whether to keep a page or load it again, and the game is right either way.
  const wasKept = await engine.evaluate(() => document.body.hasAttribute('data-from-cache'));
  console.log(`The page ${wasKept ? 'came from the back-forward cache' : 'was loaded again'}.`);

  await engine.inAnotherTab(async () => {
    await table.open(LINK);
    await table.expectOver(stock[4], 'waste');
  });
}

/** Each test has a browser of its own, and so starts with nothing saved. */
function testIn<Browser extends Engine>(
  start: () => Promise<Browser>,
  title: string,
  play: (engine: Browser, table: DemoTable) => Promise<void>,
): void {
  test(title, async ({}, testInfo) => {
    const engine = await start();
    const screenshot = testInfo.outputPath('last.png');
    try {
      const table = new DemoTable(engine);
      await table.open(LINK);
      await table.expectOver(dragged, move.from);
      await play(engine, table);
      await table.settled();
    } finally {
      await engine
        .screenshot()
        .then((image) => writeFileSync(screenshot, image))
        .finally(() => engine.close());
      console.log(`${engine.version}: ${screenshot}`);
    }
  });
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  testIn(start, `${name} drags, takes keys and resumes after a reload`, playByMouseAndKeys);
  testIn(start, `${name} goes Back to the game as another tab left it`, goBackAfterAnotherTab);
}
testIn(startFirefox, 'Firefox plays by touch', playByTouch);
