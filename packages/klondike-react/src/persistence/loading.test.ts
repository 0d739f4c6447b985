import { beforeEach, describe, expect, it, vi } from 'vitest';
import { drawn, won } from '#core/saves/testing/records';
import { createLocalStorageAdapter, createMemoryAdapter } from 'klondike-react';
import {
  GAMES,
  SETTINGS,
  STATS,
  createBackend,
  createLine,
  gameText,
  version1Stats,
  version1Text,
} from './testing/backend';
import { openTable, pass } from './testing/openTable';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

const withGame = () => createBackend({ [GAMES]: gameText(drawn(3)) });
const slow = (after) => ({ fate: () => ({ after }) });

it('restores the game at once from a synchronous adapter, and writes nothing', () => {
  const backend = withGame();
  const table = openTable({ persistence: backend.adapter() });
  expect([table.game().moveCount, table.states, backend.writes]).toEqual([
    3,
    ['loading', 'saved'],
    [],
  ]);
});

it.each([{}, slow(100)])('loads through a mount, an unmount and a mount', async (link) => {
  const backend = withGame();
  const table = openTable({ persistence: backend.adapter({ ...link, subscribe: true }) });
  table.unmount();
  expect(backend.subscriptions.size).toBe(0);
  table.mount();
  await pass(1000);
  expect([table.game().moveCount, table.events, backend.subscriptions.size]).toEqual([3, [], 6]);
});

it('holds back a setting until the load has answered', async () => {
  const backend = createBackend({
    'klondike:default:settings': '{"version":1,"settings":{"theme":"wine"}}',
  });
  const { game } = openTable({
    persistence: backend.adapter({ ...slow(2000), update: true }),
    deal: 1,
  });
  game().setSettings({ clock: false });
  await pass(1999);
  expect(backend.writes).toEqual([]);
  await pass(3000);
  expect(game().settings).toMatchObject({ theme: 'wine', clock: false });
  expect(backend.writes).toEqual([SETTINGS]);
});

describe('an adapter that is written inline', () => {
  it.each([
    ['synchronous', {}],
    ['slow', { ...slow(100), update: true, subscribe: true }],
    [
      'unreliable',
      { fate: vi.fn(() => ({ after: 20, fails: ++calls % 7 ? undefined : 'before' })) },
    ],
  ])('and %s causes no reload, from the first render on', async (_, link) => {
    for (const backend of [withGame(), createBackend()]) {
      calls = 0;
      const table = openTable({ persistence: backend.adapter(link), saveDelayMs: 500 });
      const ids = new Set();
      for (let renders = 0; renders < 60; renders++) {
        await pass(30);
        table.rerender({ persistence: backend.adapter(link) });
        if (renders > 10) table.draw();
        if (renders > 10) ids.add(table.record().id);
      }
      await pass(60_000);
      expect([ids.size, table.states.lastIndexOf('loading')]).toEqual([1, 0]);
      expect(backend.game().moveCount).toBe(table.game().moveCount);
    }
  });
  let calls = 0;

  it('is not even read, if it is one of ours', () => {
    const table = openTable({ persistence: createLocalStorageAdapter() });
    table.draw();
    const read = vi.spyOn(Storage.prototype, 'getItem');
    table.rerender({ persistence: createLocalStorageAdapter() });
    expect([read.mock.calls, table.game().moveCount]).toEqual([[], 1]);
    read.mockRestore();
  });

  it('deals no second time if it is new and empty at every render', () => {
    const table = openTable({ persistence: createMemoryAdapter() });
    for (let renders = 0; renders < 3; renders++)
      table.rerender({ persistence: createMemoryAdapter() });
    expect(table.events.map(({ type }) => type)).toEqual(['deal']);
  });

  it('and keeps nothing causes no reload either', () => {
    const stub = () => ({ getItem: () => null, setItem() {} });
    const table = openTable({ persistence: stub() });
    table.draw(3);
    table.rerender({ persistence: stub() });
    expect(table.moveCounts()).toEqual([3]);
  });

  it('stops being read, though each read makes the host render again', async () => {
    const backend = withGame();
    const fate = () => (
      setTimeout(() => table.rerender({ persistence: backend.adapter({ fate }) }), 60),
      { after: 50 }
    );
    const table = openTable({ persistence: backend.adapter({ fate }) });
    await pass(10_000);
    backend.reads.length = 0;
    await pass(60_000);
    expect([backend.reads, table.moveCounts()]).toEqual([[], [3]]);
  });

  it('takes over from one whose token expired before the first write', async () => {
    const backend = createBackend();
    const fate = (call) => (call === 'write' ? { fails: 'before' } : undefined);
    const table = openTable({ persistence: backend.adapter({ fate }), deal: 24 });
    table.draw(5);
    table.rerender({ persistence: backend.adapter() });
    await pass(5000);
    expect(openTable({ persistence: backend.adapter(), deal: 24 }).moveCounts()).toEqual([5]);
  });

  it('takes over the waiting moves from one whose token has expired', async () => {
    const backend = withGame();
    const old = createLine(backend);
    const table = openTable({ persistence: old.adapter });
    await pass(100);
    old.isDown = true;
    table.draw();
    await pass(100);
    table.rerender({ persistence: createLine(backend).adapter });
    await pass(5000);
    expect([backend.game().moveCount, table.game().saveState]).toEqual([4, 'saved']);
  });
});

