import { expect, type Page } from '@playwright/test';
import { klondike } from 'klondike-core';
import { valueOf } from '#core/testing/randomPlay';
import { thrownAwayKlondike } from '#core/testing/situations';
import { axe } from '../axe';
import { test, type Table } from './driver';

const BEFORE_THE_BLUNDER = valueOf(
  klondike.replay(52, { draw: 3 }, thrownAwayKlondike.slice(0, -1)),
);

async function throwAway(table: Table, page: Page) {
  await table.open({ options: { deal: 52, draw: 3, assist: true }, props: { autoFocus: true } });
  await table.skipThrough(thrownAwayKlondike.slice(0, -1));
  await table.settled();
  await table.drag(thrownAwayKlondike.at(-1)!);
  await page.keyboard.press('Control+k');
  await page.getByRole('option', { name: 'Can I still win?' }).click();
  await expect(table.status()).toHaveText("This game can't be won from here");
}

const everythingSaved = (page: Page) => page.evaluate(() => ({ ...localStorage }));

test('the review marks the move that threw a game away, and plays on from it', async ({
  table,
  page,
}) => {
  await throwAway(table, page);
  const [saved, stats] = [await everythingSaved(page), await table.read('stats')];
  expect(saved['klondike:default:v2-games']).toContain('"deal":52');
  expect(stats.played).toBe(1);
  const review = page.getByRole('dialog', { name: 'Review' });
  const slider = review.getByRole('slider');

  await page.getByRole('button', { name: 'Review' }).click();
  await expect(slider).toBeFocused();
  await expect(review.getByRole('status')).toContainText('In hindsight, move 18 lost the game.', {
    timeout: 90_000,
  });
  await review.getByRole('button', { name: /^Blunder.*Move 18$/ }).click();
  await expect(slider).toHaveAttribute(
    'aria-valuetext',
    /^Move 18 of 18, Chance of winning: \d+%$/,
  );
  await expect(review.locator('[aria-live]')).toContainText(
    /^Blunder.* Played: 5 of diamonds from Waste to Pile 7\. Better: .+ to .+\.$/,
  );
  await expect(review.locator('.kl-hint-target')).toBeVisible();
  expect((await axe(page).analyze()).violations).toEqual([]);

  // The pointer scrubs and the keys step, but no card on this board can be played.
  await slider.click({ position: { x: 3, y: 20 } });
  await page.keyboard.press('ArrowRight');
  await expect(slider).toHaveValue('1');
  const stock = review.locator('[data-pile=stock]');
  await expect(stock).toHaveAccessibleName('Stock: 21 face down');
  await stock.click({ force: true });
  await expect(stock).toHaveAccessibleName('Stock: 21 face down');

  await page.keyboard.press('Escape');
  await expect(review).toBeHidden();
  await expect(table.root).toBeFocused();
  expect(await everythingSaved(page)).toEqual(saved);
  expect(await table.read('stats')).toEqual(stats);

  await page.keyboard.press('Control+k');
  await page.getByRole('option', { name: 'Review' }).click();
  await expect(slider).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await review.getByRole('button', { name: 'Try from here' }).click();
  await expect(table.status()).toHaveText('Playing on from move 18, with help');
  expect(await table.read('position')).toEqual(BEFORE_THE_BLUNDER);
  expect(Object.values(await everythingSaved(page)).join()).toContain('"helped":true');
  await table.settled();
  await table.click({ from: 'waste', to: 'stock', count: 0 });
  expect(await table.read('moveCount')).toBe(18);
});

test('on a small phone a game given up is reviewed, and all of the review fits', async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await table.open({ options: { deal: 52, draw: 3, assist: true } });
  await table.skipThrough(thrownAwayKlondike);
  await page.evaluate(() => store.getState().newGame());
  await page.getByRole('button', { name: 'Review' }).click();
  const review = page.getByRole('dialog', { name: 'Review' });
  await expect(review).toContainText('Deal #52');
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    // Stop goes when the review ends, which may be at any moment, so one frame measures them all.
    const controls = await review.locator('button, input').evaluateAll(async (all) => {
      const entries = await new Promise<IntersectionObserverEntry[]>((resolve) => {
        const observer = new IntersectionObserver(resolve);
        all.forEach((control) => observer.observe(control));
      });
      return entries
        .filter(({ boundingClientRect: box }) => box.width > 0)
        .map(({ target, boundingClientRect: box, intersectionRatio }) => ({
          name: target.ariaLabel ?? target.textContent,
          side: Math.min(box.width, box.height),
          inView: intersectionRatio,
        }));
    });
    expect(controls.map(({ name }) => name)).toContain('Try from here');
    expect(controls.filter(({ side, inView }) => side < 44 || inView < 1)).toEqual([]);
  }
});
