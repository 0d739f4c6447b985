import { expect } from '@playwright/test';
import { longSpiderColumn } from '#core/testing/spiderLayouts';
import { longestConvergenceColumn, longestKlondikeColumn } from '#core/testing/situations';
import { test } from './driver';
import { ranksOn } from './ranksOn';

// Each deal would take a second. The tests of a resize in mid-deal turn motion on again.
test.use({ reducedMotion: 'reduce' });

const games = [
  { name: 'Klondike', setup: { options: { layout: longestKlondikeColumn, assist: true } } },
  {
    name: 'Convergence with seven cells',
    setup: {
      game: 'convergence' as const,
      options: { layout: longestConvergenceColumn, freeCells: 7 },
    },
  },
];
const screens = [
  { width: 320, height: 568, leastRank: 9 },
  { width: 568, height: 320, leastRank: 7 },
  { width: 768, height: 1024, leastRank: 9 },
  { width: 1280, height: 800, leastRank: 9 },
];

for (const { name, setup } of games) {
  for (const { width, height, leastRank } of screens) {
    test(`${name}: a 19-card column at ${width}×${height} can be read and reached`, async ({
      table,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await table.open({ ...setup, props: { showVerdict: true } });
      const ranks = await table.root.locator('[data-card]').evaluateAll((cards) =>
        cards.map((card) => {
          const rank = card.querySelector('.kl-rank')!;
          const { x, y, width, height } = rank.getBoundingClientRect();
          // The box leaves out the stroke, which is in hundredths of the card's width.
          const stroke = (Number(rank.getAttribute('stroke-width')) * card.clientWidth) / 100;
          const foot = document.elementFromPoint(x + width / 2, y + height + stroke / 2 - 0.5);
          return {
            id: card.getAttribute('data-card'),
            tall: height + stroke,
            shows: foot === card,
          };
        }),
      );
      expect(ranks.length).toBeGreaterThanOrEqual(15);
      expect(ranks.filter(({ tall, shows }) => tall < leastRank || !shows)).toEqual([]);

      const spilled = await table.root
        .locator('.kl-card, .kl-slot, .kl-wanted, .kl-button, .kl-figure')
        .evaluateAll((parts) =>
          parts
            .filter((part) => {
              const inner = part.getBoundingClientRect();
              const outer = part.closest('.kl-felt, .kl-side')!.getBoundingClientRect();
              const { left, right, top, bottom } = inner;
              const isInside =
                left >= outer.left &&
                right <= outer.right &&
                top >= outer.top &&
                bottom <= outer.bottom;
              return inner.width > 0 && !isInside;
            })
            .map((part) => part.className),
        );
      expect(spilled).toEqual([]);

      const { x, y } = await table.grip(table.card('7S'));
      await table.startDrag({ x, y }, { x: x + 20, y });
      await expect(table.status()).toHaveText('Moving 7♠ and 6 more');
    });
  }
}

test("a 25-card column of Spider shows every rank whole, the queen's tail too", async ({
  table,
  page,
}) => {
  await table.open({ game: 'spider', options: { layout: longSpiderColumn } });
  const clipped = () =>
    table.root.locator('[data-card][role=img]').evaluateAll(
      (cards) =>
        cards.filter((card) => {
          const rank = card.querySelector('.kl-rank')!;
          const { right, bottom } = rank.getBoundingClientRect();
          const stroke = (Number(rank.getAttribute('stroke-width')) * card.clientWidth) / 100;
          return document.elementFromPoint(right, bottom + stroke / 2 - 0.5) !== card;
        }).length,
    );
  for (const { width, height } of screens) {
    await page.setViewportSize({ width, height });
    await table.settled();
    await expect.poll(clipped, { message: `${width}×${height}` }).toBe(0);
  }
});

test('the smallest cards of TriPeaks and Spider have ranks that can be read', async ({
  table,
  page,
}) => {
  const leastRank = async () => Math.min(...(await ranksOn(table)).map(({ tall }) => tall));
  await page.setViewportSize({ width: 320, height: 568 });
  await table.open({ game: 'triPeaks', options: { deal: 7 } });
  expect(await leastRank()).toBeGreaterThan(11.5);
  await page.setViewportSize({ width: 568, height: 320 });
  await table.open({ game: 'spider', options: { layout: longSpiderColumn } });
  expect(await leastRank()).toBeGreaterThan(9);
});

test('the panel lists the keys once one is used and the table is tall enough', async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await table.open({ options: { deal: 1 } });
  const row = table.root.getByText('Jump to a pile', { exact: true });
  await table.root.press('ArrowRight');
  await expect(row).toBeHidden();
  await page.setViewportSize({ width: 1280, height: 660 });
  await expect(row).toBeVisible();
});

test("the wide panel shows its buttons' labels", async ({ table, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await table.open({ options: { deal: 1 } });
  const label = await table.box(table.root.getByText('New game', { exact: true }));
  expect(Math.min(label.width, label.height)).toBeGreaterThan(10);
});

for (const [moment, afterMs] of Object.entries({ gather: 200, deal: 330 })) {
  test(`a window resized during the ${moment} lands the cards with their faces`, async ({
    table,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.install();
    await table.open({ options: { deal: 1 } });
    await table.freeze();
    await page.evaluate(() => store.getState().newGame());
    await page.clock.runFor(afterMs);
    await page.setViewportSize({ width: 700, height: 600 });
    await expect.poll(async () => (await table.box(table.root)).width).toBeLessThanOrEqual(700);
    await page.clock.runFor(100);
    await expect(table.root.locator('[data-card]:not(.kl-stacked):has(.kl-art)')).toHaveCount(7);
  });
}
