import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { RANKS } from '#core/cards/card';
import { createRandom } from '#core/cards/random';
import { seeded } from '#core/testing/randomPlay';
import { createBackend, tallyIn, type Fate } from './testing/backend';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** Only K♠ is out, so a game can be drawn round for ever, or won at once. */
const layout = {
  foundations: [...'SHDC'].map((suit) =>
    RANKS.map((rank) => rank + suit).filter((id) => id !== 'KS'),
  ),
  tableau: Array(7).fill([]),
  stock: ['KS'],
};

/** A tab has its own copy of the library. It mounts real stores, but draws no cards, for speed. */
async function loadTab() {
  vi.resetModules();
  const { createKlondikeStore, klondikeModule } = await import('../games/klondike/Klondike');
  const { tableOf } = await import('../store/publicStore');
  function mount(store) {
    const { lifecycle, views, store: table } = tableOf(store, klondikeModule);
    lifecycle.setPage({ isVisible: true, isApple: false, reducesMotion: false });
    lifecycle.setProps(table.getState().environment.props);
    const setShown = (isShown) =>
      table.batch(() => table.environment.resize({ width: 0, height: 0 }, isShown));
    return { store, setShown, record: () => views.getState().record, unmount: lifecycle.unmount };
  }
  return { createKlondikeStore, mount };
}

const libraries = [await loadTab(), await loadTab()];

function badLuck(random: () => number): Fate | undefined {
  const lag = () => Math.floor(random() ** 3 * 3000);
  const luck = random();
  if (luck < 0.1) return undefined;
  if (luck < 0.18) return { after: lag(), fails: 'before' };
  if (luck < 0.26) return { after: lag(), answer: lag(), fails: 'after' };
  if (luck < 0.29) return { after: Infinity };
  if (luck < 0.34) return { after: 8000 + 10 * lag() };
  return { after: lag(), answer: lag() };
}

const schedules = fc.record({
  update: fc.boolean(),
  subscribe: fc.boolean(),
  inlineAdapter: fc.boolean(),
  saveDelayMs: fc.constantFrom(0, 0, 1500),
  seed: fc.noBias(fc.nat()),
  steps: fc.array(
    fc.record({
      tab: fc.nat(1),
      does: fc.constantFrom('draw', 'draw', 'win', 'win', 'restart', 'flush', 'remount', 'replace'),
      thenWaits: fc.constantFrom(10, 10, 200, 1000, 9000),
    }),
    { minLength: 6, maxLength: 16 },
  ),
});

async function follow({ update, subscribe, inlineAdapter, saveDelayMs, seed, steps }) {
  const backend = createBackend();
  const random = createRandom(seed);
  // Its own, so that writes which never answer do not pile up under one key.
  const storageKey = `player-${seed}`;
  const wins = new Set();
  let isCalm = false;
  let newest = { changedAt: 0 };

  const link = { update, subscribe, fate: () => (isCalm ? { after: 5 } : badLuck(random)) };
  const adapters = libraries.map(() => backend.adapter(link));
  const newStore = (tab) =>
    libraries[tab].createKlondikeStore({
      layout,
      storageKey,
      saveDelayMs,
      persistence: inlineAdapter ? { ...adapters[tab] } : adapters[tab],
      onWin: ({ gameId }) => wins.add(gameId),
    });
  const tabs = libraries.map(({ mount }, tab) => mount(newStore(tab)));

  async function settle() {
    isCalm = true;
    // The clocks stand still meanwhile, or their ticks would be most of this test's work.
    for (const { setShown } of tabs) setShown(false);
    await pass(100_000);
    for (const { setShown } of tabs) setShown(true);
    for (const { store } of tabs) store.getState().run('retryLoad');
    await pass(2000);
    isCalm = false;
  }

  function act(tab, does) {
    const { store, record, unmount } = tabs[tab];
    const game = store.getState();
    if (does === 'remount' || does === 'replace') {
      unmount();
      tabs[tab] = libraries[tab].mount(does === 'remount' ? store : newStore(tab));
    } else if (game.phase === 'loading') game.run('retryLoad');
    else if (does === 'flush') void game.flush();
    else if (does === 'restart' || game.phase === 'won') game.restart();
    else {
      if (does === 'draw' || game.position.piles.stock.length) game.run('draw');
      if (does === 'win') game.play({ from: 'waste', to: 'foundation-1', count: 1 });
    }
    if (record().changedAt > newest.changedAt) newest = record();
  }

  try {
    let lastTab;
    for (const { tab, does, thenWaits } of steps) {
      // Without `update`, nothing can stop one tab's write from landing on another's, so there
      // the player changes tabs only when the storage is quiet. The other tab is still stale.
      if (!update && tab !== lastTab) await settle();
      lastTab = tab;
      act(tab, does);
      await pass(thenWaits);
    }
    await settle();

    const { id, changedAt, moveCount } = newest;
    const key = [...backend.items.keys()].find((each) => each.includes('layout'));
    if (changedAt) expect(backend.game(key)).toMatchObject({ id, changedAt, moveCount });
    else expect(key).toBeUndefined();
    const tally = tallyIn(backend.items.get(`klondike:${storageKey}:stats`));
    if (update) expect(tally.won).toBe(wins.size);
    expect(tally.won).toBeLessThanOrEqual(Math.min(wins.size, tally.played));
    for (const { store, record } of tabs) {
      expect(store.getState().saveState).toBe('saved');
      if (subscribe) expect(record().changedAt).toBe(changedAt);
    }
    return wins.size;
  } finally {
    for (const { unmount } of tabs) unmount();
    await settle();
  }
}

it('ends 1,000 bad schedules with the newest game stored and each win counted once', async () => {
  let wins = 0;
  await fc.assert(
    fc.asyncProperty(schedules, async (schedule) => void (wins += await follow(schedule))),
    seeded(1000),
  );
  expect(wins).toBeGreaterThan(1000);
}, 600_000);
