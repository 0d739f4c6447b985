import { expect, type Page } from '@playwright/test';
import { klondike, triPeaks } from 'klondike-core';
import {
  clipboard,
  copyLink,
  draw,
  expectAccessible,
  expectGame,
  link,
  moves,
  open,
  ready,
  runAction,
  table,
  test,
  winTriPeaks,
} from './demoDriver';
import { demoUrl } from './servers';

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const GAMES = ['Spider', 'FreeCell', 'Pyramid', 'TriPeaks', 'Convergence', 'Klondike'];
const MORE_GAMES = [
  'Aces Up',
  'Baker’s Game',
  'Beleaguered Castle',
  'Black Hole',
  'Canfield',
  'Forty Thieves',
  'Golf',
  'La Belle Lucie',
  'Scorpion',
  'Seahaven Towers',
  'Yukon',
];

const chooser = (page: Page) => page.getByRole('button', { name: 'all games' });
/** A game's line may name another game, so only the start of a link's name counts. */
const choice = (page: Page, name: string) =>
  page.locator('.site-games').getByRole('link', { name: new RegExp(`^${name}`) });
const offer = (page: Page) => page.getByRole('banner').getByRole('button', { name: 'How to play' });

/** The controls that are too small for a finger, or whose label is missing or cut off. */
const poorControls = (page: Page) =>
  page.locator('a, button, select, input').evaluateAll((controls: HTMLElement[]) =>
    controls
      .filter((control) => control.checkVisibility() && !control.closest('[role=application]'))
      .flatMap((control: HTMLInputElement) => {
        const target = control.closest('label') ?? control;
        const { width, height } = target.getBoundingClientRect();
        const label = (control.labels?.[0] ?? control).innerText.trim();
        const isCut = [target, ...target.querySelectorAll(':scope > span')].some(
          (part) => part.scrollWidth > part.clientWidth + 1,
        );
        const isPoor = Math.min(width, height) < 44 || !label || isCut;
        return isPoor ? `${control.outerHTML.slice(0, 80)} ${label} ${width}×${height}` : [];
      }),
  );

