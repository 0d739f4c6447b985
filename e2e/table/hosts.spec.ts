import { expect, type Page } from '@playwright/test';
import { oneMoveFromTheFinish } from '#core/testing/situations';
import { expectNear, test, type Table } from './driver';
import { ACE_HOME } from './games';

declare const remount: (mounts: boolean) => void;

const options = { deal: 1, persistence: null };

async function openSettings(page: Page) {
  await page.evaluate(() => store.getState().run('settings'));
  const settings = page.getByRole('dialog', { name: 'Settings' });
  await expect(settings.locator(':focus')).toHaveCount(1);
  return settings;
}

async function picture(table: Table) {
  await expect(table.card('QH').locator('[data-painted]')).toBeVisible();
  return table.root.screenshot({ animations: 'disabled' });
}

for (const host of ['radix', 'radixWithOnExit', 'vaul']) {
  test(`in ${host}, Escape closes our dialog, puts the cards down, and only then exits`, async ({
    table,
    page,
  }) => {
    await table.open({ options, host, props: { reducedMotion: true } });
    const settings = await openSettings(page);
    await page.keyboard.press('Escape');
    await expect(settings).toBeHidden();
    await table.card('AH').click();
    await expect(table.status()).toHaveText('Moving A♥');
    await page.keyboard.press('Escape');
    await expect(table.status()).toHaveText('Pile 6 · A♥');
    await expect(page.getByRole('dialog')).toHaveAttribute('data-state', 'open');
    await page.keyboard.press('Escape');
    await expect(table.root).toHaveCount(0);
  });
}

test('in a vaul drawer a drag moves the card, and the title still moves the drawer', async ({
  table,
  page,
}) => {
  await table.open({ options, host: 'vaul' });
  // The drawer ignores drags for half a second after it opens.
  await page.waitForTimeout(600);
  const drawer = page.getByRole('dialog');
  const open = await table.box(drawer);
  const from = await table.grip(table.card('AH'));
  await table.startDrag(from, { x: from.x, y: from.y + 200 });
  await expect(table.status()).toHaveText('Moving A♥');
  expectNear(await table.box(drawer), open);
  const home = await table.grip(table.slot('foundation-2'));
  await page.mouse.move(home.x, home.y);
  await page.mouse.up();
  expect(await table.ids('foundation-2')).toEqual(['AH']);

  const title = await table.grip(page.getByText('Break'));
  await table.startDrag(title, { x: title.x, y: title.y + 100 });
  expect((await table.box(drawer)).y).toBeGreaterThan(open.y + 50);
});

test.describe('hidden in mid-glide, a card ends on its pile', () => {
  const ways = {
    activity: { hide: () => remount(false), show: () => remount(true) },
    plain: {
      hide: () => void (document.body.style.display = 'none'),
      show: () => void (document.body.style.display = ''),
    },
  };
  for (const [host, { hide, show }] of Object.entries(ways)) {
    test(host, async ({ table, page }) => {
      await page.clock.install();
      await table.open({ options, host });
      await table.freeze();
      await table.click(ACE_HOME);
      await page.clock.runFor(48);
      await page.evaluate(hide);
      await page.clock.runFor(48);
      await page.evaluate(show);
      await page.clock.resume();
      await table.settled();
      expectNear(await table.box(table.card('AH')), await table.box(table.slot('foundation-2')));

      const before = await table.box(table.card('AH'));
      await table.freeze();
      await table.root.press('u');
      expectNear(await table.box(table.card('AH')), before);
      await page.clock.resume();
      await table.settled();
      expect((await table.box(table.card('AH'))).y).toBeGreaterThan(before.y + before.height);
    });
  }
});

