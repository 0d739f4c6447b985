import { expect, type Page } from '@playwright/test';
import { klondikeLayout } from '#core/testing/situations';
import { test, type Point, type Table } from './driver';
import { fingers } from './fingers';

const FACE_DOWN = "A face-down card can't be moved";
const waste = klondikeLayout({ tableau: ['| KD'], waste: '2D 9S 5C' });

/** Each opens a table, and finds a card that cannot be taken. */
const CASES: [
  name: string,
  setup: Parameters<Table['open']>[0],
  place: string,
  why: string | RegExp,
][] = [
  ['a face-down card', { options: { deal: 1 } }, '[data-pile="tableau-7"]', FACE_DOWN],
  [
    'a lower card of the waste',
    { options: { layout: waste, draw: 3 } },
    '[data-card="9S"]',
    'Only the top card plays from there',
  ],
  [
    'a broken run',
    { game: 'freeCell', options: { deal: 1 } },
    '[data-card="JD"]',
    "J♦ is covered by cards that don't follow it",
  ],
  [
    'a card of the pyramid',
    { game: 'pyramid', options: { deal: 1 } },
    '[data-pile="pyramid-1"]',
    'That card is still covered',
  ],
  ['a peak', { game: 'triPeaks', options: { deal: 1 } }, '[data-pile="peak-1"]', FACE_DOWN],
];

const refusals = async (table: Table) =>
  (await table.eventsOf('event')).filter(({ detail }) => detail.type === 'refusal');

async function byFinger(page: Page, from: Point, to: Point) {
  const { send, slide } = await fingers(page);
  await slide(from, to);
  await send('touchEnd');
}

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? 'by touch' : 'by mouse', () => {
    if (hasTouch) test.use({ hasTouch, isMobile: true, viewport: { width: 375, height: 667 } });

    for (const [name, setup, place, why] of CASES) {
      test(`dragging ${name} says once why it stays`, async ({ table, page }) => {
        await table.open(setup);
        const { x, y, width } = await table.box(table.root.locator(place));
        const from = { x: x + width * 0.12, y: y + 3 };
        const to = { x: from.x - 10, y: from.y + 120 };
        if (hasTouch) await byFinger(page, from, to);
        else await table.startDrag(from, to).then(() => page.mouse.up());
        await expect(table.status()).toHaveText(why);
        expect(await refusals(table)).toHaveLength(1);
        expect(await table.read('moveCount')).toBe(0);
      });
    }
  });
}

test.describe('on a page that scrolls', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  test('a swipe from a buried card scrolls, and is refused nothing', async ({ table, page }) => {
    await table.open({ options: { deal: 1 }, css: 'body { padding-bottom: 2000px }' });
    const { x, y, width } = await table.box(table.slot('tableau-7'));
    const from = { x: x + width / 2, y: y + 3 };
    const { send, slide } = await fingers(page);
    await slide(from, { x: from.x, y: from.y - 90 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
    await send('touchEnd');
    await table.settled();
    expect(await refusals(table)).toEqual([]);
  });
});
