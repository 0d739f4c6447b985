import { beforeEach, describe, expect, it, vi } from 'vitest';
import { drawn, won } from '#core/saves/testing/records';
import {
  GAME,
  NOTHING,
  SETTINGS,
  STATS,
  createBackend,
  gameText,
  uncountedWin,
} from './testing/backend';
import { openSaver, pass } from './testing/openSaver';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

const stored = drawn(3);
const withGame = () => createBackend({ [GAME]: gameText(stored) });
const slow = (after) => ({ fate: () => ({ after }) });

it('loads inside open from a synchronous adapter, and leaves no timer', () => {
  const backend = withGame();
  const saver = openSaver(backend.adapter());
  expect(saver.loads).toEqual([{ ...NOTHING, game: stored }]);
  expect(saver.states).toEqual(['saved']);
  expect(backend.writes).toEqual([]);
  expect(vi.getTimerCount()).toBe(0);
});

it('does nothing when opened again, even with a new adapter object', () => {
  const backend = withGame();
  const saver = openSaver(backend.adapter({ subscribe: true }));
  const subscriptions = [...backend.subscriptions];
  for (let commit = 0; commit < 20; commit++) {
    saver.reopen({ adapter: backend.adapter({ subscribe: true }) });
  }
  expect(backend.reads).toEqual([GAME, STATS, SETTINGS]);
  expect([...backend.subscriptions]).toEqual(subscriptions);
});

it.each([{}, slow(100)])('loads once through open, close and open', async (link) => {
  const backend = withGame();
  const saver = openSaver(backend.adapter({ ...link, subscribe: true }));
  saver.close();
  expect(backend.subscriptions.size).toBe(0);
  saver.reopen();
  await pass(1000);
  expect(saver.loads).toHaveLength(1);
  expect(backend.subscriptions.size).toBe(3);
});

it('holds back a setting until the load has answered', async () => {
  const backend = createBackend({ [SETTINGS]: '{"version":1,"settings":{"theme":"wine"}}' });
  const saver = openSaver(backend.adapter({ ...slow(2000), update: true }));
  saver.saveSettings({ clock: false });
  saver.saveGame(drawn(1));
  await saver.flush();
  await pass(1999);
  expect(backend.writes).toEqual([]);
  await pass(3000);
  expect(saver.loads[0].settings).toEqual({ theme: 'wine', clock: false });
  expect(backend.writes).toEqual([SETTINGS]);
});

describe('a load that fails', () => {
  it('can be retried', async () => {
    let fails = 'before';
    const saver = openSaver(withGame().adapter({ fate: () => ({ fails }) }));
    await pass(0);
    expect(saver.problems).toMatchObject([
      { code: 'load-failed', message: 'Could not load: offline' },
    ]);
    fails = undefined;
    saver.retryLoad();
    await pass(0);
    expect(saver.states).toEqual(['loading', 'load-failed', 'loading', 'saved']);
    expect(saver.loads[0].game).toEqual(stored);
  });

  it('starts the game after all if its answer was only late', async () => {
    const saver = openSaver(withGame().adapter(slow(12_000)));
    await pass(8000);
    expect(saver.state()).toBe('load-failed');
    await pass(4000);
    expect(saver.loads[0].game).toEqual(stored);
  });

  it('is ignored for good once the player plays unsaved', async () => {
    const backend = withGame();
    const saver = openSaver(backend.adapter(slow(12_000)));
    await pass(8000);
    saver.playUnsaved();
    await pass(4000);
    saver.count(drawn(1), 'played');
    saver.saveGame(drawn(1));
    saver.reopen({ slot: 'daily-1' });
    saver.reopen();
    await pass(60_000);
    expect(saver.loads.map(({ game }) => game)).toEqual([null, drawn(1)]);
    expect(saver.changes.filter(({ game }) => game)).toEqual([]);
    expect(saver.state()).toBe('off');
    expect(backend.writes).toEqual([]);
  });

  it('names an answer that is not text', () => {
    const saver = openSaver({ getItem: () => ({ version: 1 }), setItem: vi.fn() });
    expect(saver.state()).toBe('load-failed');
    expect(saver.problems[0].message).toContain(`${GAME} must be a string or null`);
  });
});

