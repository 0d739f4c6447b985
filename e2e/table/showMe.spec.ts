import { expect, type Page } from '@playwright/test';
import { axe } from '../axe';
import { test, type Table } from './driver';

/** Two draws into deal 24, with a third to redo. */
async function askInMidGame(table: Table, page: Page) {
  await table.open({ options: { deal: 24, assist: true }, props: { autoFocus: true } });
  for (const key of ['Space', 'Space', 'Space', 'u']) await page.keyboard.press(key);
  const before = { position: await table.read('position'), moves: await table.read('moves') };
  await page.getByRole('button', { name: /^Actions/ }).click();
  await page.getByRole('option', { name: 'Show me' }).click();
  const screen = page.getByRole('dialog', { name: 'Show me' });
  await expect(screen.getByRole('button', { name: 'Pause' })).toBeFocused({ timeout: 30_000 });
  return { before, screen, slider: screen.getByRole('slider') };
}

test('Show me runs to the win by itself', async ({ table, page }) => {
  test.slow();
  const { screen } = await askInMidGame(table, page);
  await screen.getByRole('button', { name: 'Speed 1×' }).click();
  await screen.getByRole('button', { name: 'Speed 2×' }).click({ delay: 20 });
  await expect(screen.getByRole('status')).toHaveText('That wins the game.', { timeout: 90_000 });
  for (const [index, suit] of ['spades', 'hearts', 'diamonds', 'clubs'].entries()) {
    await expect(screen.locator(`[data-pile=foundation-${index + 1}]`)).toHaveAccessibleName(
      new RegExp(`king of ${suit}`, 'i'),
    );
  }
  expect(await table.eventsOf('win')).toEqual([]);

  await screen.getByRole('button', { name: 'Play on from here' }).click();
  await table.reaches('won');
  expect(await table.read('stats')).toMatchObject({ won: 1, helped: 1 });
});

test('a touch stops Show me, and going back leaves the position and the undo history @element', async ({
  table,
  page,
}) => {
  const { before, screen, slider } = await askInMidGame(table, page);
  await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(2);
  await screen.locator('[data-pile=stock]').click({ force: true });
  await expect(screen.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  const stoppedAt = await slider.inputValue();
  expect((await axe(page).analyze()).violations).toEqual([]);
  await page.waitForTimeout(1000);
  await expect(slider).toHaveValue(stoppedAt);

  await screen.getByRole('button', { name: 'Back to my position' }).click();
  await expect(table.root).toBeFocused();
  expect({ position: await table.read('position'), moves: await table.read('moves') }).toEqual(
    before,
  );
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"helped":true');
  const counts = [];
  for (const key of ['r', 'r', 'u', 'u', 'u', 'u']) {
    await page.keyboard.press(key);
    counts.push(await table.read('moveCount'));
  }
  expect(counts).toEqual([3, 3, 2, 1, 0, 0]);
});
