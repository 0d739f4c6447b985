import { beforeEach, describe, expect, it, vi } from 'vitest';
import { drawn } from '#core/saves/testing/records';
import { createMemoryAdapter } from './memoryAdapter';
import { GAME, NOTHING, STATS, createBackend, firstWrites } from './testing/backend';
import { openSaver, pass } from './testing/openSaver';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

const writesTake = (after) => (call) => (call === 'write' ? { after } : undefined);

it('reaches a synchronous adapter at once, and reports the tallies', () => {
  const backend = createBackend();
  const saver = openSaver(backend.adapter());
  saver.saveGame(drawn(1));
  saver.count(drawn(1), 'played');
  saver.count(drawn(1), 'played');
  expect(backend.writes).toEqual([GAME, STATS]);
  expect(saver.changes).toMatchObject([{ tallies: { 1: { played: 1 } } }]);
  expect(saver.states).toEqual(['saved']);
  expect(vi.getTimerCount()).toBe(0);
});

it('writes one at a time, and only the newest waits', async () => {
  const backend = createBackend();
  const saver = openSaver(backend.adapter({ fate: writesTake(100) }));
  for (let draws = 1; draws <= 9; draws++) saver.saveGame(drawn(draws));
  saver.count(drawn(9), 'played');
  expect(saver.changes).toHaveLength(1);
  expect(backend.writes).toEqual([GAME]);
  await pass(300);
  expect(backend.writes).toEqual([GAME, GAME, STATS]);
  expect(backend.game()).toEqual(drawn(9));
  expect(saver.states).toEqual(['saved', 'saving', 'saved']);
});

it('gathers changes for the delay, which steady play does not put off', async () => {
  const backend = createBackend();
  const saver = openSaver(backend.adapter({ subscribe: true }), { saveDelayMs: 1000 });
  for (let draws = 1; draws <= 10; draws++) {
    saver.saveGame(drawn(draws));
    await pass(300);
  }
  expect(backend.writes).toEqual([GAME, GAME]);
  expect(backend.game()).toEqual(drawn(8));
});

it.each(['flush', 'close'])('sends every waiting key within the call to %s', (method) => {
  const backend = createBackend();
  const adapter = backend.adapter({ update: true, fate: writesTake(100) });
  const saver = openSaver(adapter, { saveDelayMs: 5000 });
  saver.saveGame(drawn(1));
  saver.count(drawn(1), 'played');
  saver[method]();
  expect(backend.writes).toEqual([GAME, STATS]);
  return pass(100);
});

it('retries a failing write ever more slowly, and reports it once', async () => {
  const backend = createBackend();
  const fate = firstWrites(...Array(4).fill({ fails: 'before' }));
  const saver = openSaver(backend.adapter({ fate }));
  saver.saveGame(drawn(1));
  await pass(7100);
  expect(backend.writes).toHaveLength(4);
  await pass(8000);
  expect(backend.game()).toEqual(drawn(1));
  expect(saver.states).toEqual(['saved', 'saving', 'failed', 'saved']);
  expect(saver.problems).toMatchObject([{ code: 'save-failed', cause: new Error('offline') }]);
});

it('settles a flush whose write fails, and lets other keys past it', async () => {
  const backend = createBackend();
  const fate = (call, key) => (call === 'write' && key === GAME ? { fails: 'before' } : undefined);
  const saver = openSaver(backend.adapter({ fate }));
  saver.saveGame(drawn(1));
  saver.count(drawn(1), 'played');
  const settled = vi.fn();
  saver.flush().then(settled);
  await pass(10);
  expect(settled).toHaveBeenCalled();
  expect(backend.tally().played).toBe(1);
  saver.close();
  await pass(300_000);
  expect(vi.getTimerCount()).toBe(0);
});

it('gets through to an adapter that is slower than its first patience', async () => {
  const backend = createBackend();
  let after = 0;
  const saver = openSaver(backend.adapter({ fate: () => ({ after }) }));
  await pass(0);
  after = 9000;
  saver.saveGame(drawn(1));
  await pass(120_000);
  expect(backend.game()).toEqual(drawn(1));
  expect(saver.state()).toBe('saved');
});

it('keeps a waiting write with the adapter and the key that it was made for', async () => {
  const [first, second] = [createBackend(), createBackend()];
  const saver = openSaver(first.adapter({ fate: firstWrites({ after: 50, fails: 'before' }) }));
  saver.saveGame(drawn(1));
  saver.saveGame(drawn(2));
  saver.reopen({ adapter: second.adapter(), storageKey: 'other' });
  await pass(5000);
  expect([...first.items.keys()]).toEqual([GAME]);
  expect(first.game()).toEqual(drawn(2));
  expect(second.writes).toEqual([]);
  expect(saver.changes).toEqual([]);
});