test.describe('on a small phone', () => {
  test.use(PHONE);

  test('each main game is two taps away, and keeps its own save', async ({ page }) => {
    await open(page, '/');
    await draw(page, 2);
    for (const name of GAMES) {
      await chooser(page).tap();
      await expect(choice(page, name)).toBeInViewport({ ratio: 1 });
      await expect(choice(page, name).locator('[data-card]').first()).toBeVisible();
      await choice(page, name).tap();
      await expect(table(page)).toHaveAttribute('data-game', new RegExp(`^${name}$`, 'i'));
      await expect(page).toHaveTitle(`${name} · Solitaire`);
      await ready(page);
      expect(await poorControls(page)).toEqual([]);
    }
    await expect(moves(page)).toHaveText('2');
  });

  test('each other game has a picture, and a page that loads when it is chosen', async ({
    page,
  }) => {
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(...(/\w+Page(?=-)/.exec(request.url()) ?? [])));
    await open(page, '/');
    for (const [index, name] of MORE_GAMES.entries()) {
      await chooser(page).tap();
      await expect(choice(page, 'Klondike')).toBeInViewport({ ratio: 1 });
      await choice(page, name).scrollIntoViewIfNeeded();
      await expect(choice(page, name).locator('[data-card]').first()).toBeVisible();
      await choice(page, name).tap();
      const id = name.replace(/\W/g, '');
      await expect(table(page)).toHaveAttribute('data-game', new RegExp(`^${id}$`, 'i'));
      await expect(page).toHaveTitle(`${name} · Solitaire`);
      const pages = fetched.filter((file) => /^[A-Z]/.test(file) && file !== 'TablePage');
      expect(pages.slice(index)).toEqual([`${id}Page`]);
    }

    await open(page, '/?game=yukon&deal=24');
    await table(page).getByRole('button', { name: 'Hint' }).tap();
    await expect(table(page).getByRole('status')).toHaveText(/Hint|Only a guess/);
  });

  test("the chooser passes axe, and its cards leave the table's icons alone", async ({ page }) => {
    await open(page, '/');
    const icon = table(page).getByRole('button', { name: 'Hint' }).locator('svg');
    const before = await icon.boundingBox();
    await chooser(page).tap();
    await expect(choice(page, 'Aces Up').locator('[data-card]').first()).toBeVisible();
    expect(await icon.boundingBox()).toEqual(before);
    await expectAccessible(page);
  });

  for (const [locale, lang, title, stock, rival] of [
    ['en-GB', 'en', 'Klondike, deal 24 · Solitaire', /^Stock/, 'A race for two to four'],
    ['de-AT', 'de', 'Klondike, Spiel 24 · Solitär', /^Talon/, 'Für zwei bis vier'],
    ['es-MX', 'es', 'Klondike, partida 24 · Solitario', /^Mazo/, 'De dos a cuatro'],
    ['fr-CA', 'fr', 'Klondike, donne 24 · Solitaire', /^Pioche/, 'De deux à quatre'],
  ] as const) {
    test.describe(`in ${locale}`, () => {
      test.use({ locale });

      test('the site is in that language, with labelled targets of 44 px', async ({ page }) => {
        await open(page, '/?deal=24');
        await expect(page.locator('html')).toHaveAttribute('lang', lang);
        await expect(page).toHaveTitle(title);
        await expect(page.locator('[data-pile="stock"]')).toHaveAccessibleName(stock);
        for (const viewport of [{ width: 568, height: 320 }, PHONE.viewport]) {
          await page.setViewportSize(viewport);
          expect(await poorControls(page)).toEqual([]);
        }
        for (const [game, shown] of [
          ['playground', '.playground'],
          ['crown-rush', '[data-game="crown-rush"]'],
        ]) {
          await page.locator('.site-switch').tap();
          await expect(page.getByText(rival)).toBeVisible();
          expect(await poorControls(page)).toEqual([]);
          await page.locator(`.site-games [href$="${game}"]`).tap();
          await expect(page.locator(shown)).toBeVisible();
          expect(await poorControls(page)).toEqual([]);
        }
      });
    });
  }
});

test('the keys reach every game of the chooser in order, and Escape returns', async ({ page }) => {
  await open(page, '/?game=golf');
  const more = page.getByRole('button', { name: 'More games' });
  await expect(more).toHaveAttribute('aria-current', 'true');
  await more.press('Enter');
  await expect(page.getByRole('list', { name: 'More games' }).getByRole('link')).toHaveCount(12);
  await expect(choice(page, 'Golf')).toHaveAttribute('aria-current', 'page');
  for (const name of [
    'Klondike',
    ...GAMES.slice(0, -1),
    ...MORE_GAMES,
    'Crown Rush',
    'Playground',
  ]) {
    await page.keyboard.press('Tab');
    await expect(choice(page, name)).toBeFocused();
    await expect(choice(page, name)).toBeInViewport({ ratio: 1 });
  }
  await page.keyboard.press('Escape');
  await expect(more).toBeFocused();

  await more.press('Enter');
  await choice(page, 'Canfield').press('Enter');
  await expect(table(page)).toHaveAttribute('data-game', 'canfield');
  await draw(page, 1);
});

test('one theme serves every page and every tab', async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, '/?game=pyramid');
  await open(page, '/?game=spider');
  await runAction(page, 'Settings');
  await page.getByRole('radio', { name: 'Wine' }).check();
  await page.keyboard.press('Escape');
  await expect(table(other)).toHaveAttribute('data-theme', 'wine');
  for (const name of ['FreeCell', 'Playground', 'Crown Rush']) {
    await link(page, name).click();
    await expect(page).toHaveTitle(`${name} · Solitaire`);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'wine');
    if (name !== 'Crown Rush') await expect(table(page)).toHaveAttribute('data-theme', 'wine');
  }
});

