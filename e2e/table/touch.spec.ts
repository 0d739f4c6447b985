import { expect } from '@playwright/test';
import { convergenceLayout } from '#core/testing/situations';
import { expectNear, test } from './driver';
import { fingers } from './fingers';
import { ACE_HOME } from './games';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

test('cards move by a touch drag and by taps', async ({ table, page }) => {
  await table.open({ options: { deal: 1 } });
  const { send, slide } = await fingers(page);
  const [from, to] = await table.ends(ACE_HOME);
  await slide(from!, to!);
  await send('touchEnd');
  await expect.poll(() => table.ids('foundation-2')).toEqual(['AH']);
  for (const { x, y } of await table.ends({ from: 'tableau-7', to: 'foundation-1', count: 1 })) {
    await page.touchscreen.tap(x, y);
  }
  await expect.poll(() => table.ids('foundation-1')).toEqual(['AS']);
  const stock = await table.grip(table.slot('stock'));
  await page.touchscreen.tap(stock.x, stock.y);
  await expect.poll(() => table.ids('waste')).toEqual(['4H']);
});

test('one tap sends when the setting is on', async ({ table }) => {
  await table.open({ options: { deal: 1 }, props: { oneTap: true } });
  await table.card('AH').tap();
  await expect.poll(() => table.ids('foundation-2')).toEqual(['AH']);
  expect(await table.read('moveCount')).toBe(1);
});

test('a cancelled touch returns the cards', async ({ table, page }) => {
  await table.open({ options: { deal: 1 } });
  const { send, slide } = await fingers(page);
  const [from, to] = await table.ends(ACE_HOME);
  await slide(from!, to!);
  await expect(table.status()).toHaveText('Moving A♥');
  await send('touchCancel');
  await table.settled();
  expectNear(await table.grip(table.card('AH')), from!);
  expect(await table.read('moveCount')).toBe(0);
});

test('a second finger is ignored', async ({ table, page }) => {
  await table.open({ options: { deal: 1 } });
  const { send, slide } = await fingers(page);
  const [from, to] = await table.ends(ACE_HOME);
  await slide(from!, to!);
  await send('touchStart', to!, await table.grip(table.card('AS')));
  await send('touchMove', to!, await table.grip(table.slot('foundation-1')));
  await send('touchEnd');
  await expect.poll(() => table.ids('foundation-2')).toEqual(['AH']);
  expect(await table.read('moveCount')).toBe(1);
});

test('a swipe on a card drags it, and one on the felt scrolls the page', async ({
  table,
  page,
}) => {
  await table.open({ options: { deal: 1 }, css: 'body { padding-bottom: 2000px }' });
  const { send, slide } = await fingers(page);
  const card = await table.grip(table.card('AS'));
  await slide(card, { x: card.x, y: card.y - 90 });
  await expect(table.status()).toHaveText('Moving A♠');
  await send('touchEnd');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await slide({ x: 180, y: 500 }, { x: 180, y: 300 });
  await send('touchEnd');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
});

test('a touch during Auto stops it before another card moves', async ({ table, page }) => {
  const layout = convergenceLayout({ tableau: ['7H 5S 4S 3S 2S AS', 'AH 8D', '9C'] });
  await page.clock.install();
  await table.open({ game: 'convergence', options: { layout } });
  await table.freeze();
  const auto = await table.grip(page.getByRole('button', { name: 'Auto' }));
  await page.touchscreen.tap(auto.x, auto.y + 10);
  await page.clock.runFor(1100);
  expect(await table.ids('up-1')).toEqual(['AS', '2S']);

  const { send } = await fingers(page);
  await send('touchStart', await table.grip(table.card('3S')));
  await expect(table.status()).toHaveText('Auto stopped');
  await page.clock.runFor(5000);
  await send('touchEnd');
  await page.clock.runFor(5000);
  expect(await table.ids('up-1')).toEqual(['AS', '2S']);
});
