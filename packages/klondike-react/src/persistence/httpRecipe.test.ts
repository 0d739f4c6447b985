// @vitest-environment node
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { drawn } from '#core/saves/testing/records';
import { GAME, STATS, gameIn, tallyIn } from './testing/backend';
import { openSaver } from './testing/openSaver';
import { httpRecipeUrl, startSaveServer } from './testing/saveServer';

const { createHttpAdapter } = await import(httpRecipeUrl());

let server;
beforeEach(async () => {
  server = await startSaveServer();
});
afterEach(() => {
  server.stop();
  vi.restoreAllMocks();
});

async function openDevice(target) {
  const saver = openSaver(createHttpAdapter(server.url), target);
  await vi.waitUntil(() => saver.state() !== 'loading', { timeout: 60_000 });
  return saver;
}

it('stores the newest game and each win once, from two devices through a failing server', async () => {
  const devices = [await openDevice(), await openDevice()];
  server.controls.failRate = 0.3;
  for (let round = 1; round <= 12; round++) {
    for (const [index, device] of devices.entries()) {
      const game = drawn(2 * round + index, { id: `${round}-${index}` });
      device.saveGame(game);
      device.count(game, 'won');
    }
    await Promise.all(devices.map((device) => device.flush()));
  }
  for (const device of devices) while (device.state() !== 'saved') await device.flush();

  expect(server.answers).toEqual(expect.arrayContaining(['PUT 412', 'PUT 503', 'PUT cut']));
  expect(gameIn(server.items.get(GAME).text).moveCount).toBe(25);
  expect(tallyIn(server.items.get(STATS).text)).toMatchObject({ played: 24, won: 24 });
});

it('sends gathered moves as one keepalive request, before a closing page runs another task', async () => {
  const device = await openDevice({ saveDelayMs: 60_000 });
  const fetched = vi.spyOn(globalThis, 'fetch');
  for (let draws = 1; draws <= 20; draws++) device.saveGame(drawn(draws));
  const flushed = device.flush();
  expect(fetched.mock.calls).toMatchObject([
    [expect.any(String), { method: 'PUT', keepalive: true }],
  ]);
  await flushed;
  expect((await openDevice()).loads[0].game).toEqual(drawn(20));
});

it('does not take a server error for an empty save', async () => {
  server.controls.failRate = Infinity;
  const device = await openDevice();
  expect(device.state()).toBe('load-failed');
  expect(device.problems[0].message).toMatch(/GET .* answered 503/);
});

it('takes a redirect to a sign-in page for a failure, and leaves the game alone', async () => {
  const device = await openDevice();
  device.saveGame(drawn(3));
  await device.flush();
  server.controls.signedOut = true;
  device.saveGame(drawn(4));
  await device.flush();
  expect(device.state()).toBe('failed');
  const later = await openDevice();
  expect([later.state(), later.problems.map(({ code }) => code)]).toEqual([
    'load-failed',
    ['load-failed'],
  ]);
  expect(gameIn(server.items.get(GAME).text)).toEqual(drawn(3));
});

it('saves through a proxy that weakens ETags', async () => {
  server.controls.weakensEtags = true;
  for (const draws of [1, 3]) {
    const device = await openDevice();
    for (const game of [drawn(draws), drawn(draws + 1)]) {
      device.saveGame(game);
      await device.flush();
    }
    expect(device.problems).toEqual([]);
  }
  expect(gameIn(server.items.get(GAME).text)).toEqual(drawn(4));
});

it('sets a damaged save aside, and resets', async () => {
  server.items.set(GAME, { text: '{"vers', etag: '"old"' });
  const device = await openDevice();
  device.saveGame(drawn(1));
  device.count(drawn(1), 'played');
  await device.flush();
  expect(gameIn(server.items.get(GAME).text)).toEqual(drawn(1));
  expect([...server.items.values()].map(({ text }) => text)).toContain('{"vers');
  await device.reset();
  expect([...server.items.keys()]).toEqual([]);
  device.saveGame(drawn(2));
  device.count(drawn(2, { id: 'next' }), 'played');
  await device.flush();
  expect(tallyIn(server.items.get(STATS).text).played).toBe(1);
});