test('hidden by Activity in mid-deal, every card of Spider ends in its place', async ({
  table,
  page,
}) => {
  await page.clock.install();
  await table.open({ game: 'spider', options, host: 'activity' });
  const places = () =>
    table.root.locator('.kl-card').evaluateAll((cards) =>
      cards.map((card) => {
        const { x, y } = card.getBoundingClientRect();
        return [x, y, !!card.querySelector('.kl-art')];
      }),
    );
  const dealt = await places();
  await table.freeze();
  await page.evaluate(() => store.getState().newGame());
  await page.clock.runFor(400);
  expect(await places()).not.toEqual(dealt);
  await page.evaluate(() => remount(false));
  await page.clock.runFor(48);
  await page.evaluate(() => remount(true));
  await page.clock.resume();
  await table.reaches('playing');
  await expect.poll(places).toEqual(dealt);
});

test('hidden by Activity in mid-celebration, the result is reached with every card back', async ({
  table,
  page,
}) => {
  await table.open({ options: { layout: oneMoveFromTheFinish }, host: 'activity' });
  await table.click({ from: 'waste', to: 'foundation-4', count: 1 });
  await expect(table.root.locator('.kl-card[hidden]').first()).toBeAttached();
  await page.evaluate(() => [false, true].forEach((mounts) => remount(mounts)));
  await table.root.press('x');
  await expect(page.getByRole('group', { name: 'You won!' })).toBeVisible();
  await expect(table.root.locator('.kl-card[hidden]')).toHaveCount(0);
});

test('Activity ends a drag, and a reveal does not take the focus again', async ({
  table,
  page,
}) => {
  await table.open({ options, host: 'activity', props: { autoFocus: true } });
  await expect(table.root).toBeFocused();
  const [from, to] = await table.ends(ACE_HOME);
  await table.startDrag(from!, to!);
  await expect(table.status()).toHaveText('Moving A♥');
  await page.evaluate(() => remount(false));
  await page.mouse.up();
  await page.getByLabel('before').focus();
  await page.evaluate(() => remount(true));
  await table.settled();
  expectNear(await table.grip(table.card('AH')), from!);
  await expect(page.getByLabel('before')).toBeFocused();
});

test.describe('with Trusted Types required', () => {
  // Chromium logs its refusal of the worker, and the search goes on in slices.
  test.use({ expectedErrors: /TrustedScriptURL/ });

  test('the table is styled, and plays, hints and opens its dialogs', async ({ table, page }) => {
    await page.route(/\/\?/, async (route) =>
      route.fulfill({
        contentType: 'text/html',
        headers: { 'Content-Security-Policy': "require-trusted-types-for 'script'" },
        body: await (await route.fetch()).text(),
      }),
    );
    await table.open({ options: { ...options, assist: true } });
    await table.drag(ACE_HOME);
    expect(await table.ids('foundation-2')).toEqual(['AH']);
    await page.keyboard.press('?');
    await expect(table.status()).toContainText(/Hint:|guess/);
    await expect(await openSettings(page)).toHaveCSS('display', 'flex');
  });
});

test("Chrome's automatic dark mode changes nothing", async ({ table, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await table.open({ options, props: { reducedMotion: true, theme: 'paper' } });
  const before = await picture(table);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await picture(table)).equals(before)).toBe(true);
});

test("a host's rules for every element change nothing", async ({ table, page }) => {
  const css = `* { margin: 3px; padding: 5px; border: 2px solid red; outline: 1px solid blue;
      color: red; background: pink; font: italic 30px/3 serif; letter-spacing: 3px; opacity: 0.8;
      text-transform: uppercase; box-shadow: 0 0 4px red; position: relative; max-width: 90%;
      border-radius: 9px; overflow: hidden; fill: blue; box-sizing: content-box }
    html, body, #host { all: revert; margin: 0; height: 100vh }`;
  const pictures = async (rules: string) => {
    await table.open({ options, props: { reducedMotion: true }, css: rules });
    const felt = await picture(table);
    await openSettings(page);
    return Buffer.concat([felt, await table.root.screenshot()]);
  };
  expect((await pictures(css)).equals(await pictures(''))).toBe(true);
});

