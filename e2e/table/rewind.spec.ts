import { expect } from '@playwright/test';
import { klondike } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { randomPlay } from '#core/testing/randomPlay';
import { test } from './driver';

// Nothing here is about motion, and each deal would take a second.
test.use({ reducedMotion: 'reduce' });

test('the rewind lands on the last winnable position of a game thrown away', async ({
  table,
  page,
}) => {
  const { positions, moves } = randomPlay(klondike, klondike.deal(2, { draw: 3 }), 1, 70);
  const verdicts = positions.map((position) => solve(position).verdict);
  const lastWinnable = verdicts.lastIndexOf('winnable');
  expect(verdicts[lastWinnable + 1]).toBe('unwinnable');
  expect(lastWinnable).toBeGreaterThan(0);

  await table.open({ options: { deal: 2, draw: 3, assist: true }, props: { autoFocus: true } });
  await table.skipThrough(moves);
  await page.keyboard.press('Control+k');
  await page.getByRole('option', { name: 'Can I still win?' }).click();
  await expect(table.status()).toHaveText("This game can't be won from here");
  await page.getByRole('button', { name: 'Back to the last winnable position' }).click();
  await expect(table.status()).toContainText(`Back ${moves.length - lastWinnable} moves`);
  expect(await table.read('position')).toEqual(positions[lastWinnable]);
  expect(await table.read('moveCount')).toBe(lastWinnable);
  await expect(table.root).toBeFocused();
});
