import { expect, test } from '@playwright/test';
import { demoUrl } from '../servers';
import { ENGINES, inBrowser } from './browsers';
import { DEAL, dragged, move, position, stock, uncovered } from './deal';
import type { Engine, TouchEngine } from './engine';
import { startFirefox } from './firefox';
import { playByMouseAndKeys } from './mouseAndKeys';
import { card, pile, type PageTable } from './pageTable';

const LINK = `${demoUrl}/?deal=${DEAL}&draw=1`;

async function playByTouch(engine: TouchEngine, table: PageTable): Promise<void> {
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
async function goBackAfterAnotherTab(engine: Engine, table: PageTable): Promise<void> {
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

for (const [name, start] of Object.entries(ENGINES)) {
  test(`${name} drags, takes keys and resumes after a reload`, () =>
    inBrowser(start, LINK, playByMouseAndKeys));
  test(`${name} goes Back to the game as another tab left it`, () =>
    inBrowser(start, LINK, goBackAfterAnotherTab));
}
test('Firefox plays by touch', () => inBrowser(startFirefox, LINK, playByTouch));
