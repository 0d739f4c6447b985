import { expect } from '@playwright/test';
import { test, type Table } from './driver';
import { everyScreen } from './everyScreen';
import { languages } from './languages';
import { outOfReach } from './outOfReach';

// Nothing here is about motion, and each deal would take a second.
test.use({ reducedMotion: 'reduce' });

/** Laptops at 400%, the size that WCAG names for reflow, and a phone at 200% both ways up. */
const SIZES = [
  { width: 341, height: 162 },
  { width: 480, height: 235 },
  { width: 320, height: 256 },
  { width: 188, height: 300 },
  { width: 400, height: 300 },
];

async function expectAllInReach(table: Table, screen: string) {
  // Every other screen goes through the sizes backwards, which saves a resize.
  const startsAtLast = table.page.viewportSize()!.width === SIZES.at(-1)!.width;
  for (const size of startsAtLast ? SIZES.toReversed() : SIZES) {
    await table.page.setViewportSize(size);
    // The cards follow a new size a frame later, and until then may lie over a button.
    await expect
      .poll(() => outOfReach(table), `${screen}, ${size.width}×${size.height}`)
      .toEqual([]);
  }
}

test('a dialog that is too tall opens with its focused control in view', async ({
  table,
  page,
}) => {
  await page.setViewportSize(SIZES[0]);
  await table.open({ options: { deal: 1 }, props: { reducedMotion: true } });
  await page.evaluate(() => store.getState().run('calendar'));
  await expect(page.getByRole('grid').locator(':focus')).toBeInViewport({ ratio: 0.95 });
});

test('under a strong zoom the toolbar of each game is whole', async ({ table }) => {
  for (const game of ['klondike', 'freeCell', 'pyramid']) {
    await table.open({ game, options: { deal: 1, assist: true }, props: { reducedMotion: true } });
    await expectAllInReach(table, game);
  }
});

for (const [language, setup] of Object.entries(languages)) {
  test(`under a strong zoom every control is whole and in reach: ${language}`, async ({
    table,
  }) => {
    for await (const screen of everyScreen(table, setup)) await expectAllInReach(table, screen);
    // FreeCell has a sixth button in the toolbar.
    await table.open({ ...setup, game: 'freeCell', options: { deal: 1, assist: true } });
    await expectAllInReach(table, 'FreeCell');
  });
}
