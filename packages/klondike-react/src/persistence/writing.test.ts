import { beforeEach, describe, expect, it, vi } from 'vitest';
import { drawn } from '#core/saves/testing/records';
import { GAMES, SETTINGS, STATS, createBackend, firstWrites, gameText } from './testing/backend';
import { openTable, pass } from './testing/openTable';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

const writesTake = (after) => (call) => (call === 'write' ? { after } : undefined);

/** A table at deal 24, where nothing is written before the first move. */
const open = (persistence, options = {}) => openTable({ persistence, deal: 24, ...options });
const stored = (backend) => open(backend.adapter()).game();

it('reaches a synchronous adapter at once, with one write for a move', () => {
  const backend = createBackend();
  const table = open(backend.adapter());
  table.draw(2);
  expect([backend.writes, table.states]).toEqual([
    [GAMES, GAMES],
    ['loading', 'saved'],
  ]);
  expect(backend.items.get(GAMES).length).toBeLessThan(400);
});

it('writes one at a time, and only the newest waits', async () => {
  const backend = createBackend();
  const table = open(backend.adapter({ fate: writesTake(100) }));
  table.draw(9);
  table.game().setSettings({ clock: false });
  expect(backend.writes).toEqual([GAMES]);
  await pass(300);
  expect([backend.writes, stored(backend).moveCount]).toEqual([[GAMES, GAMES, SETTINGS], 9]);
  expect(table.states).toEqual(['loading', 'saved', 'saving', 'saved']);
});

it('gathers changes for the delay, which steady play does not put off', async () => {
  const backend = createBackend();
  const table = open(backend.adapter({ subscribe: true }), { saveDelayMs: 1000 });
  for (let draws = 1; draws <= 10; draws++) {
    table.draw();
    await pass(300);
  }
  expect([backend.writes, stored(backend).moveCount]).toEqual([[GAMES, GAMES], 8]);
});

it.each([
  ['flush', (table) => void table.game().flush()],
  ['an unmount', (table) => table.unmount()],
  ['hiding the page', (table) => table.hide()],
])('sends every waiting key within the call to %s', (_, leave) => {
  const backend = createBackend();
  const table = open(backend.adapter({ update: true, fate: writesTake(100) }), {
    saveDelayMs: 5000,
  });
  table.draw();
  table.game().restart();
  leave(table);
  expect(backend.writes).toEqual([GAMES, STATS]);
  return pass(100);
});

it('counts a win whose page closed before the statistics were written', async () => {
  const backend = createBackend();
  const fate = (call, key) => (call === 'write' && key === STATS ? { after: Infinity } : undefined);
  openTable({ persistence: backend.adapter({ fate }) }).win();
  expect(backend.items.has(STATS)).toBe(false);
  expect(stored(backend).stats).toMatchObject({ played: 1, won: 1 });
});

it('retries a failing write ever more slowly, and reports it once', async () => {
  const backend = createBackend();
  const table = open(backend.adapter({ fate: firstWrites(...Array(4).fill({ fails: 'before' })) }));
  table.draw();
  await pass(7100);
  expect(backend.writes).toHaveLength(4);
  await pass(8000);
  expect(stored(backend).moveCount).toBe(1);
  expect(table.states).toEqual(['loading', 'saved', 'saving', 'failed', 'saved']);
  expect(table.problems).toMatchObject([{ code: 'save-failed', cause: new Error('offline') }]);
});

it('resolves a flush to its failure, lets other keys past it, and gives up after an unmount', async () => {
  const backend = createBackend();
  const fate = (call, key) => (call === 'write' && key === GAMES ? { fails: 'before' } : undefined);
  const table = open(backend.adapter({ fate }));
  table.draw();
  table.game().setSettings({ clock: false });
  const flushed = table.game().flush();
  await pass(10);
  expect(await flushed).toMatchObject({ ok: false, error: { code: 'save-failed' } });
  expect([...backend.items.keys()]).toEqual([SETTINGS]);
  table.unmount();
  await pass(300_000);
  expect(vi.getTimerCount()).toBe(0);
});

it('gets through to an adapter that is slower than its first patience', async () => {
  const backend = createBackend();
  let after = 0;
  const table = open(backend.adapter({ fate: () => ({ after }) }));
  await pass(0);
  after = 9000;
  table.draw();
  await pass(120_000);
  expect([stored(backend).moveCount, table.game().saveState]).toEqual([1, 'saved']);
});

