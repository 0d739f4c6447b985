import { expect, type Locator } from '@playwright/test';
import { oneMoveFromTheFinish } from '#core/testing/situations';
import { expectNear, test, urlOf, type Point, type Table } from './driver';
import { ACE_HOME } from './games';

const options = { deal: 1 };
const boxed = (rules: string) =>
  `#host { width: 560px; height: 340px; transform-origin: 0 0; ${rules} }`;

async function expectUnderPointer(table: Table, pointer: Point) {
  await expect(async () => expectNear(await table.grip(table.card('AH')), pointer)).toPass({
    timeout: 15_000,
  });
}

async function dragsTrue(table: Table) {
  const [from, to] = await table.ends(ACE_HOME);
  await table.startDrag(from!, to!);
  await expectUnderPointer(table, to!);
  await table.page.mouse.up();
  expect(await table.ids('foundation-2')).toEqual(['AH']);
  await table.settled();
  expectNear(await table.box(table.card('AH')), await table.box(table.slot('foundation-2')));
}

async function glidesFromTheCard(table: Table) {
  const before = await table.box(table.card('AH'));
  await table.freeze();
  await table.page.keyboard.press('u');
  expect(await table.ids('foundation-2')).toEqual([]);
  expectNear(await table.box(table.card('AH')), before);
  await table.page.clock.resume();
  await table.settled();
  expect((await table.box(table.card('AH'))).y).toBeGreaterThan(before.y + before.height);
}

const surroundings = {
  'a translated parent': { css: boxed('transform: translate(130px, 70px)') },
  'a parent scaled by 0.5': { css: boxed('transform: scale(0.5)') },
  'a parent scaled by 2': { css: boxed('transform: scale(2)') },
  'a zoomed parent': { css: boxed('zoom: 1.5') },
  'a scaled m.div in a strict LazyMotion': { host: 'motion' },
  'a shadow root': { host: 'shadow' },
  'an iframe': { host: 'iframe' },
  'a right-to-left page': { css: 'html { direction: rtl }' },
};

for (const [name, setup] of Object.entries(surroundings)) {
  test(`in ${name}, a drag tracks and a glide starts at the card`, async ({ table, page }) => {
    await page.clock.install();
    await table.open({ options, ...setup });
    await dragsTrue(table);
    await glidesFromTheCard(table);
  });
}

const turns = {
  'by 90°': 'rotate: 90deg',
  'upside down': 'transform: rotate(180deg)',
  'by 45° and squashed': 'transform: rotate(45deg) scale(1, 0.7)',
  'over, as in a mirror': 'scale: -1 1',
};

for (const [name, rule] of Object.entries(turns)) {
  test(`a table that is turned ${name} takes clicks and drags, and glides true`, async ({
    table,
    page,
  }) => {
    await page.clock.install();
    const css = `#host { width: 480px; height: 400px; margin: 150px 300px; ${rule} }`;
    await table.open({ options, css });
    const middleOf = async (locator: Locator) => {
      const { x, y, width, height } = await table.box(locator);
      return { x: x + width / 2, y: y + height / 2 };
    };
    const ace = table.card('AH');
    const [from, to] = [await middleOf(ace), await middleOf(table.slot('foundation-2'))];
    await table.startDrag(from, to);
    await expect(async () => expectNear(await middleOf(ace), to)).toPass();
    await page.mouse.up();
    expect(await table.ids('foundation-2')).toEqual(['AH']);
    await table.settled();

    await table.freeze();
    await page.keyboard.press('u');
    expectNear(await middleOf(ace), to);
    await page.clock.resume();
    await table.settled();
    expectNear(await middleOf(ace), from);

    await table.card('AS').click();
    await table.slot('foundation-1').click();
    expect(await table.ids('foundation-1')).toEqual(['AS']);
  });
}