describe('a load that fails', () => {
  it('can be retried', async () => {
    const line = Object.assign(createLine(withGame()), { isDown: true });
    const { game, problems, states } = openTable({ persistence: line.adapter });
    await pass(0);
    expect(problems).toMatchObject([{ code: 'load-failed', message: 'Could not load: offline' }]);
    line.isDown = false;
    game().run('retryLoad');
    await pass(10);
    expect([states, game().moveCount]).toEqual([['loading', 'load-failed', 'loading', 'saved'], 3]);
  });

  it('starts the game after all if its answer was only late', async () => {
    const { game } = openTable({ persistence: withGame().adapter(slow(12_000)) });
    await pass(8000);
    expect(game().saveState).toBe('load-failed');
    await pass(4000);
    expect(game().moveCount).toBe(3);
  });

  it('writes nothing while it goes on failing, and says that a flush has not saved', async () => {
    const backend = withGame();
    const fate = (call) => (call === 'read' ? { fails: 'before' } : undefined);
    const table = openTable({ persistence: backend.adapter({ fate, update: true }) });
    await pass(0);
    table.game().run('playUnsaved');
    table.draw();
    const results = Promise.all([table.game().flush(), table.game().reset()]);
    await pass(60_000);
    expect(await results).toMatchObject(
      Array(2).fill({ ok: false, error: { cause: new Error('offline') } }),
    );
    expect([table.game().saveState, backend.writes]).toEqual(['off', []]);
  });

  it('names an answer that is not text', () => {
    const { game, problems } = openTable({
      persistence: { getItem: () => ({ version: 1 }), setItem: vi.fn() },
    });
    expect(game().saveState).toBe('load-failed');
    expect(problems[0].message).toContain(`${GAMES} must be a string or null`);
  });
});

describe('with no adapter', () => {
  it('keeps games, statistics and settings in memory, for each player', () => {
    const table = openTable({ persistence: null });
    table.draw(3);
    table.game().setSettings({ clock: false });
    table.rerender({ storageKey: 'other' });
    expect(table.game()).toMatchObject({
      moveCount: 0,
      stats: { played: 0 },
      settings: { clock: true },
    });
    table.rerender({ storageKey: 'default' });
    expect(table.game()).toMatchObject({
      moveCount: 3,
      stats: { played: 1 },
      settings: { clock: false },
    });
    expect([table.states, localStorage.length]).toEqual([['off'], 0]);
  });

  it('stores the game in progress once the host gives one', () => {
    const backend = createBackend();
    const table = openTable({ persistence: null });
    table.draw(3);
    table.rerender({ persistence: backend.adapter() });
    expect([backend.game().moveCount, table.game().saveState]).toEqual([3, 'saved']);
  });

  it('takes up the stored game instead, if the one on the table is untouched', () => {
    const backend = withGame();
    const table = openTable({ persistence: null });
    table.rerender({ persistence: backend.adapter() });
    expect([table.game().moveCount, backend.writes]).toEqual([3, []]);
  });
});

