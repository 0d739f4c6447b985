// @vitest-environment node
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createHttpAdapter, eraseData, exportData } from 'klondike-react';
import { dataIn, gameIn } from './testing/backend';
import { openTable } from './testing/openTable';
import { createHttpAdapter as createRecipeAdapter } from './testing/releaseRecipe';
import { startSaveServer } from './testing/saveServer';

const GAMES = 'klondike:ada:v2-games';

let server;
beforeEach(async () => {
  server = await startSaveServer();
});
afterEach(() => {
  server.stop();
  vi.restoreAllMocks();
});

const loaded = (table) =>
  vi.waitUntil(() => table.game().saveState !== 'loading', { timeout: 60_000 });

async function openDevice(options = {}) {
  const table = openTable({
    persistence: createHttpAdapter(server.url),
    storageKey: 'ada',
    ...options,
  });
  await loaded(table);
  return table;
}

const storedMoves = () => gameIn(server.items.get(GAMES).text).moveCount;

describe.each([
  ['the adapter', createHttpAdapter],
  ["the first release's recipe", createRecipeAdapter],
])('%s', (_, create) => {
  it('counts each win once, from two devices through a failing server', async () => {
    const devices = [];
    for (const deal of [undefined, 1])
      devices.push(await openDevice({ persistence: create(server.url), deal }));
    server.controls.failRate = 0.3;
    const hasMetAll = () =>
      ['PUT 412', 'PUT 503', 'PUT cut'].every((each) => server.answers.includes(each));
    let wins = 0;
    for (; wins < 12 || !hasMetAll(); wins += 2) {
      for (const device of devices) device.win();
      await Promise.all(devices.map(({ game }) => game().flush()));
    }
    for (const { game } of devices) while (!(await game().flush()).ok);
    server.controls.failRate = 0;
    expect((await openDevice()).game().stats).toMatchObject({ played: wins, won: wins });
  });

  it('sends gathered moves as one keepalive request, before a closing page runs another task', async () => {
    const device = await openDevice({ persistence: create(server.url), saveDelayMs: 60_000 });
    const fetched = vi.spyOn(globalThis, 'fetch');
    device.draw(20);
    const flushed = device.game().flush();
    expect(fetched.mock.calls).toMatchObject([
      [expect.any(String), { method: 'PUT', keepalive: true }],
    ]);
    expect([await flushed, storedMoves()]).toEqual([{ ok: true }, 20]);
  });

  it('does not take a server error for an empty save', async () => {
    server.controls.failRate = Infinity;
    const { game, problems } = await openDevice({ persistence: create(server.url) });
    expect(game().saveState).toBe('load-failed');
    expect(problems[0].message).toMatch(/GET .* answered 503/);
  });

  it('sets a damaged save aside, and resets', async () => {
    server.items.set(GAMES, { text: '{"vers', etag: '"old"' });
    const device = await openDevice({ persistence: create(server.url) });
    device.win();
    await device.game().flush();
    const texts = () => [...server.items.values()].map(({ text }) => text);
    expect(texts()).toContain('{"vers');
    expect(await device.game().reset()).toEqual({ ok: true });
    expect(texts()).not.toContain('{"vers');
    expect(dataIn(...texts())).toMatchObject({ games: [], results: [] });
    device.draw();
    await device.game().flush();
    expect(storedMoves()).toBe(1);
  });
});

it('takes a redirect to a sign-in page for a failure, and leaves the game alone', async () => {
  const device = await openDevice();
  device.draw(3);
  await device.game().flush();
  server.controls.signedOut = true;
  device.draw();
  expect((await device.game().flush()).ok).toBe(false);
  const later = await openDevice();
  expect([later.problems.map(({ code }) => code), storedMoves()]).toEqual([['load-failed'], 3]);
});

it('takes a web page for a failure, but not a save that is labelled as one', async () => {
  const answering = (body) =>
    createHttpAdapter('/', {
      fetch: async () =>
        new Response(body, { headers: { 'Content-Type': 'text/html', ETag: '"1"' } }),
    });
  await expect(answering('<h1>Sign in</h1>').getItem(GAMES)).rejects.toThrow(
    'answered with a web page',
  );
  expect(await answering('{"version":2}').getItem(GAMES)).toBe('{"version":2}');
});

it('saves through a proxy that weakens ETags', async () => {
  server.controls.weakensEtags = true;
  for (let time = 0; time < 2; time++) {
    const device = await openDevice();
    for (let time = 0; time < 2; time++) {
      device.draw();
      await device.game().flush();
    }
    expect(device.problems).toEqual([]);
  }
  expect(storedMoves()).toBe(4);
});

it('refuses the default storageKey, says why, and asks the server nothing', async () => {
  const { problems } = await openDevice({ storageKey: undefined });
  const why = /refuses the default storageKey.*user’s id/;
  expect(problems).toMatchObject([{ code: 'load-failed', message: expect.stringMatching(why) }]);
  for (const call of [exportData, eraseData]) {
    await expect(call({ persistence: createHttpAdapter(server.url) })).rejects.toThrow(why);
  }
  expect(server.answers).toEqual([]);
});

it("makes its requests through the host's fetch", async () => {
  const withToken = vi.fn((url, request) => fetch(url, request));
  await createHttpAdapter(`${server.url}/`, { fetch: withToken }).setItem(
    'klondike:a/b:v2-games',
    'text',
  );
  expect(withToken.mock.calls).toMatchObject([
    [`${server.url}/klondike%3Aa%2Fb%3Av2-games`, { body: 'text' }],
  ]);
});

describe('after a 403', () => {
  async function refused() {
    const device = await openDevice();
    device.draw();
    await device.game().flush();
    server.controls.user = 'other';
    device.draw();
    await device.game().flush();
    server.answers.length = 0;
    return device;
  }

  it('sends no save until a read shows that the user is back', async () => {
    const device = await refused();
    device.draw();
    await device.game().flush();
    expect(new Set(server.answers)).toEqual(new Set(['GET 403']));
    server.controls.user = 'ada';
    expect([await device.game().flush(), storedMoves()]).toEqual([{ ok: true }, 3]);
  });

  it("keeps the first user's moves through another's visit, for their next table", async () => {
    const device = await refused();
    device.rerender({ storageKey: 'other' });
    await loaded(device);
    await vi.waitUntil(() => server.answers.includes('GET 403'), { timeout: 60_000 });
    device.unmount();
    expect([device.game().moveCount, server.answers.includes('PUT 403')]).toEqual([0, false]);
    server.controls.user = 'ada';
    expect((await openDevice()).game().moveCount).toBe(2);
  });
});