test('How to play is offered once for each game, and never blocks play', async ({ page }) => {
  await open(page, '/');
  await expect(offer(page)).toBeVisible();
  await draw(page, 1);
  await expect(offer(page)).toBeHidden();

  await open(page, '/?game=yukon');
  await offer(page).click();
  await expect(page.getByRole('dialog')).toContainText('How to play');
  await expect(offer(page)).toBeHidden();
  await page.reload();
  await ready(page);
  await expect(copyLink(page)).toBeVisible();
  await expect(offer(page)).toBeHidden();
});

test.describe('in Auckland', () => {
  test.use({ timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });

  test("the daily deal changes at the player's midnight, and the old one waits", async ({
    page,
  }) => {
    async function expectDay(date: string) {
      await copyLink(page).click();
      await expect
        .poll(() => clipboard(page))
        .toBe(`${demoUrl}/?deal=${klondike.dailyDeal(date)}&draw=1`);
    }
    await page.clock.setFixedTime('2026-12-27T23:59:00+13:00');
    await open(page, '/?deal=daily');
    await expectDay('2026-12-27');
    await draw(page, 2);

    // In UTC it is still the 27th.
    await page.clock.setFixedTime('2026-12-28T00:01:00+13:00');
    await open(page, page.url());
    await expectDay('2026-12-28');
    await table(page)
      .getByRole('button', { name: /^Finish / })
      .click();
    await expect(page).toHaveURL(/\?deal=daily&date=2026-12-27/);
    await page.reload();
    await expectGame(page, 'Daily deal · Draw 1', 2);
  });
});

test('a win is shared with a link to its deal, or copied where nothing can share', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => delete Navigator.prototype.share);
  const url = `${demoUrl}/?game=tripeaks&deal=daily&date=2025-01-01`;
  await open(page, url);
  const { moveCount, score } = await winTriPeaks(page, triPeaks.dailyDeal('2025-01-01'));

  const share = table(page).getByRole('button', { name: 'Share' });
  const text = new RegExp(
    `^I won TriPeaks, daily deal of January 1, 2025, in \\d+:\\d\\d and ${moveCount} moves. Score: ${score.toLocaleString('en')}.`,
  );
  await share.focus();
  await page.keyboard.press('Enter');
  await expect(table(page).getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await clipboard(page)).toMatch(text);
  expect((await clipboard(page)).split(' ').at(-1)).toBe(url);

  const shared = await page.evaluateHandle(() => {
    const calls = [];
    navigator.share = async (data) => void calls.push(data);
    return calls;
  });
  await share.click();
  expect(await shared.jsonValue()).toEqual([{ text: expect.stringMatching(text), url }]);
  await expectAccessible(page);
});

for (const locale of ['en', 'de', 'es', 'fr']) {
  test.describe(`the header in ${locale}`, () => {
    test.use({ locale });

    test('cuts off no link beside the offer of How to play, at any width', async ({ page }) => {
      const cut: string[] = [];
      // A link to a deal adds the way back to the player's own game.
      for (const address of ['/', '/?game=spider&deal=24']) {
        await open(page, address);
        await expect(page.locator('.site-offer')).toBeVisible();
        for (const width of [
          320, 360, 420, 480, 700, 760, 1024, 1240, 1280, 1340, 1366, 1440, 1500,
        ]) {
          await page.setViewportSize({ width, height: 800 });
          const isCut = await page
            .locator('.site-header, .site-tabs, .site-switch span')
            .evaluateAll((parts) => parts.some((part) => part.scrollWidth > part.clientWidth));
          if (isCut) cut.push(`${address} at ${width} px`);
        }
      }
      expect(cut).toEqual([]);
    });
  });
}
