import { expect } from '@playwright/test';
import { klondikeLayout, oneMoveFromTheFinish } from '#core/testing/situations';
import { expectNear, test, type Table } from './driver';
import { ACE_HOME } from './games';

const layout = klondikeLayout({
  tableau: ['9C | 5H 4S', '6S', '6C', '9S', '| KD'],
  stock: '2D 3D',
  home: [0, 4, 0, 0],
});

async function expectWhole(table: Table) {
  await table.settled();
  const cards = Object.values((await table.read('position')).piles).flat();
  expect(new Set(cards.map(({ id }) => id)).size).toBe(52);
  await expect(table.root.locator('.kl-card')).toHaveCount(52);
  await expect(table.root.locator('[data-card]')).toHaveCount(cards.filter((c) => c.faceUp).length);
  await expect(table.root.locator('.kl-dragged')).toHaveCount(0);
}

test.beforeEach(({ page }) => page.clock.install());

test('a drag brings the run, lights the legal piles, and glides on from the drop', async ({
  table,
  page,
}) => {
  await table.open({ options: { layout } });
  const [from, to] = await table.ends({ from: 'tableau-1', to: 'tableau-3', count: 2 });
  await table.startDrag(from!, { x: to!.x + 30, y: to!.y + 300 });
  await expect(table.status()).toHaveText('Moving 5♥ and 1 more');
  await expect(table.root.locator('.kl-target')).toHaveCount(2);
  await expect(table.root.locator('[data-over]')).toHaveAttribute('data-target', 'tableau-3');
  const letGoAt = await table.box(table.card('5H'));

  await table.freeze();
  await page.mouse.up();
  expectNear(await table.box(table.card('5H')), letGoAt);
  await page.clock.resume();
  await table.settled();
  expect(await table.ids('tableau-3')).toEqual(['6C', '5H', '4S']);
  await expect(table.card('9C')).toBeVisible();
});

test('a movable card rises under the mouse, and stays up while it is pressed', async ({
  table,
  page,
}) => {
  await table.open({ options: { layout } });
  const sides = table.card('6S').locator('.kl-sides');
  const { x, y } = await table.grip(table.card('6S'));
  await page.mouse.move(x, y);
  await expect(sides).toHaveCSS('translate', '0px -2%');
  await page.mouse.down();
  await page.mouse.move(x + 1, y);
  await page.waitForTimeout(200);
  await expect(sides).toHaveCSS('translate', '0px -2%');
});

test('a run dropped on a foundation goes back, with the reason', async ({ table }) => {
  await table.open({ options: { layout } });
  const home = await table.box(table.card('5H'));
  await table.drag({ from: 'tableau-1', to: 'foundation-2', count: 2 });
  await expect(table.status()).toHaveText('Only one card at a time can go there');
  await table.settled();
  expectNear(await table.box(table.card('5H')), home);
});

test('a drop on any foundation goes to the suit', async ({ table }) => {
  await table.open({ options: { deal: 1 } });
  await table.drag({ ...ACE_HOME, to: 'foundation-4' });
  expect(await table.ids('foundation-2')).toEqual(['AH']);
});

