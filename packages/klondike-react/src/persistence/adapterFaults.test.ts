import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createMemoryAdapter } from './memoryAdapter';
import { GAMES, SETTINGS, STATS, createBackend, gameIn } from './testing/backend';
import { openTable, pass } from './testing/openTable';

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
      const table = openTable({ persistence: { ...createBackend().adapter(), [method]: fails } });
      await pass(0);
      expect(table.problems.map((problem) => problem.code)).toEqual([code]);
      expect(table.problems[0].message).toMatch(/^Could not \w+: \w/);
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
  const table = openTable({ persistence: { ...backend.adapter(), subscribe } });
  table.draw();
  table.unmount();
  await pass(0);
  expect(backend.game().moveCount).toBe(1);
  expect(table.problems).toHaveLength(reports);
});

it('stops a subscription that is only made after the table has gone, and ignores its calls', async () => {
  const backend = createBackend();
  const [stop, listeners] = [vi.fn(), []];
  const subscribe = async (_, onChange) => (listeners.push(onChange), stop);
  openTable({ persistence: { ...backend.adapter(), subscribe } }).unmount();
  backend.reads.length = 0;
  await pass(0);
  listeners.forEach((onChange) => onChange());
  expect([stop.mock.calls.length, backend.reads.length]).toEqual([6, 0]);
});

it('does not take an update that never calls change for a save', () => {
  const table = openTable({ persistence: { ...createBackend().adapter(), update() {} } });
  expect(table.game().saveState).toBe('failed');
  expect(table.problems[0].message).toContain('update did not call its change function');
});

it('fails, and does not loop, with an update that never finds the old text', () => {
  const adapter = createBackend().adapter();
  const update = (key, change) => adapter.setItem(key, change(null));
  openTable({ persistence: adapter }).unmount();
  const table = openTable({ persistence: { ...adapter, update } });
  table.draw();
  expect(table.problems[0].message).toContain('update and getItem disagree');
});

it("keeps the statistics with a host's stub that stores nothing", () => {
  const table = openTable({ persistence: { getItem: () => null, setItem() {} } });
  table.win();
  table.win();
  expect([table.game().stats.won, table.problems]).toEqual([2, []]);
});

it('saves in a raw Storage whose keys are named like the optional methods', async () => {
  for (const name of ['update', 'subscribe', 'listKeys', 'backUp', 'syncKeys'])
    sessionStorage.setItem(name, '1');
  const table = openTable({ persistence: sessionStorage });
  table.draw();
  table.hide();
  expect(gameIn(sessionStorage.getItem(GAMES)).moveCount).toBe(1);
  expect([await table.game().reset(), table.problems]).toEqual([{ ok: true }, []]);
});

it('keeps every game in memory while the storage is full, and writes them once it is not', async () => {
  const backend = createBackend();
  let isFull = true;
  const fate = (call) => (isFull && call === 'write' ? { fails: 'before' } : undefined);
  const table = openTable({ persistence: backend.adapter({ fate }) });
  table.draw(2);
  table.rerender({ deal: 24 });
  table.draw(3);
  table.rerender({ storageKey: 'other' });
  table.unmount();
  await pass(600_000);
  table.rerender({ storageKey: 'default' });
  table.mount();
  await pass(10);
  expect(table.moveCounts()).toEqual([3, 2]);
  isFull = false;
  await pass(60_000);
  expect(table.game().saveState).toBe('saved');
  expect(openTable({ persistence: backend.adapter() }).moveCounts()).toEqual([2, 3]);
});

describe('reset', () => {
  it.each([GAMES, 'klondike:default:game'])(
    'clears junk in %s that is too large to copy, and saving resumes',
    async (key) => {
      localStorage.setItem(key, 'x'.repeat(3_000_000));
      const table = openTable();
      expect(table.game().saveState).toBe(key === GAMES ? 'failed' : 'saved');
      expect(await table.game().reset()).toEqual({ ok: true });
      table.draw(2);
      expect([table.game().saveState, gameIn(localStorage.getItem(GAMES)).moveCount]).toEqual([
        'saved',
        2,
      ]);
      expect(JSON.stringify(localStorage).length).toBeLessThan(1000);
    },
  );

  it.each([
    [
      'can list its keys',
      (backend) => ({ ...backend.adapter(), listKeys: () => [...backend.items.keys()] }),
    ],
    ['cannot', (backend) => backend.adapter()],
    ['cannot remove them', (backend) => ({ ...backend.adapter(), removeItem: undefined })],
    ['is slow', (backend) => backend.adapter({ update: true, fate: () => ({ after: 50 }) })],
  ])('leaves only markers, and everyone else’s keys, where the adapter %s', async (_, adapt) => {
    const others = {
      'klondike:default:more:game': '1',
      'spider:default:v2-games': '2',
      theme: '3',
    };
    const backend = createBackend({
      ...others,
      [STATS]: 'damaged',
      'klondike:default:daily': '{}',
    });
    for (const deal of [1, 2]) {
      const table = openTable({ persistence: adapt(backend), deal });
      await pass(1000);
      table.draw();
      await pass(1000);
      table.unmount();
    }
    expect(backend.setAside()).toEqual(['damaged']);
    const { game } = openTable({ persistence: adapt(backend) });
    await pass(1000);
    const reset = game().reset();
    await pass(1000);
    expect(await reset).toEqual({ ok: true });
    const left = [...backend.items].filter(
      ([key, text]) => !key.endsWith('v2-keys') && text !== '{"erased":true}',
    );
    const marker = expect.stringMatching(/^{"version":2,"origins":\[[^\]]+],"erased":\[[^\]]+]}$/);
    expect(Object.fromEntries(left)).toEqual({
      ...others,
      [GAMES]: marker,
      [STATS]: marker,
      [SETTINGS]: marker,
    });
  });

  it('erases the keys of links that the first release left', async () => {
    const persistence = createMemoryAdapter();
    for (let deal = 1; deal <= 2000; deal++)
      persistence.setItem(`klondike:default:deal-${deal}`, '{}');
    await openTable({ persistence }).game().reset();
    expect(persistence.listKeys().sort()).toEqual([GAMES, SETTINGS, STATS]);
  });

  it('reports a listing that fails, and resolves to that failure', async () => {
    const table = openTable({
      persistence: { ...createBackend().adapter(), listKeys: throwing(new Error('no')) },
    });
    const error = { code: 'save-failed', message: 'Could not save: no' };
    expect([await table.game().reset(), table.problems]).toMatchObject([
      { ok: false, error },
      [error],
    ]);
  });
});
