// How the element sits in a page: its size, its colours, its slots and the page's policy.
import { expect, type Locator } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { oneMoveFromTheFinish } from '#core/testing/situations';
import { axe } from '../axe';
import { ACE_HOME } from '../table/games';
import { test } from './plainPage';

const sizeOf = async (locator: Locator) => {
  const { width, height } = (await locator.boundingBox())!;
  return { width, height };
};

const PARENTS = {
  'a width and a height': 'width: 500px; height: 280px',
  'no height': 'width: 700px; height: auto',
  'no height, on a phone': 'width: 340px; height: auto',
  'shrinks to fit': 'float: left; height: auto',
  'a flex row': 'display: flex; height: 400px',
};

test('it sizes itself as the component does, and does so before the game has loaded', async ({
  plain,
  table,
  page,
}) => {
  const sizesOf = async (locator: Locator) => {
    const sizes: Record<string, object> = {};
    for (const [name, css] of Object.entries(PARENTS)) {
      await page.locator('main').evaluate((main, text) => {
        document.body.style.margin = '0';
        main.style.cssText = text;
      }, css);
      sizes[name] = await sizeOf(locator);
    }
    return sizes;
  };
  await table.open({ props: { reducedMotion: true } });
  const ofComponent = await sizesOf(table.root);

  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(/Klondike-/, (route) => held.then(() => route.continue()));
  await plain.open('<solitaire-game></solitaire-game>');
  await expect(plain.element).toHaveCSS('display', 'block');
  expect(await sizesOf(plain.element)).toEqual(ofComponent);
  release();
  expect(await sizesOf((await plain.table()).root)).toEqual(ofComponent);
});

test("it takes the page's own limits, and hidden outranks the page's display", async ({
  plain,
}) => {
  await plain.open(`<style>solitaire-game { display: block; width: 600px; max-height: 250px }</style>
    <solitaire-game></solitaire-game>`);
  const table = await plain.table();
  expect(await sizeOf(table.root)).toEqual({ width: 600, height: 250 });
  await plain.set({ hidden: '' });
  await expect(plain.element).toBeHidden();
  await plain.set({ hidden: null });
  await expect(table.root.locator('[data-card]').first()).toBeVisible();
});

test("its own properties outrank a theme, and a theme outranks an ancestor's", async ({
  plain,
}) => {
  await plain.open(`<div style="--kl-surface: #010101; --kl-font: serif">
    <solitaire-game style="--kl-felt-edge: #020202"></solitaire-game></div>`);
  const table = await plain.table();
  const expectSurface = (colour: string) => expect(table.root).toHaveCSS('--kl--surface', colour);
  await expect(table.root).toHaveCSS('background-color', 'rgb(2, 2, 2)');
  await expect(table.status()).toHaveCSS('font-family', 'serif');
  await expectSurface('#010101');

  await plain.page.evaluate(() => store.getState().setSettings({ theme: 'wine' }));
  await expectSurface('#2a0d15');
  await expect(table.root).toHaveCSS('background-color', 'rgb(2, 2, 2)');
  await plain.set({ style: null, theme: 'paper' });
  await expect(table.root).toHaveCSS('background-color', 'rgb(214, 203, 180)');
  await plain.set({ theme: 'felt' });
  await expectSurface('#010101');
});

test('slotted content is shown, typed in and pressed without playing a card', async ({
  plain,
  page,
}) => {
  await plain.open(`<solitaire-game layout='${JSON.stringify(oneMoveFromTheFinish)}' reduced-motion>
    <form slot="result"><input aria-label="Name"></form></solitaire-game>`);
  const table = await plain.table();
  await expect(table.root.locator('slot')).toHaveCount(0);
  await plain.element.evaluate((game) => {
    const button = '<button slot="panel" onclick="this.append(`!`)">Ours</button>';
    game.insertAdjacentHTML('beforeend', button);
  });
  await page.getByText('Ours').dblclick();
  await expect(page.getByText('Ours')).toHaveText('Ours!!');

  const name = page.getByLabel('Name');
  await expect(name).toBeHidden();
  await table.click({ from: 'waste', to: 'foundation-4', count: 1 });
  // Typing does not wait for its field to show, and the keys would go to the table.
  await expect(name).toBeVisible();
  await name.pressSequentially('u n?');
  await expect(name).toHaveValue('u n?');
  await table.reaches('won');
  expect((await axe(page).disableRules('page-has-heading-one').analyze()).violations).toEqual([]);

  await page.evaluate(() => store.getState().newGame());
  await expect(table.root).toBeFocused();
});

