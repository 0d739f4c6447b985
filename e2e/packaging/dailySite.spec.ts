import { expect, type APIRequestContext, type Page } from '@playwright/test';
import { klondike, type Move } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { join } from 'node:path';
import { afterMoves, untouched } from '#core/saves/testing/records';
import { valueOf } from '#core/testing/randomPlay';
import { RULES, type Session } from '../../examples/daily-site/shared/api';
import { gameText } from '../../packages/klondike-react/src/persistence/testing/backend';
import { axe } from '../axe';
import { seedRandom, test as base } from '../seededTest';
import { harnessPort } from '../servers';
import { WORKSPACE } from '../sharedConfig';
import { PASSWORD, Reader } from './dailySiteReader';
import { Host, tarball } from './host';
import { winAcrossReload } from './winAcrossReload';

// The server's clock is stopped on this day, so that the test plays the same deal whenever it runs.
const TODAY = '2026-12-27';
const NOON = Date.parse(`${TODAY}T12:00Z`);
const STOP_CLOCK = `Date.now=()=>${NOON}`;

let host: Host;
let url: string;

// The tests share one install, and each gets a new server with nothing in its memory.
base.describe.configure({ mode: 'default' });
base.beforeAll(({}, { parallelIndex }) => {
  host = new Host(harnessPort + parallelIndex);
  host.install(
    join(WORKSPACE, 'examples/daily-site'),
    tarball('klondike-core'),
    tarball('klondike-react'),
  );
  host.run('npx vite build');
});
base.beforeEach(async () => {
  url = await host.serve(`--import data:text/javascript,${STOP_CLOCK} --import tsx server/main.ts`);
});
base.afterAll(() => host.remove());

async function openSite(page: Page): Promise<Reader> {
  await page.clock.setSystemTime(NOON);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(url);
  return new Reader(page);
}

const test = base.extend<{ otherDevice: Page }>({
  async otherDevice({ browser }, use) {
    const page = await browser.newPage();
    await seedRandom(page, 9);
    await use(page);
    await page.close();
  },
});

const dealOf = (date: string) => klondike.deal(klondike.dailyDeal(date, RULES), RULES);

function winOf(date: string): Move[] {
  const solution = solve(dealOf(date));
  if (solution.verdict !== 'winnable') throw new Error(`${date} is ${solution.verdict}.`);
  return solution.moves;
}

