import { expect, type Page } from '@playwright/test';
import {
  clipboard,
  copyLink,
  dealName,
  draw,
  expectAccessible,
  expectGame,
  link,
  open,
  ready,
  runAction,
  startOwnGame,
  table,
  test,
} from './demoDriver';
import { demoUrl } from './servers';

test('opens straight into Klondike, focused and with hints', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open(page, '/');
  await expect(page).toHaveTitle('Klondike · Solitaire');
  await expect(table(page)).toHaveAttribute('data-game', 'klondike');
  await draw(page, 1);
  await expect(table(page).getByRole('button', { name: 'Hint' })).toBeVisible();
});

test("the header follows the player's theme", async ({ page }) => {
  await open(page, '/');
  await runAction(page, 'Settings');
  await page.getByRole('radio', { name: 'Paper' }).check();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(250, 247, 240)');
  await expect(page.locator('meta[name="theme-color"]')).toHaveAttribute('content', '#faf7f0');
  await ready(page);
  await expectAccessible(page);
});

test('the theme holds steady from one linked deal to the next', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open(page, '/?deal=24');
  await runAction(page, 'Settings');
  await page.getByRole('radio', { name: 'Wine' }).check();
  await page.keyboard.press('Escape');
  const changes = await table(page).evaluateHandle((root) => {
    const seen = [];
    const observer = new MutationObserver(() => seen.push(root.dataset.theme));
    observer.observe(root, { attributeFilter: ['data-theme'] });
    return seen;
  });
  await page.keyboard.press('n');
  await expect(page).not.toHaveURL('/?deal=24');
  await ready(page);
  expect(await changes.jsonValue()).toEqual([]);
});