it('keeps a waiting write with the adapter and the key that it was made for', async () => {
  const [first, second] = [createBackend(), createBackend()];
  const table = open(first.adapter({ fate: firstWrites({ after: 50, fails: 'before' }) }));
  table.draw(2);
  table.rerender({ persistence: second.adapter(), storageKey: 'other' });
  await pass(5000);
  expect([[...first.items.keys()], stored(first).moveCount]).toEqual([[GAMES], 2]);
  expect([second.writes, table.game().moveCount]).toEqual([[], 0]);
});

describe.each([false, true])('with update: %s', (update) => {
  it('counts a win once when its write lands but reports failure', async () => {
    const backend = createBackend();
    const table = openTable({
      persistence: backend.adapter({ update, fate: firstWrites({}, { fails: 'after' }) }),
    });
    table.win();
    await pass(5000);
    expect([backend.tally().played, backend.tally().won, table.game().saveState]).toEqual([
      1,
      1,
      'saved',
    ]);
  });

  it('mends what a hung write undoes when it lands', async () => {
    const backend = createBackend();
    const fate = firstWrites(...Array(3).fill({ after: 200_000 }));
    const table = openTable({ persistence: backend.adapter({ update, fate }), saveDelayMs: 10 });
    for (const theme of ['wine', 'paper']) {
      table.win();
      table.game().setSettings({ theme });
      void table.game().flush();
      await pass(20_000);
    }
    await pass(200_000);
    table.unmount();
    expect(stored(backend)).toMatchObject({ stats: { won: 2 }, settings: { theme: 'paper' } });
  });

  it("never lets a save of the clock replace another device's later moves, or add to their time", async () => {
    const backend = createBackend({ [GAMES]: gameText(drawn(1)) });
    const idle = openTable({ persistence: backend.adapter({ update }) });
    backend.items.set(GAMES, gameText(drawn(2)));
    await pass(99_000);
    idle.hide();
    expect(backend.game()).toMatchObject({ moveCount: 2, timeMs: 2000 });
    expect(idle.moveCounts()).toEqual([2]);
  });

  it('merges the settings of two devices', async () => {
    const backend = createBackend();
    const link = { update, fate: () => ({ after: 10 }) };
    const [one, two] = [1, 2].map(() => open(backend.adapter(link), { saveDelayMs: 100 }));
    await pass(100);
    one.game().setSettings({ theme: 'wine', clock: true });
    await pass(50);
    two.game().setSettings({ clock: false });
    await pass(1000);
    expect(stored(backend).settings).toMatchObject({ theme: 'wine', clock: false });
  });
});

it('puts back a win that another tab wrote over in a race', async () => {
  const backend = createBackend();
  const tabs = [10, 20].map((after) =>
    openTable({ persistence: backend.adapter({ subscribe: true, fate: writesTake(after) }) }),
  );
  for (const tab of tabs) tab.win();
  await pass(1000);
  expect(backend.tally()).toMatchObject({ played: 2, won: 2 });
});

describe('a new table, while the old one is still writing', () => {
  function leaveWriting(adapter) {
    const old = open(adapter);
    old.draw(2);
    old.unmount();
  }

  it('waits for it, given the same adapter', async () => {
    const adapter = createBackend().adapter({ fate: writesTake(500) });
    leaveWriting(adapter);
    const table = open(adapter);
    await pass(1000);
    expect([table.game().moveCount, table.events]).toEqual([2, []]);
  });

  it('takes up the newest game when it lands, given another adapter object', async () => {
    const backend = createBackend();
    leaveWriting(backend.adapter({ fate: writesTake(500) }));
    const table = open(backend.adapter());
    await pass(1000);
    expect(table.moveCounts()).toEqual([2]);
  });

  it('has its game put back, even after closing, when a hung write lands', async () => {
    const backend = createBackend();
    leaveWriting(backend.adapter({ fate: firstWrites({ after: 60_000 }) }));
    await pass(20_000);
    const table = open(backend.adapter());
    table.draw();
    table.unmount();
    await pass(60_000);
    expect(stored(backend).moveCount).toBe(3);
  });

  it('gets nothing from a table with other storage', async () => {
    leaveWriting(createBackend().adapter({ fate: writesTake(500) }));
    const other = createBackend();
    const table = open(other.adapter());
    await pass(1000);
    expect([table.game().moveCount, other.writes]).toEqual([0, []]);
  });
});