test('focus() and auto-focus give the table the keys', async ({ plain, page }) => {
  await plain.open(`<solitaire-game id="a" storage-key="a" reduced-motion></solitaire-game>
    <solitaire-game id="b" auto-focus reduced-motion></solitaire-game>`);
  await plain.table(page.locator('#a'));
  await plain.table(page.locator('#b'));
  await page.keyboard.press('Space');
  await page.locator('#a').focus();
  await page.keyboard.press('Space');
  expect((await plain.heard('move')).map(({ id }) => id)).toEqual(['b', 'a']);
});

test("typing in the table's own fields sets off none of the page's shortcuts", async ({
  plain,
  page,
}) => {
  await plain.open(`<solitaire-game auto-focus reduced-motion></solitaire-game>
    <script>onkeydown = ({ key }) => void (key.length === 1 && (document.title += key))</script>`);
  await plain.table();
  // The list of actions has its field only for a player who uses the keys.
  await page.keyboard.press('ArrowRight');
  for (const action of ['actions', 'chooseDeal'] as const) {
    await page.evaluate((id) => store.getState().run(id), action);
    await expect(page.locator('input')).toBeFocused();
    await page.keyboard.type('s/1');
    await expect(page.locator('input')).toHaveValue('s/1');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect(page).toHaveTitle('Puzzles');
});

const [, POLICY] = /^Content-Security-Policy: (.+)$/m.exec(
  readFileSync('docs/element.md', 'utf8'),
)!;

test.describe("under the manual's content security policy", () => {
  const POLICIES = [
    { name: 'as it is', policy: POLICY!, workers: 1 },
    { name: 'with no worker', policy: POLICY!.replace(/; worker-src[^;]*/, ''), workers: 0 },
    {
      name: 'with Trusted Types',
      policy: `${POLICY}; require-trusted-types-for 'script'`,
      workers: 0,
    },
  ];
  test.use({ expectedErrors: /worker|TrustedScriptURL/i });

  for (const { name, policy, workers } of POLICIES) {
    test(`${name}, it is styled, and drags, hints and opens a dialog`, async ({ plain, page }) => {
      const violations: string[] = [];
      await page.exposeFunction('report', (directive: string) => violations.push(directive));
      await page.addInitScript(
        "addEventListener('securitypolicyviolation', (event) => report(event.violatedDirective))",
      );
      await plain.open('<solitaire-game deal="1" theme="wine" assist sound></solitaire-game>', {
        headers: { 'Content-Security-Policy': policy },
      });
      const table = await plain.table();
      await expect(table.root).toHaveCSS('background-color', 'rgb(61, 16, 28)');
      await expect(table.root.locator('canvas[data-painted]').first()).toBeVisible();
      await table.drag(ACE_HOME);
      expect(await table.ids('foundation-2')).toEqual(['AH']);
      await page.evaluate(() => store.getState().run('settings'));
      await expect(page.getByRole('dialog')).toHaveCSS('display', 'flex');
      await page.keyboard.press('Escape');
      expect(violations).toEqual([]);

      await page.keyboard.press('?');
      await expect(table.status()).toContainText('Hint:');
      await expect.poll(() => page.workers()).toHaveLength(workers);
      await expect.poll(() => violations).toHaveLength(1 - workers);
      await plain.expectNoError();
    });
  }
});