test('a wobble under 5 px is a click, and a double click sends', async ({ table, page }) => {
  await table.open({ options: { layout } });
  const at = await table.grip(table.card('5H'));
  await table.startDrag(at, { x: at.x + 3, y: at.y + 2 });
  await page.mouse.up();
  await expect(table.root.locator('.kl-lifted')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await page.mouse.dblclick(at.x, at.y);
  expect(await table.ids('tableau-2')).toEqual(['6S', '5H', '4S']);
});

test('a double click on the stock draws twice, past the gliding card', async ({ table }) => {
  await table.open({ options: { deal: 1 } });
  const { x, y } = await table.grip(table.slot('stock'));
  await table.page.mouse.dblclick(x, y);
  expect(await table.ids('waste')).toEqual(['4H', 'AC']);
});

test('a press on the stock that leaves the felt is forgotten', async ({ table, page }) => {
  await table.open({ options: { deal: 1 }, css: '#host { margin: 100px; height: 500px }' });
  const { x, y } = await table.grip(table.slot('stock'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, 20);
  await page.mouse.up();
  await page.mouse.down();
  await page.mouse.move(x, y);
  await page.mouse.up();
  expect(await table.read('moveCount')).toBe(0);
});

test('triple clicks, a held undo and ten quick deals leave a whole game', async ({
  table,
  page,
}) => {
  await table.open({ options: { deal: 1 } });
  const start = await table.read('position');
  for (const pile of Object.keys(start.piles)) {
    const top = start.piles[pile]!.at(-1);
    const { x, y } = await table.grip(top?.faceUp ? table.card(top.id) : table.slot(pile));
    await page.mouse.click(x, y, { clickCount: 3 });
  }
  expect(await table.read('moveCount')).toBeGreaterThan(3);
  await expectWhole(table);
  for (let repeats = 0; repeats < 30; repeats++) await page.keyboard.down('u');
  await page.keyboard.up('u');
  expect(await table.read('position')).toEqual(start);
  await page.keyboard.press('n');
  await page.keyboard.press('Enter');
  for (let deals = 0; deals < 9; deals++) await page.keyboard.press('n');
  await table.reaches('playing');
  await expectWhole(table);
  await table.click({ from: 'stock', to: 'waste', count: 1 });
  expect(await table.read('moveCount')).toBe(1);
});

test('a card can be grabbed during its glide back', async ({ table, page }) => {
  await table.open({ options: { layout } });
  const [from, to] = await table.ends({ from: 'tableau-1', to: 'tableau-2', count: 2 });
  await table.startDrag(from!, { x: from!.x + 420, y: from!.y + 200 });
  await table.freeze();
  await page.mouse.up();
  await page.clock.runFor(80);
  const inFlight = await table.grip(table.card('5H'));
  expect(inFlight.x - from!.x).toBeGreaterThan(20);
  await table.startDrag(inFlight, to!);
  await page.clock.resume();
  await expect
    .poll(async () => Math.abs((await table.grip(table.card('5H'))).x - to!.x))
    .toBeLessThan(2);
  await page.mouse.up();
  expect(await table.ids('tableau-2')).toEqual(['6S', '5H', '4S']);
  await expectWhole(table);
});

test('a key during a drag ends the drag', async ({ table, page }) => {
  await table.open({ options: { layout } });
  const [from, to] = await table.ends({ from: 'tableau-1', to: 'tableau-2', count: 2 });
  await table.startDrag(from!, to!);
  await page.keyboard.press('Space');
  await page.mouse.up();
  expect(await table.read('moveCount')).toBe(1);
  expect(await table.ids('tableau-2')).toEqual(['6S']);
  await expectWhole(table);
});

test('grabbing during the finish changes nothing, and the win counts once', async ({
  table,
  page,
}) => {
  await table.open({ options: { layout: oneMoveFromTheFinish } });
  const king = await table.grip(table.card('KS'));
  await table.freeze();
  await table.click({ from: 'waste', to: 'foundation-4', count: 1 });
  await table.startDrag(king, { x: 600, y: 500 });
  expect(await table.read('phase')).toBe('finishing');
  await expect(table.root.locator('.kl-dragged')).toHaveCount(0);
  await page.clock.resume();
  await table.reaches('won');
  await page.mouse.up();
  await page.setViewportSize({ width: 700, height: 600 });
  await expectWhole(table);
  await page.reload();
  await table.reaches('won');
  expect(await table.read('stats')).toMatchObject({ played: 1, won: 1 });
});

test('a click stops the celebration and does nothing else', async ({ table, page }) => {
  await table.open({ options: { layout: oneMoveFromTheFinish } });
  await table.click({ from: 'waste', to: 'foundation-4', count: 1 });
  await expect(table.root.locator('.kl-card[hidden]').first()).toBeAttached();
  await page.getByRole('button', { name: 'New game' }).click();
  await expect(page.getByRole('group', { name: 'You won!' })).toContainText('Moves13');
  await expect(table.root.locator('.kl-card[hidden], .kl-celebration')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await table.reaches('playing');
});