describe('with no adapter', () => {
  it('keeps other slots, tallies and settings in memory, for each player', () => {
    const saver = openSaver(null);
    saver.saveGame(stored);
    saver.count(stored, 'played');
    saver.saveSettings({ clock: false });
    saver.reopen({ slot: 'deal-5-1' });
    saver.reopen({ storageKey: 'other' });
    saver.reopen();
    const kept = { tallies: { 1: { played: 1 } }, settings: { clock: false } };
    expect(saver.loads.slice(1)).toMatchObject([
      { game: null, ...kept },
      { game: null },
      { game: stored, ...kept },
    ]);
    expect(saver.loads[2].tallies).toEqual({});
    expect(saver.states).toEqual(['off']);
    expect(localStorage).toHaveLength(0);
  });

  it('stores the game in progress once the host gives one', () => {
    const backend = createBackend();
    const saver = openSaver(null);
    saver.saveGame(stored);
    saver.count(stored, 'played');
    saver.reopen({ adapter: backend.adapter() });
    expect(backend.game()).toEqual(stored);
    expect(backend.tally().played).toBe(1);
    expect(saver.state()).toBe('saved');
  });

  it('takes up the stored game instead, if the one on the table is untouched', () => {
    const backend = withGame();
    const saver = openSaver(null);
    saver.saveGame(drawn(0, { id: 'fresh' }));
    saver.reopen({ adapter: backend.adapter() });
    expect(saver.changes).toEqual([{ game: stored }]);
    expect(backend.writes).toEqual([]);
  });
});

describe('a won game that is loaded', () => {
  const win = won();

  it('is counted if its win never was, and only once', () => {
    const backend = createBackend(uncountedWin(win));
    expect(openSaver(backend.adapter()).loads[0].tallies[1]).toMatchObject({ played: 1, won: 1 });
    openSaver(backend.adapter());
    expect(backend.tally()).toMatchObject({ played: 1, won: 1 });
  });

  it('is not counted again after the ledger has forgotten it', () => {
    const backend = createBackend(uncountedWin(win));
    const saver = openSaver(backend.adapter());
    for (let later = 1; later <= 250; later++) {
      saver.count({ ...stored, id: `${later}`, changedAt: win.changedAt + later }, 'played');
    }
    openSaver(backend.adapter());
    expect(backend.tally()).toMatchObject({ played: 251, won: 1 });
  });
});

describe.each([false, true])('damage, with update: %s', (update) => {
  it.each([GAME, STATS, SETTINGS])('to %s spares the other keys', (key) => {
    const backend = createBackend();
    const first = openSaver(backend.adapter());
    first.saveGame(stored);
    first.count(stored, 'played');
    first.saveSettings({ clock: false });
    first.close();
    backend.items.set(key, '{"vers');
    const saver = openSaver(backend.adapter({ update }));
    expect(saver.loads[0]).toEqual({
      ...NOTHING,
      game: key === GAME ? null : stored,
      tallies: key === STATS ? {} : first.changes[0].tallies,
      settings: key === SETTINGS ? {} : { clock: false },
    });
    expect(saver.problems).toMatchObject([{ code: 'save-damaged' }]);
    const asideKey = saver.problems[0].message.split(' ').at(-1);
    expect(backend.items.get(asideKey)).toBe('{"vers');
    expect(openSaver(backend.adapter()).problems).toEqual([]);
  });

  it('is set aside when a write is the first to meet it, each under its own key', () => {
    const backend = withGame();
    const saver = openSaver(backend.adapter({ update }));
    for (const [index, text] of ['{"version":3}', 'garbage'].entries()) {
      backend.items.set(GAME, text);
      saver.saveGame(drawn(4 + index));
    }
    expect(backend.setAside()).toEqual(['{"version":3}', 'garbage']);
    expect(saver.problems.map(({ code }) => code)).toEqual(['save-too-new', 'save-damaged']);
    expect(backend.game()).toEqual(drawn(5));
  });

  it('is never replaced while the copy cannot be made', async () => {
    const backend = createBackend({ [GAME]: '{"version":3}' });
    let isFull = true;
    const fate = (_, key) => (isFull && key.includes('set-aside') ? { fails: 'before' } : {});
    const saver = openSaver(backend.adapter({ update, fate }));
    await pass(100);
    saver.saveGame(stored);
    await pass(20_000);
    expect(backend.items.get(GAME)).toBe('{"version":3}');
    expect(saver.state()).toBe('failed');
    isFull = false;
    await pass(40_000);
    expect(backend.setAside()).toEqual(['{"version":3}']);
    expect(backend.game()).toEqual(stored);
  });
});
