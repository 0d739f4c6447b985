import { expect } from '@playwright/test';
import { ACE_HOME } from '../table/games';
import { leftInMemory } from '../table/memory';
import { test } from './plainPage';

declare const made: WeakRef<object>[];

test('two elements are independent', async ({ plain, page }) => {
  const box = 'deal="1" style="height: 340px"';
  await plain.open(`<solitaire-game id="a" storage-key="a" theme="wine" lang="de" ${box}></solitaire-game>
    <solitaire-game id="b" storage-key="b" ${box}></solitaire-game>`);
  const b = await plain.table(page.locator('#b'));
  const a = await plain.table(page.locator('#a'));
  await a.drag(ACE_HOME);
  await b.root.press('Space');
  await b.root.press('Space');
  expect((await plain.heard('move')).map(({ id }) => id)).toEqual(['a', 'b', 'b']);
  await expect(a.root.getByRole('button', { name: 'Neues Spiel' })).toBeVisible();
  await expect(b.root.getByRole('button', { name: 'New game' })).toBeVisible();
  await expect(b.root).toHaveAttribute('data-theme', 'felt');

  await page.reload();
  expect(await (await plain.table(page.locator('#a'))).read('moveCount')).toBe(1);
  await page.locator('#a').evaluate((game) => game.remove());
  expect(await (await plain.table(page.locator('#b'))).read('moveCount')).toBe(2);
  await expect(b.root).toHaveCSS('display', 'grid');
});

test('the events come in order, with their data, after solitaire-ready', async ({
  plain,
  page,
}) => {
  await plain.open('<solitaire-game deal="1" reduced-motion></solitaire-game>');
  const table = await plain.table();
  await table.click(ACE_HOME);
  await page.keyboard.press('u');
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => heard)).toMatchObject([
    { type: 'ready' },
    { type: 'deal', detail: { deal: 1 } },
    { type: 'pick-up', detail: { pile: 'tableau-6' } },
    { type: 'start' },
    { type: 'move', detail: { type: 'move', move: ACE_HOME } },
    { type: 'undo', detail: { moves: [ACE_HOME] } },
    { type: 'exit' },
  ]);
});