describe.each([false, true])('with update: %s', (update) => {
  it('counts a win once when its write lands but reports failure', async () => {
    const backend = createBackend();
    const saver = openSaver(backend.adapter({ update, fate: firstWrites({ fails: 'after' }) }));
    saver.count(drawn(1), 'won');
    await pass(5000);
    expect(backend.tally()).toMatchObject({ played: 1, won: 1 });
    expect(saver.state()).toBe('saved');
  });

  it('mends what a hung write undoes when it lands', async () => {
    const backend = createBackend();
    const fate = firstWrites(...Array(3).fill({ after: 200_000 }));
    const saver = openSaver(backend.adapter({ update, fate }), { saveDelayMs: 10 });
    for (const draws of [1, 2]) {
      saver.saveGame(drawn(draws));
      saver.count(drawn(draws, { id: `${draws}` }), 'won');
      saver.saveSettings({ draws });
      void saver.flush();
      await pass(20_000);
    }
    await pass(200_000);
    expect(openSaver(backend.adapter()).loads).toMatchObject([
      { game: drawn(2), tallies: { 1: { won: 2 } }, settings: { draws: 2 } },
    ]);
  });

  it("never lets a save of the clock replace another tab's newer game", () => {
    const backend = createBackend();
    const [idle, active] = [1, 2].map(() => openSaver(backend.adapter({ update })));
    idle.saveGame(drawn(1));
    active.saveGame(drawn(2));
    idle.saveGame(drawn(1, { timeMs: 99_000 }));
    expect(backend.game()).toEqual(drawn(2));
    expect(idle.changes).toEqual([{ game: drawn(2) }]);
    active.saveGame(drawn(2, { timeMs: 5000 }));
    expect(backend.game().timeMs).toBe(5000);
  });

  it('merges the settings of two tabs', () => {
    const backend = createBackend();
    const [one, two] = [1, 2].map(() => openSaver(backend.adapter({ update })));
    one.saveSettings({ theme: 'wine', clock: true });
    two.saveSettings({ clock: false });
    expect(two.changes).toEqual([{ settings: { theme: 'wine', clock: false } }]);
  });

  it.each(['with', 'without'])('resets %s removeItem', async (kind) => {
    const backend = createBackend();
    const adapter = backend.adapter({ update });
    if (kind === 'without') delete adapter.removeItem;
    const saver = openSaver(adapter);
    saver.saveGame(drawn(1));
    saver.count(drawn(1), 'won');
    saver.saveSettings({ clock: false });
    await saver.reset();
    expect(backend.items.size).toBe(kind === 'with' ? 0 : 3);
    const next = openSaver(adapter);
    expect(next.loads).toEqual([NOTHING]);
    expect(next.problems).toEqual([]);
  });
});

it('puts back a win that another tab wrote over in a race', async () => {
  const backend = createBackend();
  for (const [id, after] of [
    ['a', 10],
    ['b', 20],
  ]) {
    const adapter = backend.adapter({ subscribe: true, fate: writesTake(after) });
    openSaver(adapter).count(drawn(1, { id }), 'won');
  }
  await pass(1000);
  expect(backend.tally()).toMatchObject({ played: 2, won: 2 });
});

it('keeps savers that share a memory adapter in step, without an echo', () => {
  const adapter = createMemoryAdapter();
  const [one, two] = [openSaver(adapter), openSaver(adapter)];
  one.saveGame(drawn(1));
  one.saveSettings({ clock: false });
  expect(two.changes).toEqual([{ game: drawn(1) }, { settings: { clock: false } }]);
  expect(one.changes).toEqual([]);
});

describe('a new saver, while the old one is still writing', () => {
  function leaveWriting(adapter) {
    const old = openSaver(adapter);
    old.saveGame(drawn(1));
    old.saveGame(drawn(2));
    old.close();
  }

  it('waits for it, given the same adapter', async () => {
    const adapter = createBackend().adapter({ fate: writesTake(500) });
    leaveWriting(adapter);
    const saver = openSaver(adapter);
    await pass(1000);
    expect(saver.loads[0].game).toEqual(drawn(2));
  });

  it('takes up the newest game when it lands, given another adapter object', async () => {
    const backend = createBackend();
    leaveWriting(backend.adapter({ fate: writesTake(500) }));
    const saver = openSaver(backend.adapter());
    saver.saveGame(drawn(0, { id: 'fresh' }));
    await pass(1000);
    expect(saver.changes.at(-1).game).toEqual(drawn(2));
    expect(backend.game()).toEqual(drawn(2));
  });

  it('has its game put back, even after closing, when a hung write lands', async () => {
    const backend = createBackend();
    leaveWriting(backend.adapter({ fate: firstWrites({ after: 60_000 }) }));
    await pass(20_000);
    const saver = openSaver(backend.adapter());
    saver.saveGame(drawn(3));
    saver.close();
    await pass(60_000);
    expect(backend.game()).toEqual(drawn(3));
  });

  it('gets nothing from a saver of other storage', async () => {
    leaveWriting(createBackend().adapter({ fate: writesTake(500) }));
    const other = createBackend();
    const saver = openSaver(other.adapter());
    await pass(1000);
    expect([saver.loads[0].game, saver.changes, other.writes]).toEqual([null, [], []]);
  });
});
