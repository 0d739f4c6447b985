import { afterEach, expect, it, vi } from 'vitest';
import { drawn } from '#core/saves/testing/records';
import { createLocalStorageAdapter } from './localStorageAdapter';
import { GAME, STATS, gameIn, sleep, tallyIn } from './testing/backend';
import { openSaver } from './testing/openSaver';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const stubLocks = (request) => vi.stubGlobal('navigator', { locks: { request } });
const addOne = (old) => `${Number(old) + 1}`;

it('updates once, when the lock is granted', async () => {
  const request = vi.fn((key, options, work) => sleep(5).then(work));
  stubLocks(request);
  const updated = createLocalStorageAdapter().update('count', addOne);
  expect(localStorage.getItem('count')).toBeNull();
  await updated;
  window.dispatchEvent(new Event('pagehide'));
  expect(localStorage.getItem('count')).toBe('1');
});

it('writes without the lock where locks are refused', async () => {
  stubLocks(() => Promise.reject(new DOMException('Denied', 'SecurityError')));
  await createLocalStorageAdapter().update('count', addOne);
  expect(localStorage.getItem('count')).toBe('1');
});

it('rejects when the write under the lock throws', async () => {
  stubLocks(async (key, options, work) => work());
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('full');
  });
  await expect(createLocalStorageAdapter().update('count', addOne)).rejects.toThrow('full');
});

it('stores the last move and the win when the page goes while a lock is awaited', async () => {
  stubLocks(() => sleep(Infinity));
  const saver = openSaver(undefined);
  saver.saveGame(drawn(1));
  saver.saveGame(drawn(2));
  saver.count(drawn(2), 'won');
  expect(localStorage).toHaveLength(0);
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  // A page that is going still runs promise callbacks, but no further task.
  for (let turn = 0; turn < 20; turn++) await Promise.resolve();
  expect(gameIn(localStorage.getItem(GAME))).toEqual(drawn(2));
  expect(tallyIn(localStorage.getItem(STATS)).won).toBe(1);
});

it('hears of its own key, and of a clearing, until it is stopped', () => {
  const heard = vi.fn();
  const stop = createLocalStorageAdapter().subscribe('mine', heard);
  const send = (key) => window.dispatchEvent(new StorageEvent('storage', { key }));
  ['mine', 'other', null].forEach(send);
  stop();
  send('mine');
  expect(heard).toHaveBeenCalledTimes(2);
});
