import { expect, type Page } from '@playwright/test';
import { expectNear, test, type Table } from './driver';
import { fingers } from './fingers';
import { ACE_HOME } from './games';

declare const heard: string[];

const setup = { options: { deal: 1, persistence: null }, props: { reducedMotion: true } };

/** Notes the events that reach the page, as a carousel or a menu of its own would hear them. */
const listenAsThePage = (page: Page, types: string[]) =>
  page.evaluate((all) => {
    Object.assign(window, { heard: [] });
    for (const type of all) {
      document.addEventListener(type, (event) =>
        heard.push(event instanceof MouseEvent ? `${type} ${Math.round(event.x)}` : type),
      );
    }
  }, types);

async function bareFelt(table: Table) {
  const { x, y, height } = await table.box(table.root.locator('.kl-felt'));
  return { x: x + (await table.grip(table.slot('tableau-3'))).x, y: y + height - 10 };
}

test('after Ctrl+A a card can be dragged, and a click on the felt clears the selection', async ({
  table,
  page,
}) => {
  await table.open({ ...setup, host: 'article' });
  const selected = () => page.evaluate(() => `${getSelection()}`);
  await page.keyboard.press('ControlOrMeta+a');
  expect(await selected()).toContain('Some words');
  await table.drag(ACE_HOME);
  expect(await table.ids('foundation-2')).toEqual(['AH']);
  await page.keyboard.press('ControlOrMeta+a');
  expect(await selected()).toContain('Some words');
  const { x, y } = await bareFelt(table);
  await page.mouse.click(x, y);
  expect(await selected()).toBe('');
});

test('a card is dragged inside a draggable ancestor that prevents every press', async ({
  table,
  page,
}) => {
  await table.open(setup);
  await page.locator('#host').evaluate((host: HTMLElement) => {
    host.draggable = true;
    host.addEventListener('pointerdown', (event) => event.preventDefault(), true);
  });
  await table.drag(ACE_HOME);
  expect(await table.ids('foundation-2')).toEqual(['AH']);
});

test('to the page, a drag is a press that ends where it began', async ({ table, page }) => {
  await table.open(setup);
  const [from, to] = await table.ends(ACE_HOME);
  await page.mouse.move(from!.x, from!.y);
  await listenAsThePage(page, ['pointerdown', 'pointermove', 'mousemove', 'pointerup', 'mouseup']);
  await page.mouse.down();
  await page.mouse.move(to!.x, to!.y, { steps: 4 });
  await page.mouse.up();
  expect(await table.ids('foundation-2')).toEqual(['AH']);
  const x = Math.round(from!.x);
  expect(await page.evaluate(() => heard)).toEqual([
    `pointerdown ${x}`,
    `pointerup ${x}`,
    `mouseup ${Math.floor(from!.x)}`,
  ]);
});

test('a right click on a card still asks for the menu', async ({ table, page }) => {
  await table.open(setup);
  await listenAsThePage(page, ['contextmenu']);
  await table.click(ACE_HOME);
  await table.card('AH').click({ button: 'right' });
  expect(await page.evaluate(() => heard)).toHaveLength(1);
});

test('in a Swiper slide the mouse plays, and only the bare felt slides', async ({
  table,
  page,
}) => {
  await table.open({ ...setup, host: 'swiper' });
  const slide = await table.box(table.root);
  await table.click(ACE_HOME);
  expect(await table.ids('foundation-2')).toEqual(['AH']);
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.keyboard.press('Space');
  expect(await table.ids('waste')).toEqual(['4H']);

  const [from, to] = await table.ends({ from: 'tableau-7', to: 'foundation-1', count: 1 });
  await table.startDrag(from!, { x: 20, y: from!.y });
  expectNear(await table.box(table.root), slide);
  await page.mouse.move(to!.x, to!.y);
  await page.mouse.up();
  expect(await table.ids('foundation-1')).toEqual(['AS']);

  const felt = await bareFelt(table);
  await table.startDrag(felt, { ...felt, x: felt.x - 150 });
  await expect.poll(async () => (await table.box(table.root)).x).toBeLessThan(slide.x - 30);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('in a Swiper slide a finger plays, and only the bare felt slides', async ({
    table,
    page,
  }) => {
    await table.open({ ...setup, host: 'swiper' });
    const slide = await table.box(table.root);
    const finger = await fingers(page);
    for (const { x, y } of await table.ends(ACE_HOME)) await page.touchscreen.tap(x, y);
    await expect.poll(() => table.ids('foundation-2')).toEqual(['AH']);

    const [from, to] = await table.ends({ from: 'tableau-7', to: 'foundation-1', count: 1 });
    await finger.slide(from!, { x: 20, y: from!.y });
    await expect(table.status()).toHaveText('Moving A♠');
    expectNear(await table.box(table.root), slide);
    await finger.send('touchMove', to!);
    await finger.send('touchEnd');
    await expect.poll(() => table.ids('foundation-1')).toEqual(['AS']);

    const felt = await bareFelt(table);
    await finger.slide(felt, { ...felt, x: felt.x - 150 });
    await expect.poll(async () => (await table.box(table.root)).x).toBeLessThan(slide.x - 30);
  });

  test('a long press on a card opens no menu, and can become a drag', async ({ table, page }) => {
    await table.open(setup);
    const finger = await fingers(page);
    await listenAsThePage(page, ['pointerup', 'touchstart', 'contextmenu']);
    const [from, to] = await table.ends(ACE_HOME);
    await finger.send('touchStart', from!);
    // The page is told of the end, so a long press of its own does not fire either.
    await expect.poll(() => page.evaluate(() => heard)).toHaveLength(1);
    // Chromium's desktop build makes no menu of an emulated touch, so the test asks as Android does.
    const opensMenu = (id: string) =>
      table
        .card(id)
        .evaluate((card) =>
          card.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
        );
    expect(await opensMenu('AH')).toBe(false);
    await finger.send('touchMove', to!);
    await finger.send('touchEnd');
    await expect.poll(() => table.ids('foundation-2')).toEqual(['AH']);
    // Windows asks for the menu when the finger lifts.
    expect(await opensMenu('AH')).toBe(false);
    expect(await page.evaluate(() => heard)).toEqual([`pointerup ${Math.round(from!.x)}`]);
  });
});
