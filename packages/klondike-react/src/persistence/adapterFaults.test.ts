import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { touch } from '#core/saves/record';
import { drawn } from '#core/saves/testing/records';
import { createMemoryAdapter } from './memoryAdapter';
import { GAME, createBackend, gameIn, gameText } from './testing/backend';
import { openSaver, pass } from './testing/openSaver';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  sessionStorage.clear();
});

const throwing = (error) => () => {
  throw error;
};

const revoked = Proxy.revocable({}, {});
revoked.revoke();

describe.each([
  ['an object with no prototype', Object.create(null)],
  ['a symbol', Symbol('odd')],
  ['nothing', undefined],
  ['a revoked proxy', revoked.proxy],
  ['a message that is no text', { message: Object.create(null) }],
])('an adapter that fails with %s', (_, cause) => {
  it.each([
    ['getItem', 'load-failed'],
    ['setItem', 'save-failed'],
    ['update', 'save-failed'],
  ])('in %s is reported as %s', async (method, code) => {
    for (const fails of [throwing(cause), () => Promise.reject(cause)]) {
      const saver = openSaver({ ...createBackend().adapter(), [method]: fails });
      saver.saveGame(drawn(1));
      await pass(0);
      expect(saver.problems.map((problem) => problem.code)).toEqual([code]);
      expect(saver.problems[0].message).toMatch(/^Could not \w+: \w/);
    }
  });
});

it.each([
  ['an object', () => ({ unsubscribe() {} }), 1],
  ['a number', () => 7, 1],
  ['a promise that rejects', () => Promise.reject(new Error('no')), 1],
  ['a function that throws', () => throwing(new Error('no')), 1],
  ['a function that rejects', () => () => Promise.reject(new Error('no')), 1],
  ['nothing', () => undefined, 0],
])('saves and closes when subscribe returns %s', async (_, subscribe, reports) => {
  const backend = createBackend();
  const saver = openSaver({ ...backend.adapter(), subscribe });
  saver.saveGame(drawn(1));
  saver.close();
  await pass(0);
  expect(backend.game()).toEqual(drawn(1));
  expect(saver.problems).toHaveLength(reports);
});

it('stops a subscription that is only made after the table has gone, and ignores its calls', async () => {
  const backend = createBackend();
  const [stop, listeners] = [vi.fn(), []];
  const subscribe = async (_, onChange) => (listeners.push(onChange), stop);
  openSaver({ ...backend.adapter(), subscribe }).close();
  await pass(0);
  listeners.forEach((onChange) => onChange());
  expect([stop.mock.calls.length, backend.reads.length]).toEqual([3, 3]);
});

it('does not take an update that never calls change for a save', () => {
  const saver = openSaver({ ...createBackend().adapter(), update() {} });
  saver.saveGame(drawn(1));
  expect(saver.state()).toBe('failed');
  expect(saver.problems[0].message).toContain('update did not call its change function');
});

it('saves in a raw Storage whose keys are named like the optional methods', async () => {
  for (const name of ['update', 'subscribe', 'listKeys', 'backUp'])
    sessionStorage.setItem(name, '1');
  const saver = openSaver(sessionStorage, { slot: 'deal-24' });
  saver.saveGame(drawn(1));
  saver.suspend();
  expect(gameIn(sessionStorage.getItem('klondike:default:deal-24'))).toEqual(drawn(1));
  await saver.reset();
  expect([saver.problems, sessionStorage.length]).toEqual([[], 4]);
});

it('reads again on a refresh, and so finds what it was never told of', () => {
  const backend = createBackend();
  const [cached, active] = [1, 2].map(() => openSaver(backend.adapter()));
  active.saveGame(drawn(20));
  cached.refresh();
  expect(cached.changes).toEqual([{ game: drawn(20) }]);
});

it('brings two tabs to the later of two new games, after a write from a clock a year ahead', async () => {
  const ahead = touch(drawn(1), Date.now() + 365 * 86_400_000);
  const backend = createBackend({ [GAME]: gameText(ahead) });
  const link = { update: true, subscribe: true, fate: () => ({ after: 100 }) };
  const [one, two] = [1, 2].map(() => openSaver(backend.adapter(link)));
  await pass(100);
  one.saveGame(touch(drawn(0, { id: 'a' }), Date.now(), ahead));
  await pass(20);
  two.saveGame(touch(drawn(0, { id: 'b' }), Date.now(), ahead));
  await pass(2000);
  expect([backend.game().id, one.changes.at(-1).game.id, two.changes]).toEqual(['b', 'b', []]);
});

it('keeps every game in memory while the storage is full, and writes them once it is not', async () => {
  const backend = createBackend();
  let isFull = true;
  const fate = (call) => (isFull && call === 'write' ? { fails: 'before' } : undefined);
  const saver = openSaver(backend.adapter({ fate }));
  saver.saveGame(drawn(2));
  saver.reopen({ slot: 'deal-24' });
  saver.saveGame(drawn(3));
  saver.close();
  await pass(600_000);
  saver.reopen();
  await pass(0);
  expect(saver.loads.at(-1).game).toEqual(drawn(2));
  isFull = false;
  await pass(60_000);
  expect([backend.game(), backend.game('klondike:default:deal-24')]).toEqual([drawn(2), drawn(3)]);
  expect(saver.state()).toBe('saved');
});

describe('reset', () => {
  it('clears junk that is too large to copy, and saving resumes', async () => {
    localStorage.setItem(GAME, 'x'.repeat(3_000_000));
    const saver = openSaver(undefined);
    saver.saveGame(drawn(1));
    expect(saver.state()).toBe('failed');
    await saver.reset();
    saver.saveGame(drawn(2));
    expect([saver.state(), Object.keys(localStorage)]).toEqual(['saved', [GAME]]);
    expect(gameIn(localStorage.getItem(GAME))).toEqual(drawn(2));
  });

  it.each([
    [
      'can list its keys',
      (backend) => ({ ...backend.adapter(), listKeys: () => [...backend.items.keys()] }),
    ],
    ['cannot', (backend) => backend.adapter()],
    ['is slow', (backend) => backend.adapter({ update: true, fate: () => ({ after: 50 }) })],
  ])(
    'erases what other savers wrote, and nobody else’s keys, where the adapter %s',
    async (_, adapt) => {
      const others = { 'klondike:default:more:game': '1', 'spider:default:game': '2', theme: '3' };
      const backend = createBackend({ ...others, 'klondike:default:deal-2': 'damaged' });
      for (const slot of ['deal-1', 'deal-2', 'layout-x-3', 'daily-2026-12-27-3-vegas-3']) {
        const saver = openSaver(adapt(backend), { slot });
        await pass(1000);
        saver.saveGame(drawn(1));
        saver.count(drawn(1), 'played');
        await pass(1000);
        saver.close();
      }
      expect(backend.setAside()).toEqual(['damaged']);
      const reset = openSaver(adapt(backend)).reset();
      await pass(1000);
      await reset;
      expect(Object.fromEntries(backend.items)).toEqual(others);
    },
  );

  it('erases the keys of links that the first release left', async () => {
    const adapter = createMemoryAdapter();
    for (let deal = 1; deal <= 2000; deal++) adapter.setItem(`klondike:default:deal-${deal}`, '{}');
    await openSaver(adapter).reset();
    expect(adapter.listKeys()).toEqual([]);
  });

  it('reports a listing that fails, and still resolves', async () => {
    const saver = openSaver({ ...createBackend().adapter(), listKeys: throwing(new Error('no')) });
    await saver.reset();
    expect(saver.problems).toMatchObject([{ code: 'save-failed', message: 'Could not save: no' }]);
  });
});
