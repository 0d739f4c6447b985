// The playground's HTML, pasted into a page on another origin than the demo's.
import { expect, type Page } from '@playwright/test';
import { readFolder, serveFiles } from '../tooling/fileServer';
import {
  clipboard,
  expectAccessible,
  expectGame,
  open,
  ready,
  runAction,
  table,
  test as base,
} from './demoDriver';
import { demoUrl } from './servers';
import { scratchFolder } from './sharedConfig';

const pageWith = (html: string) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Blog</title><link rel="icon" href="data:,">${html}`;

const code = (page: Page) => page.getByRole('group', { name: 'Code' });
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const cards = (page: Page) =>
  table(page)
    .locator('[data-card]')
    .evaluateAll((all) => all.map((card) => card.getAttribute('data-card')).sort());

const test = base.extend<{ paste: () => Promise<void> }>({
  permissions: ['clipboard-read', 'clipboard-write'],
  /** Copies the HTML and opens it on a new origin. Any error in the console then fails the test. */
  async paste({ page }, use) {
    const blog = await serveFiles('/', new Map());
    const errors: string[] = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(async () => {
      await radio(page, 'HTML').check();
      await page.getByRole('button', { name: 'Copy code' }).click();
      await expect.poll(() => clipboard(page)).toBe(await code(page).textContent());
      blog.deploy(new Map([['index.html', pageWith(await clipboard(page))]]));
      await page.goto(blog.url);
      await expect(page.locator('solitaire-game').getByRole('application')).toBeVisible();
    });
    blog.stop();
    expect(errors).toEqual([]);
    expect(blog.missed).toEqual([]);
  },
});

test('plays elsewhere with the chosen rules, objects, language, slots and events', async ({
  page,
  paste,
}) => {
  await open(page, '/?game=playground#code');
  await runAction(page, 'Settings');
  await table(page).getByRole('button', { name: 'Look' }).click();
  await table(page).getByRole('radio', { name: 'Wine' }).check();
  await table(page).getByRole('button', { name: 'Play', exact: true }).click();
  await table(page).getByRole('radio', { name: 'Left' }).check();
  await page.keyboard.press('Escape');
  await field(page, 'draw').selectOption('3');
  await field(page, 'deal').fill('24');
  await field(page, 'messages').selectOption('de');
  await field(page, 'hint').uncheck();
  await field(page, 'slots').check();
  await field(page, 'onEvent').check();

  const events: Promise<{ type: string }>[] = [];
  page.on('console', (message) => {
    const isPasted = message.type() === 'log' && !message.location().url.startsWith(demoUrl);
    if (isPasted) events.push(message.args()[0].jsonValue());
  });
  await paste();
  await ready(page);
  await expect(table(page)).toHaveAttribute('data-theme', 'wine');
  await expect(page.getByText('Your logo')).toBeVisible();
  await expect(table(page).getByRole('button', { name: 'Zurück' })).toBeVisible();
  await expect(table(page).getByRole('button', { name: 'Tipp' })).toBeHidden();
  const hand = () => document.querySelector('solitaire-game').store.getState().settings.hand;
  expect(await page.evaluate(hand)).toBe('left');

  await table(page).focus();
  await page.keyboard.press('Space');
  await expect(table(page).locator('dt:text-is("Züge") + dd').first()).toHaveText('1');
  await expect
    .poll(() => Promise.all(events))
    .toMatchObject([
      { type: 'deal', deal: 24, options: { draw: 3 } },
      { type: 'start' },
      { type: 'move' },
    ]);
});

test('plays Yukon elsewhere, and never loads Klondike there', async ({ page, paste }) => {
  await open(page, '/?game=playground');
  await radio(page, 'Solitaire').check();
  await field(page, 'game').selectOption('yukon');
  await field(page, 'deal').fill('24');
  await field(page, 'theme').selectOption('midnight');
  await field(page, 'messages').selectOption('de');
  await field(page, 'hint').uncheck();
  await field(page, 'slots').check();
  await ready(page);
  const live = await cards(page);

  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await paste();
  await ready(page);
  await expect(table(page)).toHaveAttribute('data-game', 'yukon');
  await expect(table(page)).toHaveAttribute('data-theme', 'midnight');
  await expect(page.getByText('Your logo')).toBeVisible();
  await expect(table(page).getByRole('button', { name: 'Tipp' })).toBeHidden();
  expect(await cards(page)).toEqual(live);
  expect(fetched.filter((url) => /\/element\/Klondike-/.test(url))).toEqual([]);

  await table(page).locator('[data-card="AS"]').dblclick({ force: true });
  await expect(table(page).locator('dt:text-is("Züge") + dd').first()).toHaveText('1');
});

for (const [component, game] of [
  ['Klondike', 'klondike'],
  ['Spider', 'spider'],
  ['FreeCell', 'freeCell'],
  ['Pyramid', 'pyramid'],
  ['TriPeaks', 'triPeaks'],
  ['Convergence', 'convergence'],
  ['Solitaire', 'yukon'],
]) {
  test(`the element reads every field of ${component}’s form`, async ({ page, paste }) => {
    await open(page, '/?game=playground');
    await radio(page, component).check();
    await field(page, 'deal').fill('24');
    const form = page.locator('.playground-form');
    for (const select of await form.getByRole('combobox').all()) {
      await select.selectOption({ index: (await select.locator('option').count()) - 1 });
    }
    for (const checkbox of await form.getByRole('checkbox').all()) await checkbox.press('Space');
    await paste();
    await expect(table(page)).toHaveAttribute('data-game', game);
  });
}

test('lets any origin load the element’s folder, and nothing else', async ({ request }) => {
  const allowed = async (path: string) => {
    const response = await request.get(path, { headers: { origin: 'https://blog.example' } });
    expect(response.status()).toBe(200);
    return response.headers()['access-control-allow-origin'];
  };
  expect(await allowed('/element/element.js')).toBe('*');
  expect(await allowed('/index.html')).toBeUndefined();
  expect(`${readFolder(scratchFolder('demo')).get('_headers')}`).toContain(
    '\n/element/*\n  Access-Control-Allow-Origin: *\n',
  );
});

test('points at the folder under the path that the demo is served from', async ({ page }) => {
  const files = readFolder(scratchFolder('demo'));
  const host = await serveFiles('/games/solitaire/', files);
  try {
    await open(page, `${host.url}index.html?game=playground#code`);
    await field(page, 'deal').fill('24');
    await radio(page, 'HTML').check();
    await expect(code(page)).toContainText(`src="${host.url}element/element.js"`);
    files.set('blog/post.html', pageWith(await code(page).textContent()));
    await open(page, `${host.url}blog/post.html`);
    await expectGame(page, 'Deal #24 · Draw 1', 0);
  } finally {
    host.stop();
  }
});

test('the format is chosen by keyboard, and the HTML fits a phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, '/?game=playground');
  await radio(page, 'React').press('ArrowRight');
  await expect(radio(page, 'HTML')).toBeChecked();
  await expect(code(page)).toContainText('<solitaire-game assist>');
  const panel = page.getByRole('region', { name: 'Props and code' });
  expect(await panel.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await expectAccessible(page);
  await page.keyboard.press('ArrowLeft');
  await expect(code(page)).toContainText('<Klondike assist />');
});