test('the clock stops while the table is out of view, unless it is played by keys', async ({
  table,
  page,
}) => {
  await page.clock.install();
  await table.open({ options, host: 'shifting', props: { reducedMotion: true } });
  await table.click(ACE_HOME);
  const countsTime = async () => {
    const before = await table.read('timeMs');
    await page.clock.runFor(3000);
    return (await table.read('timeMs')) > before;
  };
  expect(await countsTime()).toBe(true);
  await page.evaluate(() => scrollTo(0, 1000));
  await expect.poll(countsTime).toBe(false);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(countsTime).toBe(true);
  await page.evaluate(() => scrollTo(0, 1000));
  await expect.poll(countsTime).toBe(false);
  await page.keyboard.press('Space');
  expect(await countsTime()).toBe(true);
});

test('a drag follows when the host scrolls, shifts and renders', async ({ table, page }) => {
  await table.open({ options, host: 'shifting' });
  const from = await table.grip(table.card('AH'));
  const pointer = { x: from.x - 50, y: from.y + 20 };
  await table.startDrag(from, pointer);
  await page.evaluate(() => {
    scrollBy(0, 120);
    dispatchEvent(new Event('shift'));
  });
  await expect.poll(async () => (await table.box(table.root)).x).toBe(70);
  await expectUnderPointer(table, pointer);
  const to = await table.grip(table.slot('foundation-2'));
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  expect(await table.ids('foundation-2')).toEqual(['AH']);
});

test('a glide keeps to the table when the host moves it in the same commit', async ({
  table,
  page,
}) => {
  await page.clock.install();
  await table.open({ options, host: 'shifting' });
  const before = await table.box(table.card('AH'));
  await table.freeze();
  await page.evaluate((move) => {
    dispatchEvent(new Event('shift'));
    store.getState().play(move);
  }, ACE_HOME);
  await expect.poll(async () => (await table.box(table.root)).x).toBe(70);
  expectNear(await table.box(table.card('AH')), { x: before.x + 70, y: before.y });
});

test("a host's own layout animation, mounted after a move, runs the first time", async ({
  table,
  page,
}) => {
  await table.open({ options, host: 'ownLayout', strict: false });
  await table.click(ACE_HOME);
  await table.settled();
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(page.getByText('At rest')).toBeVisible();
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(page.getByText('Glided')).toBeVisible();
});

test('a court with no height is painted, in proportion, once it has one', async ({
  table,
  page,
}) => {
  await table.open({ options, css: 'body:not(.grown) canvas { height: 0 !important }' });
  await page.evaluate(() => document.body.classList.add('grown'));
  const court = table.card('QH').locator('canvas[data-painted]');
  const { width, height } = await table.box(court);
  await expect
    .poll(() => court.evaluate((canvas: HTMLCanvasElement) => canvas.height / canvas.width))
    .toBeCloseTo(height / width, 1);
});

test('a release outside the window ends the drag', async ({ table, page }) => {
  await table.open({ options, host: 'iframe' });
  const from = await table.grip(table.card('AH'));
  await table.startDrag(from, { x: 1100, y: 20 });
  await page.mouse.up();
  await expect(table.status()).toHaveText("A♥ can't go there");
  await table.settled();
  expectNear(await table.grip(table.card('AH')), from);
});

test('two tables keep their cards, keys, ids and saves apart', async ({ page }) => {
  await page.goto(urlOf({ host: 'twoTables' }));
  await page.locator('#left [data-state=playing]').press('Space');
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
  await page.reload();
  await expect(page.locator('#left [data-card="4H"]')).toBeVisible();
  await expect(page.locator('#right [data-card]')).toHaveCount(7);
});

test("typing in the host's input leaves the game alone", async ({ table, page }) => {
  await table.open({ options, host: 'withInput' });
  await table.click(ACE_HOME);
  const position = await table.read('position');
  await page.getByLabel('before').pressSequentially('n un');
  await page.keyboard.press('Backspace');
  await expect(page.getByLabel('before')).toHaveValue('n u');
  expect(await table.read('position')).toEqual(position);
});

const sizeless = {
  'a parent with no height': { css: '#host { height: auto }' },
  'a flex child that shrinks to fit': { host: 'shrinkToFit' },
};

for (const [name, setup] of Object.entries(sizeless)) {
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 320, height: 568 },
  ]) {
    test(`it picks a size in ${name}, ${viewport.width} px wide`, async ({ table, page }) => {
      await page.setViewportSize(viewport);
      await table.open({ options, ...setup });
      const { width, height } = await table.box(table.root);
      expect(width).toBeGreaterThanOrEqual(320);
      expect(width).toBeLessThanOrEqual(viewport.width);
      expect(height).toBeGreaterThan(450);
      await dragsTrue(table);
    });
  }
}

