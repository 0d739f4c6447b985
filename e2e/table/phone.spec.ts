import { expect, type Locator } from '@playwright/test';
import { convergence, freeCell, klondike, pyramid, spider, triPeaks } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { axe } from '../axe';
import { test, type Table } from './driver';

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

const GAMES = { klondike, convergence, freeCell, spider, pyramid, triPeaks };
const DIALOGS = ['calendar', 'chooseDeal', 'statistics', 'settings', 'help'];
const CONTROLS = 'button, input, [role=option]';

/** The only controls without words are a dialog's cross and the calendar's arrows. */
const UNIVERSAL_ICONS = /^(Close|(Previous|Next) month|Schließen|(Voriger|Nächster) Monat)$/;

/** Every control is a 44 px target, within the screen's width, with a label that is all on show. */
async function expectFitForFingers(area: Locator) {
  const controls = await area.locator(CONTROLS).evaluateAll((all: HTMLElement[]) =>
    all
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .map((control) => {
        const target = control.closest('label') ?? control;
        const label = (control instanceof HTMLInputElement && control.labels?.[0]) || control;
        const { left, right, width, height } = target.getBoundingClientRect();
        const parts = [label, ...label.querySelectorAll(':scope > span')];
        return {
          name: control.ariaLabel ?? label.innerText,
          hasWords: !!label.innerText.trim(),
          isBig: Math.min(width, height) >= 43.99,
          isWhole:
            left >= 0 &&
            right <= innerWidth &&
            parts.every((part) => part.scrollWidth <= part.clientWidth + 1),
        };
      }),
  );
  expect(controls.length).toBeGreaterThan(0);
  const faulty = controls.filter(
    ({ name, hasWords, isBig, isWhole }) =>
      !isBig || !isWhole || !(hasWords || UNIVERSAL_ICONS.test(name)),
  );
  expect(faulty).toEqual([]);
}

/** One tap opens the menu, and a second runs the action. */
async function tapAction(table: Table, id: string) {
  const labelOf = async (wanted: string) =>
    (await table.read('actions')).find((action) => action.id === wanted)!.label;
  await table.root.getByRole('button', { name: await labelOf('actions') }).tap();
  await table.root.getByRole('option', { name: await labelOf(id), exact: true }).tap();
}

for (const [game, rules] of Object.entries(GAMES)) {
  for (const locale of ['klondike', 'convergence', 'pyramid'].includes(game)
    ? [{}, { locale: 'de' }]
    : [{}]) {
    test(`every feature of ${game} is within two taps ${locale.locale ?? 'en'}`, async ({
      table,
    }) => {
      const options = { deal: 24, assist: true };
      await table.open({ game, options, props: { reducedMotion: true }, ...locale });
      await table.skipThrough(rules.legalMoves(await table.read('position')).slice(0, 1));
      await expectFitForFingers(table.root);

      const actions = await table.read('actions');
      const toolbar = table.root.locator('.kl-toolbar button:visible');
      const buttons = await toolbar.allInnerTexts();
      await toolbar.last().tap();
      const menu = table.root.getByRole('dialog');
      await expect(menu.getByRole('option').last()).toBeInViewport({ ratio: 1 });
      await expect(menu.locator('input, kbd, [aria-disabled=true]')).toHaveCount(0);
      await expectFitForFingers(menu);
      const reached = [...buttons, ...(await menu.getByRole('option').allInnerTexts())];
      // A tap on the stock draws.
      const missing = actions.filter(
        ({ id, label, enabled }) =>
          (enabled || id === 'redo') &&
          id !== 'draw' &&
          !reached.some((text) => text.trim() === label),
      );
      expect(missing).toEqual([]);

      for (const id of DIALOGS) {
        await table.page.keyboard.press('Escape');
        await tapAction(table, id);
        await expect(menu.locator(`.kl-${id}-body`)).toBeVisible();
        await expectFitForFingers(menu);
        for (const tab of await menu.locator('.kl-group-tabs > button').all()) {
          await tab.tap();
          await expectFitForFingers(menu);
        }
      }
    });
  }
}

test("the day's prompts, result and records suit a finger, and pass axe", async ({
  table,
  page,
}) => {
  async function check(area: Locator) {
    await expect(area).toBeInViewport({ ratio: 1 });
    await expectFitForFingers(area);
    expect((await axe(page).include('[data-game]').analyze()).violations).toEqual([]);
  }
  const setup = {
    options: { deal: 'daily', scoring: 'standard', assist: true },
    props: { reducedMotion: true },
  };
  const prompt = table.root.locator('.kl-prompt');
  await page.clock.setFixedTime('2026-12-26T23:59Z');
  await table.open(setup);
  await table.click({ from: 'stock', to: 'waste', count: 1 });
  await page.evaluate(() => store.getState().flush());

  await page.clock.setFixedTime('2026-12-27T00:01Z');
  await table.open(setup);
  await check(prompt);
  await prompt.getByRole('button', { name: "Play today's deal" }).tap();
  await table.skipThrough(solve(await table.read('position'), { shorten: false }).moves);
  await expect(prompt).toContainText('Next daily deal in 23:59:00');
  await check(prompt);
  for (const id of ['statistics', 'calendar']) {
    await page.keyboard.press('Escape');
    await tapAction(table, id);
    await check(table.root.getByRole('dialog'));
  }
  await table.root.getByRole('button', { name: /December 26, 2026, unfinished/ }).tap();
  await expect(table.root.locator('time')).toHaveText('Dec 26');
  expect(await table.read('moveCount')).toBe(1);
});
