// @vitest-environment node
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { drawn } from '#core/saves/testing/records';
import { GAME, STATS, gameIn, tallyIn } from './testing/backend';
import { openSaver } from './testing/openSaver';
import { startSaveServer } from './testing/saveServer';

const manual = readFileSync(new URL('../../../../docs/saving.md', import.meta.url), 'utf8');
const recipe = manual.match(/```ts\n([^]*?function createHttpAdapter[^]*?)```/)[1];
const { code } = transformSync(recipe, { loader: 'ts' });
const { createHttpAdapter } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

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

it('sets a damaged save aside, and resets', async () => {
  server.items.set(GAME, { text: '{"vers', etag: '"old"' });
  const device = await openDevice();
  device.saveGame(drawn(1));
  device.count(drawn(1), 'played');
  await device.flush();
  expect(gameIn(server.items.get(GAME).text)).toEqual(drawn(1));
  await device.reset();
  expect([...server.items.values()].map(({ text }) => text)).toEqual(['{"vers']);
  device.saveGame(drawn(2));
  device.count(drawn(2, { id: 'next' }), 'played');
  await device.flush();
  expect(tallyIn(server.items.get(STATS).text).played).toBe(1);
});