describe("the first release's saves", () => {
  const OLD = 'klondike:default:';
  const tally = { played: 5, won: 2, streak: 2, bestStreak: 2 };
  const oldBackend = (game, ledger = [['game', 'played']]) =>
    createBackend({
      [`${OLD}game`]: version1Text(game),
      [`${OLD}stats`]: version1Stats(tally, ledger),
    });
  function visit(backend, play = (_table) => {}) {
    const table = openTable({ persistence: backend.adapter() });
    play(table);
    table.unmount();
    return table;
  }

  it('count a win that never reached the statistics, once', () => {
    const backend = oldBackend(won());
    for (let time = 0; time < 2; time++)
      expect(visit(backend).game().stats).toMatchObject({ played: 5, won: 3, streak: 3 });
  });

  it('count no win again that the ledger has forgotten', () => {
    expect(visit(oldBackend(won(), [])).game().stats).toMatchObject(tally);
  });

  it('are never written, and do not bring back a game that has been given up since', () => {
    const backend = oldBackend(drawn(3));
    const before = new Map(backend.items);
    visit(backend, (table) => table.game().newGame());
    const { game, moveCounts } = visit(backend);
    expect([moveCounts(), game().stats.played, game().stats.streak]).toEqual([[0], 5, 0]);
    for (const [key, text] of before) expect(backend.items.get(key)).toBe(text);
  });

  it('are followed as a cached copy of that release plays on, wins and deals again', () => {
    const backend = oldBackend(drawn(3));
    visit(backend);
    backend.items.set(`${OLD}game`, version1Text(drawn(9)));
    expect(visit(backend).moveCounts()).toEqual([9]);
    backend.items.set(`${OLD}game`, version1Text(drawn(1, { id: 'next', playedAt: 1e6 })));
    const ledger = [
      ['game', 'won'],
      ['next', 'played'],
    ];
    backend.items.set(`${OLD}stats`, version1Stats({ played: 6, won: 3, streak: 3 }, ledger));
    const { game, moveCounts } = visit(backend);
    expect([moveCounts(), game().stats.played, game().stats.won]).toEqual([[1], 6, 3]);
  });

  it('are kept beside the same game where both releases have played on', () => {
    const backend = oldBackend(drawn(3));
    visit(backend, (table) => table.draw(2));
    backend.items.set(`${OLD}game`, version1Text(drawn(9)));
    const { game, moveCounts } = visit(backend);
    expect([moveCounts(), game().stats.played]).toEqual([[5, 9], 5]);
  });

  it('are reported once if damaged, copied, and otherwise left alone', () => {
    const backend = createBackend({ [`${OLD}game`]: '{"vers' });
    expect(visit(backend).problems).toMatchObject([{ code: 'save-damaged' }]);
    expect([visit(backend).problems, backend.setAside()]).toEqual([[], ['{"vers']]);
    expect(backend.items.get(`${OLD}game`)).toBe('{"vers');
  });
});

describe.each([false, true])('damage, with update: %s', (update) => {
  it.each([GAMES, STATS, SETTINGS])('to %s spares the other keys', (key) => {
    const backend = createBackend();
    const first = openTable({ persistence: backend.adapter() });
    first.win();
    first.game().newGame();
    first.draw(3);
    first.game().setSettings({ clock: false });
    first.unmount();
    backend.items.set(key, '{"vers');
    const { game, problems } = openTable({ persistence: backend.adapter({ update }) });
    expect(game()).toMatchObject({
      moveCount: key === GAMES ? 0 : 3,
      stats: { won: 1 },
      settings: { clock: key === SETTINGS },
      saveState: 'saved',
    });
    expect(problems).toMatchObject([{ code: 'save-damaged' }]);
    expect(backend.items.get(problems[0].message.split(' ').at(-1))).toBe('{"vers');
    expect(openTable({ persistence: backend.adapter() }).problems).toEqual([]);
  });

  it('is set aside when a write is the first to meet it, each under its own key', () => {
    const backend = withGame();
    const table = openTable({ persistence: backend.adapter({ update }) });
    for (const text of ['{"version":0}', 'garbage']) {
      backend.items.set(GAMES, text);
      table.draw();
    }
    expect(backend.setAside()).toEqual(['{"version":0}', 'garbage']);
    expect(table.problems.map(({ code }) => code)).toEqual(['save-damaged', 'save-damaged']);
    expect(backend.game().moveCount).toBe(5);
  });

  it('is never replaced while the copy cannot be made', async () => {
    const backend = createBackend({ [GAMES]: 'garbage' });
    let isFull = true;
    const fate = (_, key) => (isFull && key.includes('set-aside') ? { fails: 'before' } : {});
    const table = openTable({ persistence: backend.adapter({ update, fate }) });
    await pass(100);
    table.draw(3);
    await pass(20_000);
    expect([backend.items.get(GAMES), table.game().saveState]).toEqual(['garbage', 'failed']);
    isFull = false;
    await pass(40_000);
    expect([backend.setAside(), backend.game().moveCount]).toEqual([['garbage'], 3]);
  });
});
