import { expect } from '@playwright/test';
import { oneMoveFromTheFinish } from '#core/testing/situations';
import { Table, expectNear, test } from './driver';
import { ACE_HOME } from './games';

/** The browser's message, which names the file, for each chunk that the host was told of. */
const failedChunks = ({ page }: Table) =>
  page.evaluate(() =>
    events.flatMap(({ detail }) => {
      const { code, cause } = Object(detail);
      return code === 'chunk-failed' ? [`${cause}`] : [];
    }),
  );

test.describe('when no chunk on demand ever loads', () => {
  test.use({ expectedErrors: /Failed to load resource/ });
  test.beforeEach(async ({ page, baseURL }) => {
    const html = await (await page.request.get(baseURL!)).text();
    await page.route('**/*.js', (route) =>
      html.includes(new URL(route.request().url()).pathname) ? route.continue() : route.abort(),
    );
  });

  test('the game is visible, and is played to its result', async ({ table, page }) => {
    await table.open({ options: { layout: oneMoveFromTheFinish } });
    await expect(table.card('KS').locator('svg')).toBeVisible();
    await table.drag({ from: 'waste', to: 'foundation-4', count: 1 });
    await expect(page.getByRole('group', { name: 'You won!' })).toBeVisible();
    expect(await failedChunks(table)).toContainEqual(expect.stringContaining('Celebration'));
  });

  test('a hint and the action list say so, and a winnable deal is still dealt', async ({
    table,
  }) => {
    await table.open({ options: { assist: true, winnableOnly: true } });
    for (const key of ['?', 'Control+k']) {
      await table.root.press('Space');
      await table.root.press(key);
      await expect(table.status()).toHaveText("That couldn't be loaded. Try again");
    }
    expect(await failedChunks(table)).toEqual(
      expect.arrayContaining(['Dialog', 'Glides'].map(expect.stringContaining)),
    );
  });

  test('the host hears once of the courts and the motion, and both come with the network', async ({
    table,
    page,
  }) => {
    await table.open({ game: 'freeCell', options: { deal: 24 } });
    await expect.poll(() => failedChunks(table)).toHaveLength(2);
    await page.unroute('**/*.js');
    const glides = page.waitForResponse(/Glides/);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(table.root.locator('canvas[data-painted]')).toHaveCount(12);
    expect((await glides).ok()).toBe(true);
    expect(await table.eventsOf('error')).toHaveLength(2);
  });

  test('trying again works once the network is back', async ({ table, page }) => {
    await table.open({ options: { deal: 24, assist: true } });
    await table.root.press('Control+k');
    await expect(table.status()).toContainText("That couldn't be loaded");
    await page.unroute('**/*.js');
    await table.root.press('Control+k');
    await expect(page.getByRole('dialog')).toBeVisible();
  });
});

test.describe(() => {
  // React logs an error that a boundary has caught.
  test.use({ expectedErrors: /removed is not a function/ });

  test("without one of framer-motion's internals, cards jump and the host is told once", async ({
    table,
    page,
  }) => {
    await page.route('**/Glides*.js', async (route) => {
      const response = await route.fetch();
      const source = await response.text();
      const body = source.replaceAll('.willUpdate(', '.removed(');
      expect(body).not.toBe(source);
      await route.fulfill({ response, body });
    });
    await table.open({ options: { deal: 1 } });
    await expect(async () => {
      await table.root.press('Space');
      expect(await table.eventsOf('error')).toMatchObject([{ detail: { code: 'motion-failed' } }]);
    }).toPass();
    await table.drag(ACE_HOME);
    await table.settled();
    expectNear(await table.box(table.card('AH')), await table.box(table.slot('foundation-2')));
    expect(await table.eventsOf('error')).toHaveLength(1);
  });
});

test('the courts are painted again after the graphics process has crashed', async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  // The crash takes every page's canvases, so this test has a browser to itself.
  const args = [...launchOptions.args!, '--enable-gpu-rasterization', '--ignore-gpu-blocklist'];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const table = new Table(await browser.newPage({ baseURL }));
  await table.open({ game: 'freeCell', options: { deal: 24 }, props: { reducedMotion: true } });
  const courts = table.root.locator('canvas[data-painted]');
  const pictures = () =>
    courts.evaluateAll((all: HTMLCanvasElement[]) => all.map((each) => each.toDataURL()).sort());
  await expect(courts).toHaveCount(12);
  const before = await pictures();
  await table.root.evaluate((root) =>
    root.addEventListener('contextrestored', () => root.setAttribute('data-restored', ''), true),
  );

  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await expect(table.root).toHaveAttribute('data-restored');
  await expect.poll(async () => `${await pictures()}` === `${before}`).toBe(true);
  await table.page.evaluate(() => store.getState().newGame({ deal: 25 }));
  await expect.poll(async () => `${await pictures()}` === `${before}`).toBe(true);
  await browser.close();
});

test.describe("under default-src 'self'", () => {
  // Chromium logs its refusal of the worker, and the search goes on in slices.
  test.use({ expectedErrors: /worker/i });

  test('the exported stylesheet gives a playable table, hints included', async ({
    table,
    page,
  }) => {
    await page.route('**/styles.css', (route) =>
      route.fulfill({ path: 'packages/klondike-react/dist/styles.css' }),
    );
    await page.route(/\/\?/, async (route) => {
      const html = await (await route.fetch()).text();
      await route.fulfill({
        contentType: 'text/html',
        headers: { 'Content-Security-Policy': "default-src 'self'" },
        body: html
          .replace(/<style>.*<\/style>/s, '<link rel="stylesheet" href="/styles.css">')
          .replace('data:,', '/styles.css'),
      });
    });
    await table.open({ options: { deal: 1, assist: true }, props: { unstyled: true } });
    await table.drag(ACE_HOME);
    expect(await table.ids('foundation-2')).toEqual(['AH']);
    await page.keyboard.press('?');
    await expect(table.status()).toContainText('Hint:');
    await page.keyboard.press('Control+k');
    await expect(page.getByRole('dialog')).toHaveCSS('display', 'flex');
    expect(await table.eventsOf('error')).toEqual([]);
  });
});

test('without assist, no solver is fetched and no worker starts', async ({ table, page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await table.open({ options: { deal: 1 } });
  await table.click(ACE_HOME);
  await page.keyboard.press('?');
  await table.settled();
  expect(fetched.filter((url) => /assistant|adviser|worker|search/i.test(url))).toEqual([]);
  expect(fetched.filter((url) => /Glides/.test(url))).toHaveLength(1);
  expect(page.workers()).toEqual([]);
});