test.describe('links', () => {
  async function chooseDeal(page: Page, deal: number) {
    await runAction(page, 'Choose a deal');
    await page.getByRole('textbox', { name: 'Deal number' }).fill(`${deal}`);
    await page.keyboard.press('Enter');
  }

  for (const [query, name] of [
    ['?deal=24&draw=3', 'Deal #24 · Draw 3'],
    ['?deal=#1,234&utm_source=mail', 'Deal #1234 · Draw 1'],
    ['?deal=daily', 'Daily deal · Draw 1'],
    ['?game=convergence&deal=617&cells=5', /^Deal #617 · 5 /],
  ] as const) {
    test(`${query} opens that game`, async ({ page }) => {
      await open(page, `/${query}`);
      await expectGame(page, name, 0);
      await expect(page).toHaveURL(`/${query}`);
    });
  }

  test("a new game at a link is the player's own, with their settings", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await open(page, '/?deal=24&draw=3');
    await draw(page, 1);
    await page.keyboard.press('n');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('/');
    await expect(dealName(page)).toHaveText(/^Deal #(?!24 )\d+ · Draw 1$/);
    const next = await dealName(page).textContent();
    await expect(table(page).locator('[aria-live="polite"]')).toContainText(
      `New game. ${next.split(' · ')[0]}`,
    );
    await draw(page, 2);

    await page.reload();
    await expectGame(page, next, 2);
    await page.goBack();
    await expectGame(page, 'Deal #24 · Draw 3', 0);
    await page.goForward();
    await expectGame(page, next, 2);
    await open(page, '/');
    await expectGame(page, next, 2);
  });

  test('holding N at a link adds one entry to the history', async ({ page }) => {
    // With no deal to watch, every repeat of the key deals again.
    for (const query of [
      '?deal=24',
      '?game=freecell&deal=617&cells=3',
      '?game=spider&deal=daily',
    ]) {
      await page.clock.setFixedTime('2026-12-27T12:00:00Z');
      await open(page, `/${query}`);
      const entry = () => page.evaluate(() => navigation.currentEntry.index);
      const before = await entry();
      const deals = new Set();
      for (let repeat = 0; repeat < 5; repeat++) {
        await page.keyboard.down('n');
        await ready(page);
        deals.add(await dealName(page).textContent());
      }
      await page.keyboard.up('n');
      expect(deals.size).toBeGreaterThan(1);
      expect(await entry()).toBe(before + 1);
      await page.goBack();
      await expect(page).toHaveURL(`/${query}`);
    }
  });

  test('a link costs no other game, and locks no setting', async ({ page }) => {
    const own = await startOwnGame(page);
    await open(page, '/?deal=24&draw=3');
    await draw(page, 1);
    await link(page, 'My game').click();
    await expect(page).toHaveURL('/');
    await expectGame(page, own, 3);
    await page.goBack();
    await expectGame(page, 'Deal #24 · Draw 3', 1);

    for (const query of ['?deal=24&draw=3', '?game=convergence&deal=617&cells=5']) {
      await open(page, `/${query}`);
      await runAction(page, 'Settings');
      await expect(page.getByRole('radio', { name: 'Paper' })).toBeVisible();
      await expect(page.getByRole('radio', { disabled: true })).toHaveCount(0);
    }
  });

  test("a deal chosen at a link becomes the player's own game", async ({ page }) => {
    await open(page, '/?deal=24');
    await chooseDeal(page, 617);
    await expect(page).toHaveURL('/');
    await draw(page, 1);
    await page.reload();
    await expectGame(page, 'Deal #617 · Draw 1', 1);
  });

  test('a deal chosen at a link becomes the address, to spare a game in progress', async ({
    page,
  }) => {
    const own = await startOwnGame(page);
    await open(page, '/?deal=24');
    await chooseDeal(page, 617);
    await expect(page).toHaveURL('/?deal=617&draw=1');
    await draw(page, 1);
    await page.reload();
    await expectGame(page, 'Deal #617 · Draw 1', 1);
    await link(page, 'My game').click();
    await expectGame(page, own, 3);
  });

  test("rules with no deal are for the player's own games, and spare one in progress", async ({
    page,
  }) => {
    await open(page, '/?draw=3');
    await expect(dealName(page)).toHaveText(/Draw 3$/);
    await draw(page, 1);
    const own = await dealName(page).textContent();
    await open(page, '/?draw=1');
    await expectGame(page, own, 1);
    await page.keyboard.press('n');
    await page.keyboard.press('Enter');
    await expectGame(page, /Draw 1$/, 0);
  });

  test("the address follows the table's own way to the daily deal and back", async ({ page }) => {
    await page.clock.setFixedTime('2026-12-27T12:00:00Z');
    const own = await startOwnGame(page);
    await runAction(page, 'Daily deal');
    await expect(page).toHaveURL('/?deal=daily');
    await draw(page, 1);
    await page.reload();
    await expectGame(page, 'Daily deal · Draw 1', 1);
    await table(page).getByRole('button', { name: 'Back to my game' }).click();
    await expect(page).toHaveURL('/');
    await expectGame(page, own, 3);
    await page.goBack();
    await expectGame(page, 'Daily deal · Draw 1', 1);
  });

  test('back and forward walk the pages', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const own = await startOwnGame(page);
    await link(page, 'Convergence').click();
    await expect(table(page)).toHaveAttribute('data-game', 'convergence');
    await expect(table(page)).toBeFocused();
    await link(page, 'Crown Rush').click();
    await expect(page.locator('[data-game="crown-rush"]')).toBeVisible();
    await page.goBack();
    await page.goBack();
    await expectGame(page, own, 3);
    await page.goForward();
    await expect(page).toHaveTitle('Convergence · Solitaire');
  });

  test('the copied link names the deal in play and its rules', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const own = await startOwnGame(page);
    await page.reload();
    await copyLink(page).click();
    await expect(page.getByText('Link to this deal copied')).toBeVisible();
    expect(await clipboard(page)).toBe(`${demoUrl}/?deal=${/\d+/.exec(own)[0]}&draw=1`);
    await draw(page, 1);
  });

  test('without a clipboard, the link is shown selected', async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    await open(page, '/?game=convergence&deal=617');
    await copyLink(page).click();
    const field = page.getByRole('textbox', { name: 'Copy this link' });
    await expect(field).toHaveValue(`${demoUrl}/?game=convergence&deal=617&cells=4`);
    await expect(field).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(field).toBeHidden();
    await expect(copyLink(page)).toBeFocused();
  });

  test('a bad link is explained as text, with a way on', async ({ page }) => {
    await page.goto(`/?deal=24&draw=${encodeURIComponent('<img src=x>')}&cells=5`);
    const main = page.getByRole('main');
    await expect(main).toContainText('draw=<img src=x>Klondike draws 1 card or 3.');
    await expect(main).toContainText('That is for Convergence');
    await expect(main.locator('img')).toHaveCount(0);
    await link(page, 'Go on to Klondike, deal 24').click();
    await expect(page).toHaveURL('/?deal=24');
    await expectGame(page, 'Deal #24 · Draw 1', 0);
  });
});