test('a game loads when it is first named, and each keeps its place', async ({ plain, page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const games = () => fetched.join().match(/Klondike|Spider|FreeCell|Pyramid|TriPeaks|Converg/g);
  await plain.open('<solitaire-game game="spider" suits="2" reduced-motion></solitaire-game>');
  const spider = await plain.table();
  await spider.root.press('Space');
  expect(games()).toEqual(['Spider']);

  const names = ['klondike', 'freeCell', 'pyramid', 'triPeaks', 'convergence'];
  for (const game of names) {
    await plain.set({ game, suits: null });
    await expect(spider.root).toHaveAttribute('data-game', game);
    expect(await (await plain.table()).read('position')).toMatchObject({ game });
  }
  await plain.set({ game: 'spider' });
  await expect(spider.root).toHaveAttribute('data-game', 'spider');
  expect(await (await plain.table()).read('moveCount')).toBe(1);
  expect(games()).toHaveLength(6);
  expect(await plain.heard('ready')).toHaveLength(7);
  await plain.expectNoError();
});

test('a call that follows a change of player or game never reaches the old one', async ({
  plain,
  page,
}) => {
  await plain.open('<solitaire-game storage-key="ann" reduced-motion></solitaire-game>');
  const table = await plain.table();
  await table.root.press('Space');
  const stores = await plain.element.evaluate(
    async (game: HTMLElementTagNameMap['solitaire-game']) => {
      game.storageKey = 'bob';
      await game.store!.getState().reset();
      game.remove();
      game.storageKey = 'ann';
      const whileRemoved = game.store;
      document.body.append(game);
      const { moveCount } = game.store!.getState();
      game.game = 'spider';
      return { whileRemoved, moveCount, whileLoading: game.store };
    },
  );
  expect(stores).toEqual({ whileRemoved: undefined, moveCount: 1, whileLoading: undefined });
  await expect(page.locator('[data-game=spider]')).toBeVisible();
});

test('a listener may change the game, which keeps the focus', async ({ plain, page }) => {
  await plain.open('<solitaire-game aria-label="Puzzle 1"></solitaire-game>');
  const table = await plain.table();
  await plain.element.evaluate((game: HTMLElementTagNameMap['solitaire-game']) => {
    game.addEventListener('solitaire-move', () => {
      game.game = game.game === 'triPeaks' ? 'klondike' : 'triPeaks';
      document.title = `${game.store?.getState().position.game}`;
    });
  });
  await table.root.press('Space');
  await expect(page.locator('[data-game=triPeaks][data-state=playing]')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(page.locator('[data-game=klondike]')).toBeFocused();
  await expect(page).toHaveTitle('klondike');
  await expect(table.root).toHaveAccessibleName('Puzzle 1');
  expect(await (await plain.table()).read('moveCount')).toBe(1);
  await plain.expectNoError();
});

test.describe('with a poor network', () => {
  test.use({ expectedErrors: /ERR_FAILED|could not be fetched/ });

  test("the page's own content stays until the game can be fetched", async ({ plain, page }) => {
    await page.route(/Klondike-/, (route) => route.abort());
    await plain.open('<solitaire-game><p>Loading</p></solitaire-game>');
    await expect
      .poll(() => plain.heard('error'))
      .toMatchObject([{ detail: { code: 'chunk-failed' } }]);
    await expect(page.getByText('Loading')).toBeVisible();
    await page.unroute(/Klondike-/);
    await page.getByText('Loading').click();
    await plain.table();
    await expect(page.getByText('Loading')).toBeHidden();
  });

  test('the game is English until its language can be fetched', async ({ plain, page }) => {
    await page.route(/\/de-/, (route) => route.abort());
    await plain.open('<solitaire-game lang="de"></solitaire-game>');
    const table = await plain.table();
    await expect(table.root).toHaveAttribute('lang', 'en');
    await page.unroute(/\/de-/);
    await table.root.press('Space');
    await expect(table.root.getByRole('button', { name: 'Neues Spiel' })).toBeVisible();
  });
});

test('a game that is saved nowhere survives a move, a removal and another document', async ({
  plain,
  page,
}) => {
  await plain.open(`<solitaire-game deal="1" persistence="off" style="height: 400px"></solitaire-game>
    <aside></aside><iframe title="frame" width="700" height="420"></iframe>`);
  const table = await plain.table();
  await table.click(ACE_HOME);
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('dialog')).toBeVisible();
  const game = await plain.element.elementHandle();

  await game!.evaluate((element) => document.querySelector('aside')!.append(element));
  await expect(page.locator('aside').getByRole('dialog')).toBeVisible();

  await game!.evaluate((element) => element.remove());
  await game!.evaluate((element) => document.querySelector('main')!.prepend(element));
  await table.reaches('playing');
  await table.root.press('Space');
  expect(await table.read('moveCount')).toBe(2);

  await game!.evaluate((element) => frames[0]!.document.body.append(element));
  table.root = page.frameLocator('iframe').locator('[data-game]');
  await expect(table.root).toHaveCSS('display', 'grid');
  // A forced click does not wait for the layout that suits the frame.
  await table.settled();
  await table.slot('stock').click({ force: true });
  expect(await table.read('moveCount')).toBe(3);
  expect(await plain.heard('ready')).toHaveLength(1);
});

test('100 additions and removals leave no element, store, listener or worker', async ({
  plain,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 500 });
  const html = '<solitaire-game assist show-verdict lang="de"><b slot="panel">Logo</b>';
  await plain.open(html);
  await expect.poll(() => page.workers().length).toBe(1);

  await page.evaluate(() => Object.assign(window, { made: [] }));

  async function leftAfter(count: number) {
    await page.evaluate(
      async ([markup, rounds]) => {
        const main = document.querySelector('main')!;
        for (let round = 0; round < rounds; round++) {
          main.innerHTML = markup;
          await new Promise((wake) => addEventListener('solitaire-ready', wake, { once: true }));
          const game = document.querySelector('solitaire-game')!;
          game.store!.getState().run('draw');
          made.push(new WeakRef(game), new WeakRef(game.store!));
          // Long enough for the code on demand to attach, and often for a search to start.
          await new Promise((wake) => setTimeout(wake, 20));
        }
        main.replaceChildren();
      },
      [html, count] as const,
    );
    return leftInMemory(page);
  }

  const before = await leftAfter(1);
  const after = await leftAfter(100);
  expect(after.JSEventListeners).toBeLessThanOrEqual(before.JSEventListeners!);
  expect(after.Nodes).toBeLessThanOrEqual(before.Nodes!);
  const isKept = await page.evaluate(() => made.map((each) => !!each.deref()));
  expect(isKept).toEqual(Array(202).fill(false));
});