async function expectRefusals(request: APIRequestContext): Promise<void> {
  const claim = { name: 'guest one', date: TODAY, moves: winOf(TODAY) };
  const yesterday = { date: '2026-12-26', moves: winOf('2026-12-26') };
  const refusals: [unknown, number, RegExp][] = [
    [{ ...claim, moves: claim.moves.slice(0, -1) }, 422, /do not finish the game/],
    [{ ...claim, ...yesterday }, 422, /Only the deal of 2026-12-27/],
    [{ ...claim, moves: yesterday.moves }, 422, /^Move \d+ cannot be played in today's deal/],
    [{ ...claim, padding: 'x'.repeat(700_000) }, 413, /over 600 kB/],
    [{ ...claim, moves: [null] }, 422, /^Move 1 cannot be played/],
    [{ ...claim, moves: null }, 422, /must be a list/],
    [{ ...claim, name: ' ' }, 422, /Give a name/],
    [{ ...claim, name: 'x'.repeat(25) }, 422, /at most 24/],
    [Buffer.from('{"name":'), 400, /JSON/],
  ];
  for (const [data, status, reason] of refusals) {
    const headers = { 'Content-Type': 'application/json' };
    const response = await request.post(`${url}/api/wins`, { data, headers });
    expect.soft(response.status(), String(reason)).toBe(status);
    expect.soft((await response.json()).reason).toMatch(reason);
  }
}

test('the daily site lists a win that replays, and no other', async ({ page, request }) => {
  await expectRefusals(request);
  await openSite(page);
  await expect(page.getByText('Nobody has won yet')).toBeVisible();
  await expect(page.getByRole('button', { name: 'New game' })).toHaveCount(0);

  await winAcrossReload(page, klondike, dealOf(TODAY), winOf(TODAY));
  await page.getByLabel('Your name').pressSequentially('<b>x</b>');
  await page.getByRole('button', { name: 'Join the board' }).click();
  await expect(page.getByText('You are number 1 today.')).toBeVisible();
  await page.screenshot({ path: test.info().outputPath('won.png') });

  // The same name again takes no second place, and a score that a client states is ignored.
  const moves = winOf(TODAY);
  for (const name of ['second', 'second']) {
    const response = await request.post(`${url}/api/wins`, {
      data: { name, date: TODAY, moves, score: 1e6 },
    });
    expect(response.status()).toBe(201);
  }
  await page.reload();
  const board = page.getByRole('table', { name: 'Leaderboard' });
  await expect(board.locator('tbody tr')).toHaveCount(2);
  await expect(board.getByRole('cell', { name: '<b>x</b>' })).toBeVisible();
  await expect(board.locator('b')).toHaveCount(0);
  const won = klondike.replay(klondike.dailyDeal(TODAY, RULES), RULES, moves);
  await expect(board.getByRole('row', { name: 'second' })).toContainText(
    `second guest${won.ok && won.value.score}${moves.length}`,
  );
});

/** Node's `fetch` keeps no cookies, so each request says whose it is. */
const call = (method: string, path: string, cookie = '', init: RequestInit = {}) =>
  fetch(`${url}/api/${path}`, { ...init, method, headers: { ...init.headers, cookie } });

const post = (path: string, body: object, cookie?: string) =>
  call('POST', path, cookie, {
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });

async function account(name: string, path = 'accounts') {
  const response = await post(path, { name, password: PASSWORD });
  const { user }: Session = await response.json();
  const setCookie = response.headers.get('Set-Cookie') ?? '';
  return { id: user?.id, setCookie, cookie: setCookie.split(';')[0] };
}

const savePath = (key: string): string => `saves/${encodeURIComponent(key)}`;

test('an account needs its password, and a session ends at sign-out', async () => {
  const { id, cookie, setCookie } = await account('first');
  expect(setCookie).toMatch(/HttpOnly; SameSite=Strict/);
  const refusals: [string, object, number][] = [
    ['accounts', { name: ' FIRST ', password: PASSWORD }, 409],
    ['accounts', { name: 'first\u200b', password: PASSWORD }, 422],
    ['accounts', { name: 'second', password: 'short' }, 422],
    ['accounts', { name: 'second', password: 'x'.repeat(3000) }, 413],
    ['session', { name: 'first', password: 'another password' }, 401],
    ['session', { name: 'nobody', password: PASSWORD }, 401],
    ['session', { name: 'first' }, 401],
  ];
  for (const [path, body, status] of refusals) {
    const response = await post(path, body);
    expect.soft([response.status, response.headers.has('Set-Cookie')]).toEqual([status, false]);
  }
  const rivals = await Promise.all([account('second'), account('second')]);
  expect(rivals.filter((rival) => rival.id)).toHaveLength(1);

  expect((await account('First', 'session')).id).toBe(id);
  await call('DELETE', 'session', cookie);
  expect(await (await call('GET', 'session', cookie)).json()).toEqual({ user: null });
});

test('the server refuses a save or a win that is not the session’s', async () => {
  const [first, second] = [await account('first'), await account('second')];
  const key = `klondike:${first.id}:v2-games`;
  await call('PUT', savePath(key), first.cookie, { body: 'mine' });
  const notTheirs = [
    key,
    `${key}:set-aside:abc`,
    `klondike:${second.id}0:v2-games`,
    `klondike:${second.id}:${first.id}:v2-games`,
    `${second.id}:${first.id}:v2-games`,
    `klondike:${first.id}:${second.id}`,
    'klondike:default:v2-games',
  ];
  for (const method of ['GET', 'PUT', 'DELETE']) {
    expect.soft((await call(method, savePath(key))).status).toBe(401);
    for (const each of notTheirs) {
      expect.soft((await call(method, savePath(each), second.cookie)).status, each).toBe(403);
    }
  }
  expect(await (await call('GET', savePath(key), first.cookie)).text()).toBe('mine');

  const win = { name: 'first', date: TODAY, moves: winOf(TODAY) };
  expect((await post('wins', { ...win, userId: first.id }, second.cookie)).status).toBe(422);
  await post('wins', { ...win, name: 'other', userId: first.id }, first.cookie);
  expect((await (await post('wins', win)).json()).entries).toMatchObject([
    { name: 'first', isGuest: false },
    { name: 'first', isGuest: true },
  ]);
});

test('the server keeps text as text, and refuses a stale or a large write', async () => {
  const { id, cookie } = await account('first');
  const path = savePath(`solitaire:${id}:v2-keys:set-aside:abc`);
  const put = (body: string, headers?: Record<string, string>) =>
    call('PUT', path, cookie, { body, headers });
  expect((await call('GET', path, cookie)).status).toBe(404);
  expect((await put('x', { 'If-Match': '"gone"' })).status).toBe(412);

  const text = '<b>♠ é</b>\r\n';
  const written = await put(text, { 'If-None-Match': '*', 'Content-Type': 'text/html' });
  const etag = written.headers.get('ETag') ?? '';
  expect(etag).toMatch(/^"/);
  expect((await put('x', { 'If-None-Match': '*' })).status).toBe(412);
  expect((await put('x'.repeat(1_000_001))).status).toBe(413);
  const read = await call('GET', path, cookie);
  expect(await read.text()).toBe(text);
  expect(Object.fromEntries(read.headers)).toMatchObject({
    etag,
    'content-type': 'text/plain; charset=utf-8',
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  });

  expect((await put('x'.repeat(1_000_000), { 'If-Match': etag })).status).toBe(204);
  expect((await put('x', { 'If-Match': etag })).status).toBe(412);
  expect((await call('DELETE', path, cookie, { headers: { 'If-Match': etag } })).status).toBe(412);
  expect((await call('DELETE', path, cookie)).status).toBe(204);
  expect((await call('GET', path, cookie)).status).toBe(404);
  expect((await call('GET', 'saves/%E0', cookie)).status).toBe(400);
});

test('a guest’s game follows them into an account and to another device, and to nobody else', async ({
  page,
  otherDevice,
}) => {
  const here = await openSite(page);
  await here.draw(3);
  await here.submit('Sign in', 'first');
  await expect(here.dialog.getByRole('alert')).toHaveText('The name or the password is wrong.');
  expect((await axe(page).include('dialog.dialog').analyze()).violations).toEqual([]);
  await here.button('Cancel').click();
  await expect(here.button('Sign in')).toBeFocused();

  await here.enter('Sign up', 'first');
  await here.isAtMove(3);
  await here.draw(1);
  await here.signOut();
  await here.isAtMove(0);
  await here.enter('Sign up', '<b>second</b>');
  await here.isAtMove(0);
  await here.draw(1);
  await here.signOut();

  const there = await openSite(otherDevice);
  await there.enter('Sign in', '<b>second</b>');
  await there.isAtMove(1);
  await there.signOut();
  await there.enter('Sign in', 'first');
  await there.isAtMove(4);
  await there.draw(2);
  await there.signOut();

  await here.enter('Sign in', 'first');
  await here.isAtMove(6);
  await page.reload();
  await here.isAtMove(6);
});

async function expectMoveElsewhere(reader: Reader, count: number): Promise<void> {
  await expect(async () => {
    await reader.page.reload();
    await reader.table.reaches('playing');
    expect(await reader.moves.textContent()).toBe(String(count));
  }).toPass({ timeout: 30_000 });
}

test('moves made offline arrive later, and sign-out says that they have not', async ({
  page,
  context,
  otherDevice,
}) => {
  const here = await openSite(page);
  await here.enter('Sign up', 'first');
  await context.setOffline(true);
  await here.draw(3);
  await here.button('Sign out').click();
  await expect(here.dialog).toContainText('Not everything is sent');
  await here.button('Sign out anyway').click();
  await expect(here.dialog.getByRole('alert')).toContainText('You are still signed in.');
  await here.button('Stay signed in').click();

  const there = await openSite(otherDevice);
  await there.enter('Sign in', 'first');
  await there.isAtMove(0);
  await context.setOffline(false);
  await expectMoveElsewhere(there, 3);
});

/** Gives a new account today's game, six moves short of the finish, and returns what is left. */
async function accountNearTheWin(name: string) {
  const { id, cookie } = await account(name);
  const [deal, line] = [klondike.dailyDeal(TODAY, RULES), winOf(TODAY)];
  const after = (count: number) => valueOf(klondike.replay(deal, RULES, line.slice(0, count)));
  const made = line.findIndex((_, count) => klondike.table.finishesItself(after(count))) - 6;
  const start = untouched(dealOf(TODAY), { deal, date: TODAY, playedAt: NOON - 3_600_000 });
  const slot = `daily-${TODAY}-${klondike.table.variantOf(start.start.options)}`;
  const body = gameText(afterMoves(klondike, start, line.slice(0, made)), slot);
  await call('PUT', savePath(`klondike:${id}:v2-games`), cookie, { body });
  return { made, position: after(made), rest: line.slice(made, made + 6) };
}

test('a win made offline arrives after the page is closed and opened again', async ({
  page,
  context,
  otherDevice,
}) => {
  const { made, position, rest } = await accountNearTheWin('first');
  const here = await openSite(page);
  await here.enter('Sign in', 'first');
  await here.isAtMove(made);
  // The page itself must still load half way, and a route would miss a save sent as it unloads.
  await page.addInitScript(() => {
    const send = window.fetch;
    window.fetch = (to, init) =>
      String(to).includes('/api/saves/')
        ? Promise.reject(new TypeError('Offline'))
        : send(to, init);
  });
  await page.reload();
  await winAcrossReload(page, klondike, position, rest);
  await context.setOffline(true);
  await here.button('Join the board').click();
  await expect(page.getByText('The server could not be reached.').first()).toBeVisible();
  await page.close();
  await context.setOffline(false);

  const there = await openSite(otherDevice);
  await there.enter('Sign in', 'first');
  await there.isAtMove(made);
  const reopened = await openSite(await context.newPage());
  await reopened.table.reaches('won');
  await reopened.signOut();

  await otherDevice.reload();
  await there.table.reaches('won');
  await there.button('Join the board').click();
  await expect(otherDevice.getByText('You are number 1 today.')).toBeVisible();
  await expect(otherDevice.getByRole('cell', { name: 'first', exact: true })).toBeVisible();
});

test('what is unsent at sign-out waits for its owner, and reaches no other account', async ({
  page,
  otherDevice,
}) => {
  const here = await openSite(page);
  await here.enter('Sign up', 'first');
  await page.route('**/api/saves/*', (route) => route.abort());
  await here.draw(3);
  await here.button('Sign out').click();
  await here.button('Sign out anyway').click();
  await here.isAtMove(0);
  await page.unrouteAll();
  await here.enter('Sign up', 'second');
  await here.isAtMove(0);
  await here.signOut();

  const there = await openSite(otherDevice);
  await there.enter('Sign in', 'second');
  await there.isAtMove(0);
  await there.signOut();
  await there.enter('Sign in', 'first');
  await here.enter('Sign in', 'first');
  await here.isAtMove(3);
  await expectMoveElsewhere(there, 3);
});

test('a page whose session has ended says so, and keeps the refused move', async ({
  page,
  context,
}) => {
  const here = await openSite(page);
  await here.enter('Sign up', 'first');
  // The answer is held back, so that the page cannot learn of it before the move is made.
  let release = (): void => {};
  const moved = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/api/session', (route) => moved.then(() => route.continue()));
  await context.clearCookies();
  await here.draw(1);
  release();
  await expect(page.getByText('You have been signed out.')).toBeVisible();
  await here.isAtMove(0);
  await here.enter('Sign in', 'first');
  await here.isAtMove(1);
  await expect(page.getByText('You have been signed out.')).toBeHidden();
});
