import { expect } from '@playwright/test';
import { ACE_HOME } from '../table/games';
import { test } from './plainPage';

test.use({ reducedMotion: 'reduce' });

test('attributes are read as people write them', async ({ plain }) => {
  await plain.open(`<solitaire-game game=" Free-Cell" deal="#1,234" free-cells="3" theme="Wine"
    assist oneTap sound="sound" clock="false" storageKey="{ada}" hand=""
    default-settings='{"back":"waves"}' actions='{"newGame":false}'
    class="a" id="b" title="c" tabindex="-1" data-x aria-live="off" x-show="1" _ngcontent-c1 onclick=""
    name="d" phx-hook="e" cdkdrag elementtiming="f" :deal="g" draggable="false" style="" dir="ltr">
    </solitaire-game>`);
  const table = await plain.table();
  await expect(table.root).toHaveAttribute('data-game', 'freeCell');
  expect(await table.read('deal')).toBe(1234);
  expect(await table.read('settings')).toMatchObject({
    ...{ freeCells: 3, theme: 'wine', oneTap: true, sound: true, clock: false },
    ...{ hand: 'right', back: 'waves' },
  });
  const actions = (await table.read('actions')).map(({ id }) => id);
  expect(actions).toContain('hint');
  expect(actions).not.toContain('newGame');
  await plain.page.evaluate(() => {
    store.getState().play({ from: 'tableau-1', to: 'cell-1', count: 1 });
    return store.getState().flush();
  });
  expect(await plain.page.evaluate(() => Object.keys(localStorage))).toContain(
    'freeCell:{ada}:v2-games',
  );
  await plain.expectNoError();
});

test('a change of an attribute or a property acts as a change of the prop', async ({ plain }) => {
  await plain.open('<solitaire-game deal="1" theme="wine"></solitaire-game>');
  const table = await plain.table();
  await table.click(ACE_HOME);

  await plain.set({ 'storage-key': 'other', theme: null });
  await expect.poll(() => table.read('moveCount')).toBe(0);
  await expect(table.root).toHaveAttribute('data-theme', 'felt');
  await plain.set({ 'storage-key': null });
  await expect.poll(() => table.read('moveCount')).toBe(1);

  await plain.element.evaluate((game) => void Object.assign(game, { deal: 24, chrome: false }));
  await expect.poll(() => table.read('deal')).toBe(24);
  await expect(table.root.getByRole('button')).toHaveCount(0);
  await expect(plain.element).toHaveJSProperty('deal', 24);
  expect(await plain.heard('ready')).toHaveLength(1);
});

test('a property that is set before the script has loaded outranks the markup', async ({
  plain,
  page,
}) => {
  await plain.open('<solitaire-game deal="1"></solitaire-game>', { script: '' });
  await plain.element.evaluate((game) => {
    Object.assign(game, { deal: 24, persistence: null, messages: { title: 'Patience' } });
  });
  await page.addScriptTag({ url: '/element/element.js', type: 'module' });
  const table = await plain.table();
  expect(await table.read('deal')).toBe(24);
  await expect(table.root).toHaveAccessibleName('Patience');

  await plain.element.evaluate((game) => void Object.assign(game, { deal: 25 }));
  await expect.poll(() => table.read('deal')).toBe(25);
  await table.root.press('Space');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a property is cleared as Vue clears it, and an attribute falls back on its other spelling', async ({
  plain,
}) => {
  await plain.open('<solitaire-game one-tap="no" onetap></solitaire-game>');
  const table = await plain.table();
  await plain.element.evaluate((game) => {
    Object.assign(game, { paused: '', storageKey: '', suits: 0 });
    for (const name of ['paused', 'storageKey', 'suits', 'one-tap']) game.removeAttribute(name);
    Object.assign(game, { 'default-settings': { theme: 'wine' } });
  });
  await table.root.press('Space');
  expect(await table.read('moveCount')).toBe(1);
  expect(await table.read('settings')).toMatchObject({ theme: 'wine', oneTap: true });
  expect(await plain.page.evaluate(() => Object.keys(localStorage))).toContain(
    'klondike:default:v2-games',
  );
  await plain.expectNoError();
});

