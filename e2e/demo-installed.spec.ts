// The demo with its service worker, under a sub-path of a server that a test can deploy to.
import { expect, type Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder, serveFiles, type FileServer, type Files } from '../tooling/fileServer';
import {
  draw,
  expectAccessible,
  expectGame,
  expectHint,
  link,
  open,
  ready,
  table,
  test as base,
} from './demoDriver';
import { scratchFolder, WORKSPACE } from './sharedConfig';

const build = (): Files => readFolder(scratchFolder('demo'));

/** The build as a later deploy would leave it: every hashed name is new, and the old ones are gone. */
function laterBuild(version: number, edit = (text: string) => text): Files {
  const files = build();
  const hashed = [...files.keys()].flatMap((name) => /^assets\/(.*)\./.exec(name)?.[1] ?? []);
  const rename = (text: string) =>
    text.replace(new RegExp(hashed.join('|'), 'g'), `$&-v${version}`);
  const revise = (text: string) =>
    edit(rename(text))
      .replace('<html', `<html data-version="${version}"`)
      .replaceAll('"revision":"', `"revision":"v${version}`);
  return new Map(
    [...files].map(([name, body]) => [
      rename(name),
      /\.(html|js)$/.test(name) ? revise(`${body}`) : body,
    ]),
  );
}

const test = base.extend<{ host: FileServer }>({
  serviceWorkers: 'allow',
  async host({}, use) {
    const host = await serveFiles('/games/solitaire/', build());
    await use(host);
    host.stop();
  },
});

async function install(page: Page, url: string) {
  await open(page, url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

const offer = (page: Page) => page.getByRole('complementary', { name: 'Update' });
const press = (page: Page, name: string) => offer(page).getByRole('button', { name }).click();
const comeBackTo = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const expectVersion = (page: Page, version: number) =>
  expect(page.locator('html')).toHaveAttribute('data-version', `${version}`);
const cachedEntryScripts = (page: Page) =>
  page.evaluate(async () => {
    const cache = await caches.open(`workbox-precache-v2-${new URL('.', location.href)}`);
    return (await cache.keys()).filter(({ url }) => /\/assets\/index-.*\.js$/.test(url)).length;
  });

test('has a manifest that Chromium accepts, with every icon', async ({ page, context, host }) => {
  await install(page, host.url);
  const devtools = await context.newCDPSession(page);
  const { manifest, errors } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: host.url, scope: host.url, display: 'kStandalone' });
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(
    expect.arrayContaining(['192x192', '512x512']),
  );
  for (const { url } of manifest.icons) expect((await page.request.get(url)).ok()).toBe(true);
  expect(host.missed).toEqual([]);
});

test('plays offline after one visit, hints and courts included', async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await install(page, host.url);
  host.stop();
  await link(page, 'Convergence').click();
  await expect(page).toHaveURL(`${host.url}?game=convergence`);
  await expect(table(page)).toHaveAttribute('data-game', 'convergence');

  await open(page, `${host.url}?game=convergence&deal=617`);
  await expectHint(page);
  await open(page, `${host.url}?game=golf&deal=139`);
  await expectHint(page);
  await open(page, `${host.url}?deal=24&utm_source=mail`);
  await expectHint(page);
  const isPainted = (canvas: HTMLCanvasElement) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => page.locator('[data-card="KH"] canvas').evaluate(isPainted)).toBe(true);

  await link(page, 'Crown Rush').click();
  await expect(page.locator('[data-game="crown-rush"]')).toBeVisible();
  await link(page, 'Playground').click();
  await expect(page.getByRole('group', { name: 'Code' })).toBeVisible();
});

test('serves the custom element’s folder, and stores none of it', async ({ page, host }) => {
  await install(page, host.url);
  for (const name of ['element.js', 'helpers.js', 'licences.txt']) {
    expect((await page.request.get(`${host.url}element/${name}`)).status()).toBe(200);
  }
  const stored = await page.evaluate(async () => {
    const cache = await caches.open(`workbox-precache-v2-${new URL('.', location.href)}`);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });
  expect(stored).toContain('/games/solitaire/index.html');
  expect(stored.filter((path) => path.includes('/element/'))).toEqual([]);
});

test('an open tab is offered an update, and keeps its game', async ({ page, host }) => {
  await install(page, `${host.url}?deal=24`);
  await draw(page, 1);
  await expect(offer(page)).toBeHidden();

  host.deploy(laterBuild(2));
  await comeBackTo(page);
  await expect(page.locator('[aria-live]', { has: offer(page) })).toContainText('A new version');
  await draw(page, 1);
  await expectAccessible(page);
  await press(page, 'Update');
  await expectVersion(page, 2);
  await expectGame(page, 'Deal #24 · Draw 1', 2);
  await expect(offer(page)).toBeHidden();

  // A plain reload does as well as the button.
  host.deploy(laterBuild(3));
  await page.reload();
  await expect(offer(page)).toBeVisible();
  await page.reload();
  await expectVersion(page, 3);
  await expectGame(page, 'Deal #24 · Draw 1', 2);
});

