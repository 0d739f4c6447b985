import { expect, test } from '@playwright/test';
import { dragged, move, stock, uncovered } from './deal';
import type { Engine } from './engine';
import { card, pile, type PageTable } from './pageTable';

/** `hintLabel` is how a hint begins in the table's language. */
export async function playByMouseAndKeys(
  engine: Engine,
  table: PageTable,
  hintLabel = 'Hint:',
): Promise<void> {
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
    await expect.poll(table.status).toContain(hintLabel);
  });
}
