import { expect, type Page } from '@playwright/test';
import { klondike, spider, type Position } from 'klondike-core';
import { faceOf } from '#core/cards/card';
import { test, urlOf } from './driver';

const DEAL = 30;
const ALL_COURTS = [...'JQK'].flatMap((rank) => [...'SHDC'].map((suit) => rank + suit));
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};

const courtsOnShow = ({ piles }: Position) =>
  [
    ...new Set(
      Object.values(piles)
        .flat()
        .filter(({ faceUp }) => faceUp)
        .map(faceOf),
    ),
  ].filter((face) => ALL_COURTS.includes(face));

/** The names of the scripts that the page asks for, beyond those that its HTML names. */
async function watchChunks(page: Page) {
  const html = await (await page.request.get('/')).text();
  const names: string[] = [];
  page.on('request', (request) => {
    const [file, name] = /([A-Za-z]+)(?:_court)?-[\w-]{8}\.js$/.exec(request.url()) ?? [];
    if (file && !html.includes(file)) names.push(name!);
  });
  return () => [...names].sort();
}

const FRESH_DEAL = ['Glides', 'painters', ...courtsOnShow(klondike.deal(DEAL))].sort();

test('a fresh deal in view fetches the motion and the courts that it shows, and no more', async ({
  table,
  page,
}) => {
  const chunks = await watchChunks(page);
  await table.open({ options: { deal: DEAL } });
  await expect(page.locator('canvas[data-painted]')).toHaveCount(2);
  await page.waitForLoadState('networkidle');
  expect(chunks()).toEqual(FRESH_DEAL);
});

test('a table in view asks for its motion at once, and its first deal glides', async ({
  table,
  page,
}) => {
  await page.clock.install();
  await table.freeze();
  const motion = page.waitForResponse(/Glides/);
  await page.goto(urlOf({ options: { deal: DEAL } }));
  await page.evaluate((url) => import(url).then(() => {}), (await motion).url());
  await table.reaches('dealing');
  await expect(page.locator('[data-card]')).toHaveCount(0);
  const isGliding = () =>
    page
      .locator('.kl-card')
      .evaluateAll((all) => all.some((card) => getComputedStyle(card).transform !== 'none'));
  await expect(async () => {
    await page.clock.runFor(50);
    expect(await isGliding()).toBe(true);
  }).toPass({ intervals: [100], timeout: 20_000 });
  await table.reaches('dealing');
});

for (const game of ['fresh', 'begun']) {
  test(`a ${game} game below the fold fetches nothing until it is scrolled to`, async ({
    table,
    page,
  }) => {
    const chunks = await watchChunks(page);
    await table.open({ options: { deal: DEAL }, css: '#host { margin-top: 400vh }' });
    if (game === 'begun') await table.skipThrough([{ from: 'stock', to: 'waste', count: 1 }]);
    await page.waitForLoadState('networkidle');
    await table.settled();
    expect(chunks()).toEqual([]);

    await table.root.scrollIntoViewIfNeeded();
    await expect(page.locator('canvas:not([data-painted])')).toHaveCount(0);
    const all = ['Glides', 'painters', ...ALL_COURTS].sort();
    await expect.poll(chunks).toEqual(game === 'begun' ? all : FRESH_DEAL);
  });
}

test('on a slow line, the first move fetches the other courts, and none is then drawn blank', async ({
  table,
  page,
}) => {
  await table.open({ options: { deal: DEAL } });
  await expect(page.locator('canvas[data-painted]')).toHaveCount(2);
  const line = await page.context().newCDPSession(page);
  await line.send('Network.enable');
  await line.send('Network.emulateNetworkConditions', SLOW_LINE);
  // A court is painted just before its first frame is shown, so it is blank if two frames find it so.
  const blank = await table.root.evaluateHandle((root) => {
    const faces = new Set<string | null | undefined>();
    (function look(before: Element[]) {
      const unpainted = [...root.querySelectorAll('canvas:not([data-painted])')];
      for (const court of unpainted.filter((each) => before.includes(each))) {
        faces.add(court.closest('[data-card]')?.getAttribute('data-card'));
      }
      requestAnimationFrame(() => look(unpainted));
    })([]);
    return faces;
  });
  const rest = ALL_COURTS.filter((face) => !FRESH_DEAL.includes(face));
  const arrivals = rest.map(async (face) =>
    (await page.waitForResponse(new RegExp(`/${face}_court-`))).finished(),
  );
  const draw = () => table.click({ from: 'stock', to: 'waste', count: 1 });
  await draw();
  await Promise.all(arrivals);
  await table.settled();

  const { stock } = klondike.deal(DEAL).piles;
  for (let drawn = 1; drawn < stock!.length; drawn++) await draw();
  await table.settled();
  const shown = courtsOnShow(await table.read('position'));
  expect(shown.length).toBeGreaterThan(5);
  await expect(page.locator('canvas[data-painted]')).toHaveCount(shown.length);
  expect(await blank.evaluate((faces) => [...faces])).toEqual([]);
});

test('a court whose picture is still on its way shows its rank and emblem', async ({
  table,
  page,
}) => {
  const [face] = courtsOnShow(klondike.deal(DEAL));
  const held = new Promise<() => void>((resolve) => {
    void page.route(`**/${face}_court-*.js`, (route) => resolve(() => route.continue()));
  });
  await table.open({ options: { deal: DEAL } });
  await expect(page.locator('canvas[data-painted]')).toHaveCount(1);
  await expect(table.card(face!).locator('.kl-pips')).toBeVisible();
  await expect(table.card(face!).locator('canvas')).toHaveCSS(
    'background-color',
    'rgba(0, 0, 0, 0)',
  );
  (await held)();
  await expect(page.locator('canvas[data-painted]')).toHaveCount(2);
});

test('a court that the first move turns up has the line to itself', async ({ table, page }) => {
  const chunks = await watchChunks(page);
  const { piles } = klondike.deal(31);
  const [shown, drawn] = [courtsOnShow({ piles }), faceOf(piles.stock!.at(-1)!)];
  const held = new Promise<() => void>((resolve) => {
    void page.route(`**/${drawn}_court-*.js`, (route) => resolve(() => route.continue()));
  });
  await table.open({ options: { deal: 31 } });
  await table.click({ from: 'stock', to: 'waste', count: 1 });
  const release = await held;
  await table.settled();
  await expect(table.card(drawn).locator('.kl-pips')).toBeVisible();
  expect(chunks()).toEqual(['Glides', 'painters', ...shown, drawn].sort());
  release();
  await expect(table.card(drawn).locator('canvas[data-painted]')).toBeVisible();
  await expect.poll(chunks).toEqual(['Glides', 'painters', ...ALL_COURTS].sort());
});

test('a game in one suit fetches only the courts of that suit', async ({ table, page }) => {
  const chunks = await watchChunks(page);
  await table.open({ game: 'spider', options: { deal: DEAL, suits: 1 } });
  await table.skipThrough(spider.legalMoves(spider.deal(DEAL, { suits: 1 })).slice(0, 1));
  await expect.poll(chunks).toEqual(['Glides', 'JS', 'KS', 'QS', 'painters']);
});