test('mounted hidden, it has a usable size once shown', async ({ table, page }) => {
  await table.open({ options, css: '#host:not(.shown) { display: none }' });
  await page.locator('#host').evaluate((host) => host.classList.add('shown'));
  await expect.poll(async () => (await table.box(table.card('AH'))).width).toBeGreaterThan(100);
  expect(await table.root.innerHTML()).not.toContain('NaN');
  await table.settled();
  await dragsTrue(table);
});

test('hidden and shown again, it flips no card a second time', async ({ table, page }) => {
  await table.open({ options, css: '#host.hidden { display: none }' });
  await table.click(ACE_HOME);
  await expect(table.card('QD')).toBeVisible();
  const replays = await page.locator('#host').evaluate(async (host) => {
    host.classList.add('hidden');
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    host.classList.remove('hidden');
    return host.querySelector('.kl-cards')!.getAnimations({ subtree: true }).length;
  });
  expect(replays).toBe(0);
});

for (const deviceScaleFactor of [1, 2.625]) {
  test.describe(`at ${deviceScaleFactor} device pixels to one`, () => {
    test.use({ deviceScaleFactor });

    test('a card glides by whole device pixels', async ({ table, page }) => {
      await page.clock.install();
      await table.open({ options });
      await table.freeze();
      await table.click(ACE_HOME);
      const offsets = new Set<number>();
      for (let frame = 0; frame < 8; frame++) {
        await page.clock.runFor(16);
        const { x, y } = await table
          .card('AH')
          .evaluate((card) => new DOMMatrix(card.style.transform).transformPoint().toJSON());
        offsets.add(x * deviceScaleFactor).add(y * deviceScaleFactor);
      }
      expect(offsets.size).toBeGreaterThan(8);
      for (const offset of offsets) expect(offset).toBeCloseTo(Math.round(offset), 2);
    });
  });
}

test('a right-to-left page and a CSS reset change no card, and arrows agree', async ({
  table,
  page,
}) => {
  const reset = `html { direction: rtl; font: 30px serif; color: red }
    svg, img, canvas { display: block; max-width: 50%; height: auto; fill: blue; margin: 4px }
    button { padding: 30px; background: pink }`;
  const picture = async (css: string) => {
    await table.open({ options: { ...options, persistence: null }, props: { chrome: false }, css });
    await expect(table.card('QH').locator('[data-painted]')).toBeVisible();
    return table.root.screenshot({ animations: 'disabled' });
  };
  expect((await picture('')).equals(await picture(reset))).toBe(true);
  await table.root.press('1');
  await page.keyboard.press('ArrowRight');
  expect(await table.read('status')).toBe('Pile 2 · 10♠');
  expect((await table.box(table.card('10S'))).x).toBeGreaterThan(
    (await table.box(table.card('QH'))).x,
  );
});

test("a host's rules for buttons and icons leave the toolbar as it is", async ({ table }) => {
  const picture = async (css: string) => {
    await table.open({ options: { ...options, persistence: null }, css });
    return table.root.locator('.kl-toolbar').screenshot();
  };
  const reset =
    'button { padding: 30px; margin: 9px; background: pink; font: 30px serif } svg { display: block; fill: blue }';
  expect((await picture('')).equals(await picture(reset))).toBe(true);
});

test('reduced motion, switched on mid-finish, stops the flights and completes', async ({
  table,
  page,
}) => {
  await page.clock.install();
  await table.open({ options: { layout: oneMoveFromTheFinish } });
  await table.freeze();
  await table.click({ from: 'waste', to: 'foundation-4', count: 1 });
  await page.clock.runFor(300);
  await table.reaches('finishing');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await table.reaches('won');
  for (const [id, pile] of Object.entries({ JS: 'foundation-1', KC: 'foundation-4' })) {
    expectNear(await table.box(table.card(id)), await table.box(table.slot(pile)));
  }
  await expect(page.getByRole('group', { name: 'You won!' })).toBeVisible();
});
