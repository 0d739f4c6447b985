// Deploys this tree's demo over the first release's, to a browser that has the release cached and a
// game in progress. It builds another commit, so it is not among the checks of `npm test`.
import { deepStrictEqual, ok } from 'node:assert';
import { resolve } from 'node:path';
import { chromium, type Page } from 'playwright';
import { buildCommitDemo, RELEASE, resolveCommit } from '../bench/browser/builds';
import { chromiumLaunchOptions } from '../tooling/chromium';
import { readFolder, serveFiles, type Files } from '../tooling/fileServer';

const MOST_RELOADS = 5;
/** How long the visitor looks at each page before reloading it. */
const PAUSE_MS = 5000;

const release: Files = readFolder(buildCommitDemo(resolveCommit(RELEASE)));
const today: Files = readFolder(resolve(import.meta.dirname, '../apps/demo/dist'));

const showsTable = (page: Page, game = 'klondike'): Promise<void> =>
  page.locator(`[data-game=${game}][data-state=playing]`).waitFor();

/** The deal's name, the count of moves and the cards that are face up. */
async function gameOn(page: Page): Promise<{ deal: string; moves: string; cards: string[] }> {
  await showsTable(page);
  const cards = page.locator('[data-card]');
  return {
    deal: await page.locator('.kl-heading span').innerText(),
    moves: await page.locator('dt:text-is("Moves") + dd').first().innerText(),
    cards: await cards.evaluateAll((all) =>
      all.map((card) => `${card.getAttribute('data-card')}`).sort(),
    ),
  };
}

async function isToday(page: Page): Promise<boolean> {
  const script = await page.locator('script[type=module]').getAttribute('src');
  return today.has(`${script}`.replace('./', ''));
}

const host = await serveFiles('/solitaire/', release);
const browser = await chromium.launch(chromiumLaunchOptions);
try {
  const context = await browser.newContext({ reducedMotion: 'reduce' });
  const page = await context.newPage();
  await page.goto(host.url);
  await showsTable(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  for (let move = 0; move < 3; move++) await page.keyboard.press('Space');
  await page.locator('dt:text-is("Moves") + dd:text-is("3")').first().waitFor();
  const game = await gameOn(page);
  const oldTab = await context.newPage();
  await oldTab.goto(`${host.url}?deal=24`);
  await showsTable(oldTab);
  console.log(`${RELEASE} is cached and open in two tabs, with 3 moves made in ${game.deal}`);

  // A page looks for a new worker just after it loads, and that look must find the release.
  await page.waitForTimeout(PAUSE_MS);
  host.deploy(today);
  let reloads = 0;
  while (!(await isToday(page))) {
    ok(reloads < MOST_RELOADS, `${MOST_RELOADS} reloads did not reach the new version`);
    if (reloads > 0) await page.waitForTimeout(PAUSE_MS);
    await page.reload();
    console.log(`Reload ${++reloads} shows ${(await isToday(page)) ? 'this tree' : RELEASE}`);
    deepStrictEqual(await gameOn(page), game);
  }
  console.log(`Reloads needed: ${reloads}. The game was the same after each`);

  await page.goto(`${host.url}?game=spider`);
  await showsTable(page, 'spider');
  console.log('A link to Spider, which the release lacks, opens it');

  await oldTab.getByRole('link', { name: 'Convergence' }).click();
  await showsTable(oldTab, 'convergence');
  ok(!(await isToday(oldTab)), 'The other tab was reloaded');
  deepStrictEqual(host.missed, []);
  console.log('The tab that stayed on the release still loads its pages');

  await page.goto(host.url);
  await showsTable(page);
  host.deploy(new Map(today).set('sw.js', `${today.get('sw.js')}\n// A later deploy.`));
  await page.reload();
  const update = page.getByRole('button', { name: 'Update' });
  await update.waitFor();
  await Promise.all([page.waitForEvent('load'), update.click()]);
  deepStrictEqual(await gameOn(page), game);
  console.log('A later deploy is offered as an update, which keeps the game');
} finally {
  await browser.close();
  host.stop();
}
