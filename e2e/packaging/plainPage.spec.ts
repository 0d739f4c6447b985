// The element's folder, from the tarball, in pages that have no bundler and no framework.
import { expect } from '@playwright/test';
import { klondike } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { Table } from '../table/driver';
import { complaintsOf } from './complaints';
import { blockIn } from './manual';
import { recordWorkerReplies } from './playInHost';
import { CORS, pageOf, test } from './sites';
import { unpackElement } from './unpack';
import { watchForGlide } from './watchForGlide';
import { winAcrossReload } from './winAcrossReload';

/** It has a short win. */
const DEAL = 326;

const script = (url: string) => `<script type="module" src="${url}"></script>`;

test('a page on another origin gets a hint, and wins in German across a reload', async ({
  page,
  serve,
}) => {
  const cdn = await serve('/solitaire/', unpackElement(), CORS);
  const site = await serve(
    '/',
    pageOf(`${script(`${cdn.url}element.js`)}
      ${blockIn('docs/element.md', /addEventListener\('solitaire-win'/)}
      <solitaire-game deal="${DEAL}" assist reduced-motion lang="de"></solitaire-game>`),
  );
  const complaints = complaintsOf(page);
  const logged: string[] = [];
  page.on('console', (message) => logged.push(message.text()));
  await page.addInitScript(recordWorkerReplies);
  await page.goto(site.url);
  const table = new Table(page);
  await table.reaches('playing');

  await table.root.getByRole('button', { name: 'Tipp' }).click();
  await expect(table.status()).toContainText('Tipp:');
  expect(await page.evaluate(() => window.workerReplies.join())).toContain('"winnable"');

  const start = klondike.deal(DEAL);
  const solution = solve(start);
  if (solution.verdict !== 'winnable') throw new Error(`The deal is ${solution.verdict}.`);
  await winAcrossReload(page, klondike, start, solution.moves);
  await expect(page.getByLabel('Gewonnen!').first()).toBeVisible();
  expect(logged).toEqual([expect.stringMatching(`^Deal ${DEAL} was won in \\d+ moves\\.$`)]);
  expect(complaints).toEqual([]);
});

test('element.js?ver=2 loads the parts that come later, and is not fetched again', async ({
  page,
  serve,
}) => {
  const cdn = await serve('/solitaire/', unpackElement(), CORS);
  const entry = `${cdn.url}element.js?ver=2`;
  const site = await serve(
    '/',
    pageOf(`${script(entry)}<solitaire-game deal="24"></solitaire-game>`),
  );
  const complaints = complaintsOf(page);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(site.url);
  const table = new Table(page);
  await table.reaches('playing');
  await table.settled();

  await page.evaluate(watchForGlide);
  // Cards jump until the code for the glides has arrived.
  await expect(async () => {
    await table.root.press('Space');
    await table.settled();
    expect(await page.evaluate(() => window.hasGlided)).toBe(true);
  }).toPass({ timeout: 15_000 });

  await table.root.getByRole('button', { name: 'Actions' }).click();
  await page.getByRole('dialog').getByText('Settings', { exact: true }).click();
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();

  expect(fetched.filter((url) => url.includes('/element.js'))).toEqual([entry]);
  expect(complaints).toEqual([]);
});

test('a second copy of the script, from another address, is harmless', async ({ page, serve }) => {
  const folder = unpackElement();
  const cdn = await serve('/solitaire/', folder, CORS);
  const body = `${script('/element.js')}<solitaire-game deal="24" reduced-motion></solitaire-game>`;
  const site = await serve('/', new Map([...folder, ...pageOf(body)]));
  const complaints = complaintsOf(page);
  await page.goto(site.url);
  const table = new Table(page);
  await table.reaches('playing');

  // An import settles only when the module has run, and rejects if it throws.
  for (const url of [`${site.url}element.js?ver=2`, `${cdn.url}element.js`]) {
    await page.evaluate(`import('${url}').then(() => {})`);
  }
  await table.root.press('Space');
  await expect(table.root.locator('[data-card]')).toHaveCount(8);

  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      'beforeend',
      '<solitaire-game game="freeCell"></solitaire-game>',
    ),
  );
  await expect(page.locator('[data-game="freeCell"] [data-card]')).toHaveCount(52);
  expect(complaints).toEqual([]);
});