test('a tab that stays behind keeps its files through two deploys, until it closes', async ({
  page,
  context,
  host,
}) => {
  await install(page, `${host.url}?deal=24`);
  const perVersion = await cachedEntryScripts(page);
  const other = await context.newPage();
  for (const version of [2, 3]) {
    host.deploy(laterBuild(version));
    await open(other, host.url);
    await press(other, 'Update');
    await expectVersion(other, version);
  }

  await press(page, 'Later');
  await expect(offer(page)).toBeHidden();
  await expect(table(page)).toBeFocused();
  await expectHint(page);
  await link(page, 'Spider').click();
  await expect(table(page)).toHaveAttribute('data-game', 'spider');
  expect(host.missed).toEqual([]);

  await page.close();
  // The worker tidies only as a page loads, and may count a closed tab for a moment longer.
  const worker = context.serviceWorkers().at(-1);
  const countTabs = async () => (await clients.matchAll({ includeUncontrolled: true })).length;
  await expect.poll(() => worker.evaluate(countTabs)).toBe(1);
  await other.reload();
  await expect.poll(() => cachedEntryScripts(other)).toBe(perVersion);
  host.stop();
  await open(other, `${host.url}?game=pyramid`);
  await expectVersion(other, 3);
});

test('an update does not reload a game that cannot be saved', async ({ page, host }) => {
  await install(page, `${host.url}?deal=24`);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('The storage is full.', 'QuotaExceededError');
    };
  });
  await draw(page, 2);
  host.deploy(laterBuild(2));
  await comeBackTo(page);
  await press(page, 'Update');
  await expect(offer(page)).toContainText('Your game couldn’t be saved');
  await expectGame(page, 'Deal #24 · Draw 1', 2);
});

test('a link to a game that only the new version has is never called wrong', async ({
  page,
  host,
}) => {
  await install(page, host.url);
  const titles: string[] = [];
  await page.exposeFunction('noteTitle', (title: string) => titles.push(title));
  await page.addInitScript(() =>
    new MutationObserver(() => noteTitle(document.title)).observe(document, {
      subtree: true,
      childList: true,
    }),
  );
  host.deploy(laterBuild(2, (text) => text.replace(/yukon(?!-)/g, 'alaska')));
  await page.goto(`${host.url}?game=alaska`, { waitUntil: 'commit' });
  await ready(page);
  await expectVersion(page, 2);
  expect(titles).not.toContain('Broken link · Solitaire');

  for (const isOnline of [true, false]) {
    if (!isOnline) host.stop();
    await page.goto(`${host.url}?game=chess`);
    await expect(page).toHaveTitle('Broken link · Solitaire');
  }
});

test('leaves alone the caches and pages of other apps beneath its path', async ({ page, host }) => {
  const others: Files = new Map([
    ['chess/index.html', '<title>Chess</title>'],
    ['assets/board.css', 'a {}'],
  ]);
  host.deploy(new Map([...build(), ...others]));
  await page.goto(`${host.url}chess/`);
  const names = [`workbox-precache-v2-${host.url}chess/`, 'chess'];
  await page.evaluate(async (all) => {
    for (const name of all)
      await (await caches.open(name)).put('../assets/board.css', new Response('old'));
  }, names);

  await install(page, host.url);
  host.deploy(new Map([...laterBuild(2), ...others]));
  await comeBackTo(page);
  await press(page, 'Update');
  await expectVersion(page, 2);

  const answer = await page.goto(`${host.url}chess/?game=spider`);
  expect(answer.fromServiceWorker()).toBe(false);
  await expect(page).toHaveTitle('Chess');
  expect(await page.evaluate(async () => (await fetch('../assets/board.css')).text())).toBe('a {}');
  for (const cacheName of names) {
    const kept = (name: string) =>
      caches.match('../assets/board.css', { cacheName: name }).then(Boolean);
    expect(await page.evaluate(kept, cacheName)).toBe(true);
  }
});

test('links to the licences of its libraries and its worker’s, offline too', async ({
  page,
  host,
}) => {
  await install(page, host.url);
  host.stop();
  await page.getByRole('button', { name: 'all games' }).click();
  await page.getByRole('button', { name: 'Back up, restore or erase' }).click();
  await page.goto(await link(page, 'Licences').evaluate((it: HTMLAnchorElement) => it.href));
  const text = await page.locator('body').textContent();
  expect(text).toContain('Adrian Kennard');
  for (const name of ['react', 'react-dom', 'framer-motion', 'zustand', 'workbox-precaching']) {
    const folder = join(WORKSPACE, 'node_modules', name);
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    expect(text).toContain(`# ${name} `);
    expect(text).toContain(readFileSync(join(folder, file), 'utf8').trim());
  }
});