test.describe('a bad attribute', () => {
  test.use({ expectedErrors: /^<solitaire-game>: / });

  // prettier-ignore
  const OF_ANY_VALUE = [
    'game', 'deal', 'draw', 'scoring', 'passes', 'hints', 'theme', 'deck', 'back', 'hand', 'clock',
    'sound', 'one-tap', 'show-verdict', 'assist', 'winnable-only', 'auto-focus', 'paused',
    'reduced-motion', 'chrome', 'save-delay-ms', 'persistence', 'daily', 'layout', 'options',
    'default-settings', 'actions', 'keymap', 'messages', 'onetap',
  ];
  const BAD = [
    ...OF_ANY_VALUE.map((name) => [name, '<b>?']),
    ...[
      ['suits', '2'],
      ['free-cells', '4'],
      ['auto-home', 'maybe'],
      ['difficulty', 'fiendish'],
      ['default-settings', '{draw: 3}'],
      ['default-settings', '{"drwa": 3}'],
      ['default-settings', '{"draw": 2}'],
      ['asist', ''],
      ['dael', '1'],
      ['one-taps', ''],
      ['free_cells', '2'],
    ],
  ];

  test('names itself once, to the page and the console, and a game is played', async ({
    plain,
    page,
  }) => {
    const logged: string[] = [];
    page.on('console', (message) => logged.push(message.text()));
    await plain.open('');
    for (const [name, value] of BAD) {
      await page.evaluate(
        ([attribute, text]) => {
          heard.length = 0;
          const game = document.createElement('solitaire-game');
          game.setAttribute(attribute!, text!);
          document.querySelector('main')!.replaceChildren(game);
        },
        [name, value],
      );
      await expect(page.locator('[data-game=klondike] [data-card]'), name).toHaveCount(7);
      await plain.set({ 'adopt-from': 'guest' });
      const naming = expect.stringMatching(new RegExp(`\\b${name}\\b`));
      const code = name === 'layout' ? 'bad-layout' : 'bad-value';
      expect(await plain.heard('error'), name).toMatchObject([
        { detail: { code, message: naming } },
      ]);
      await expect.poll(() => logged, name).toEqual([naming]);
      logged.length = 0;
    }
  });

  test('that is a misspelt storage key saves nothing', async ({ plain, page }) => {
    await plain.open('<solitaire-game deal="1"></solitaire-game>');
    const table = await plain.table();
    await plain.set({ 'stroage-key': 'ada' });
    await table.click(ACE_HOME);
    await page.evaluate(() => store.getState().flush());
    expect(await table.read('moveCount')).toBe(1);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
    expect(await plain.heard('error')).toMatchObject([
      { detail: { message: 'There is no attribute "stroage-key". Did you mean "storage-key"?' } },
    ]);
  });

  test('or a deck that renders gives way to our cards', async ({ plain }) => {
    await plain.open('<solitaire-game></solitaire-game>');
    const table = await plain.table();
    await plain.element.evaluate(
      (game) => void Object.assign(game, { deck: { render: () => '' } }),
    );
    await expect(table.root.locator('[data-card] svg').first()).toBeVisible();
    expect(await plain.heard('error')).toMatchObject([
      {
        detail: { code: 'bad-value', message: expect.stringMatching(/^deck cannot have a render/) },
      },
    ]);
  });
});

test('a listener that prevents the default keeps an error from the console', async ({ plain }) => {
  await plain.open(`<solitaire-game draw="2"></solitaire-game>
    <script>addEventListener('solitaire-error', (event) => event.preventDefault())</script>`);
  await plain.table();
  expect(await plain.heard('error')).toMatchObject([
    { detail: { message: 'draw must be 1 or 3, but is "2"' } },
  ]);
});

test('the language is the nearest lang, through shadow roots too', async ({ plain, page }) => {
  await plain.open(`<div lang="de_AT"><template shadowrootmode="open">
    <solitaire-game messages='{"actions":{"undo":"Hoppla"}}'></solitaire-game></template></div>`);
  const table = await plain.table();
  const button = (name: string) => table.root.getByRole('button', { name });
  await expect(table.root).toHaveAttribute('lang', 'de');
  await expect(button('Hoppla')).toBeVisible();
  await expect(button('Neues Spiel')).toBeVisible();

  await plain.set({ lang: 'FR-ca' }, page.locator('main > div'));
  await expect(button('Nouvelle partie')).toBeVisible();
  await plain.set({ lang: 'ja' });
  await expect(button('New game')).toBeVisible();
  await expect(table.root).toHaveAttribute('lang', 'en');

  await plain.set({ lang: 'de', messages: '{"locale":"nl","actions":{"undo":"Terug"}}' });
  await expect(button('Terug')).toBeVisible();
  await expect(button('New game')).toBeVisible();
  await expect(table.root).toHaveAttribute('lang', 'nl');
});