test("a host's class in a layer, as Tailwind's are, still styles the table", async ({ table }) => {
  const css = '@layer utilities { .card { margin: 8px; border-radius: 12px } }';
  await table.open({ options, props: { className: 'card' }, css });
  await expect(table.root).toHaveCSS('margin', '8px');
  await expect(table.root).toHaveCSS('border-radius', '12px');
});

test("a host's transition on every element does not slow a drag", async ({ table }) => {
  await table.open({ options, css: '.kl-table * { transition: all 60s !important }' });
  const [from, to] = await table.ends(ACE_HOME);
  await table.startDrag(from!, to!);
  await expect(table.card('AH')).toHaveCSS('transition-duration', '0s');
  await expect(async () => expectNear(await table.grip(table.card('AH')), to!)).toPass();
  await table.page.mouse.up();
  await table.settled();
  expectNear(await table.box(table.card('AH')), await table.box(table.slot('foundation-2')));
});

test('the figures and the status go on changing in a page that the browser has translated @element', async ({
  table,
}) => {
  await table.open({ options, props: { reducedMotion: true } });
  // Chrome swaps each text node for one inside two `font` elements.
  const translate = () =>
    table.root.evaluate((root) => {
      for (const parent of root.querySelectorAll<HTMLElement>(':not(style, font, svg *)')) {
        for (const node of [...parent.childNodes]) {
          if (!(node instanceof Text) || !parent.translate) continue;
          const outer = document.createElement('font');
          outer.appendChild(document.createElement('font')).append(node.data);
          node.replaceWith(outer);
        }
      }
    });
  const figure = (label: string) => table.root.locator('.kl-figure', { hasText: label });
  await translate();
  await table.click(ACE_HOME);
  await expect(figure('Moves')).toHaveText('Moves1');
  await translate();
  await table.root.press('Space');
  await expect(figure('Moves')).toHaveText('Moves2');
  await expect(figure('Time')).not.toHaveText('Time0:00');
  await expect(table.status()).toHaveText(await table.read('status'));
});

test('Escape closes a dialog after Tab has left it', async ({ table, page }) => {
  await table.open({ options, host: 'withInput' });
  const settings = await openSettings(page);
  await settings.locator(':is(input, button, select):enabled:visible').last().focus();
  await page.keyboard.press('Tab');
  await expect(page.getByLabel('after')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(settings).toBeHidden();
});

for (const height of ['auto', '100dvh']) {
  test(`the first print shows every card, at a height of ${height} @element`, async ({
    table,
    page,
  }) => {
    const css = `#host { height: ${height} } .kl-back-pattern::after { display: none }`;
    await table.open({ options, props: { reducedMotion: true }, css });
    const onPaper = table.root.evaluate(
      (root) =>
        new Promise((resolve) => {
          const rightOf = (part: string) => root.querySelector(part)!.getBoundingClientRect().right;
          const measure = () => resolve(rightOf('[data-card=AS]') <= rightOf('.kl-felt'));
          matchMedia('print').addEventListener('change', measure);
        }),
    );
    await table.settled();
    // A blank page takes under 1 kB.
    expect((await page.pdf()).length).toBeGreaterThan(20_000);
    expect(await onPaper).toBe(true);
  });
}

test('no card shows its back again once the celebration is over', async ({ table, page }) => {
  const layout = { ...oneMoveFromTheFinish, waste: [], stock: ['10C'] };
  await table.open({ options: { layout } });
  await table.root.press('Space');
  await table.settled();
  await table.click({ from: 'waste', to: 'foundation-4', count: 1 });
  await expect(table.card('10C')).toHaveAttribute('hidden');
  await page.keyboard.press('x');
  await expect(table.card('10C')).toBeVisible();
  const flips = (cards: Element) => cards.getAnimations({ subtree: true }).length;
  expect(await table.root.locator('.kl-cards').evaluate(flips)).toBe(0);
});