test.describe('the playground', () => {
  test('changes the table and the code together, and leaves saves alone', async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const own = await startOwnGame(page);
    await open(page, '/?game=playground');
    const saves = () => page.evaluate(() => ({ ...localStorage }));
    const before = await saves();
    const code = page.getByRole('group', { name: 'Code' });

    await page.getByLabel('deal', { exact: true }).fill('24');
    await page.getByLabel('draw', { exact: true }).selectOption('3');
    await page.getByLabel('theme').selectOption('wine');
    await expectGame(page, 'Deal #24 · Draw 3', 0);
    await expect(table(page)).toHaveAttribute('data-theme', 'wine');
    await expect(code).toContainText('<Klondike draw={3} deal={24} theme="wine" assist />');
    await table(page).focus();
    await draw(page, 2);

    await page.getByLabel('deal', { exact: true }).fill('0');
    await expect(page.getByText('A deal is a whole number')).toBeVisible();
    await expectGame(page, 'Deal #24 · Draw 3', 2);

    await page.getByRole('radio', { name: 'Convergence' }).check();
    await page.getByRole('checkbox', { name: 'status' }).uncheck();
    await expect(table(page)).toHaveAttribute('data-game', 'convergence');
    await expect(table(page).getByRole('status')).toBeHidden();
    await expect(code).toContainText('<Convergence deal={24} theme="wine" chrome={{ status: false');
    await page.getByRole('button', { name: 'Copy code' }).click();
    await expect.poll(() => clipboard(page)).toBe(await code.textContent());

    expect(await saves()).toEqual(before);
    await link(page, 'Klondike').click();
    await expectGame(page, own, 3);
  });

  test("follows the table's own Settings, and has showVerdict", async ({ page }) => {
    await open(page, '/?game=playground');
    const form = page.getByRole('region', { name: 'Props and code' });
    const code = page.getByRole('group', { name: 'Code' });
    await expect(code).toBeInViewport({ ratio: 1 });
    await runAction(page, 'Settings');
    await table(page).getByRole('button', { name: 'Look' }).click();
    await table(page).getByRole('radio', { name: 'Wine' }).check();
    await table(page).getByRole('button', { name: 'Play', exact: true }).click();
    await table(page).getByRole('radio', { name: 'Left' }).check();
    await page.keyboard.press('Escape');
    await expect(form.getByLabel('theme')).toHaveValue('wine');
    await expect(form.getByLabel('hand')).toHaveValue('left');
    await expect(code).toContainText(/defaultSettings=.*theme: 'wine'/s);

    await form.getByLabel('theme').selectOption('not set');
    await expect(table(page)).toHaveAttribute('data-theme', 'felt');
    await form.getByLabel('deal', { exact: true }).fill('24');
    await form.getByRole('checkbox', { name: 'showVerdict' }).check();
    await expect(code).toContainText('showVerdict');
    await expect(table(page).getByText('Yes', { exact: true })).toBeVisible();
    await expect(form.getByLabel('hand')).toHaveValue('left');
  });

  test('keeps the table in sight on a phone', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page, '/');
    await page.getByRole('button', { name: 'all games' }).click();
    await link(page, 'Playground').click();
    await expect(link(page, 'Playground')).toBeHidden();
    await page.getByRole('checkbox', { name: 'oneTap' }).check();
    await page.getByRole('group', { name: 'Code' }).scrollIntoViewIfNeeded();
    await expect(page.getByText('<Klondike assist oneTap />')).toBeInViewport();
    await expect(table(page)).toBeInViewport({ ratio: 0.99 });
  });
});

for (const [name, chunk, shown] of [
  ['Convergence', 'ConvergencePage', '[data-game="convergence"]'],
  ['Crown Rush', 'CrownRush', '[data-game="crown-rush"]'],
  ['Playground', 'Playground', '.playground'],
]) {
  test(`${name} loads on demand, and says so when it can't`, async ({ page }) => {
    let requests = 0;
    await page.route(`**/assets/${chunk}-*`, (route) => (requests++, route.abort()));
    await open(page, '/');
    expect(requests).toBe(0);
    await link(page, name).click();
    await expect(page.getByRole('heading', { name: 'didn’t load' })).toBeVisible();
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator(shown)).toBeVisible();
  });
}

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [1280, 800],
]) {
  test(`every page fits ${width}×${height} and passes axe`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const [query, shown] of [
      ['?deal=24', '[data-state="playing"]'],
      ['?game=convergence&deal=617', '[data-state="playing"]'],
      ['?game=crown-rush', '[data-game="crown-rush"]'],
      ['?game=playground', '[data-state="playing"]'],
      [`?game=${'x'.repeat(500)}`, '.site-message'],
    ]) {
      await page.goto(`/${query}`);
      await expect(page.locator(shown)).toBeVisible();
      const size = await page.locator('html').evaluate((it) => [it.scrollWidth, it.scrollHeight]);
      expect(size).toEqual([width, height]);
      await expectAccessible(page);
    }
  });
}

test('on a phone on its side, the header takes no height from the table', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await open(page, '/?deal=24');
  expect((await table(page).boundingBox()).height).toBe(320);
  await expect(link(page, 'My game')).toBeInViewport({ ratio: 1 });
});
