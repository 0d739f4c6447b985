// Three devices and two accounts go through a seeded day of play, outages, reloads and erasures.
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { createRandom } from '#core/cards/random';
import { covers } from '#core/saves/merge';
import { createBackend, dataIn, type Link } from './testing/backend';
import { WIN, createStorage, pass } from './testing/openTable';

const USERS = ['ada', 'bob'];
const STEPS = 120;
const SEEDS = Number(process.env.SIMULATION_SEEDS ?? 3);
const YEAR_MS = 365 * 86_400_000;

/** Each device runs a copy of the library of its own, as a page does. */
const libraries = [];
beforeAll(async () => {
  for (let time = 0; time < 3; time++) {
    vi.resetModules();
    libraries.push({
      ...(await import('./testing/openTable')),
      ...(await import('./localStorageAdapter')),
      ...(await import('./syncedAdapter')),
      ...(await import('../ownerData')),
      ...(await import('./peers')),
    });
  }
});
beforeEach(() => void vi.useFakeTimers({ now: Date.parse('2026-12-21T12:00Z') }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function simulate(seed: number, link: Link, isSynced: boolean) {
  const random = createRandom(seed);
  const below = (count) => Math.floor(random() * count);
  const pick = (list) => list[below(list.length)];
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.map(() => below(256)));
  vi.spyOn(Math, 'random').mockImplementation(random);
  const server = createBackend();
  const storedFor = (user) =>
    dataIn(...[...server.items].flatMap(([key, text]) => (key.split(':')[1] === user ? text : [])));

  /** What is known of each game that has had a move, from what the tables reported. */
  const games = new Map();
  /** The accounts that were erased since all devices were last in step. */
  const justErased = new Set();
  const tally = { reloads: 0, erasures: 0, adoptions: 0, conflicts: 0 };

  const devices = libraries.map((library, index) => {
    const storage = createStorage();
    const { getItem, setItem, removeItem } = storage;
    Object.assign(library.defaultAdapter, {
      ...{ getItem, setItem, removeItem, subscribe: () => () => {} },
      update: (key, change) => setItem(key, change(getItem(key))),
      listKeys: () => Array.from({ length: storage.length }, (_, at) => storage.key(at)),
    });
    return {
      library,
      storage,
      user: index ? pick(USERS) : undefined,
      isOffline: false,
      clockError: 0,
    };
  });

  const ownerOf = ({ user, persistence }) =>
    user
      ? { persistence, storageKey: user, adoptFrom: 'default' }
      : { persistence: undefined, storageKey: undefined, adoptFrom: undefined };

  function adopt(game, user) {
    game.owner = user;
    tally.adoptions++;
  }

  function note(device, { type, gameId }) {
    if (!games.has(gameId) && type === 'move') {
      const game = {
        owner: device.user ?? device,
        mayBeErased: justErased.has(device.user),
        lastMoves: [],
      };
      games.set(gameId, game);
    }
    if (type === 'win' || type === 'abandon') games.get(gameId)[type] = true;
  }

  /** A new page, in place of one that is closed without waiting for anything. */
  function load(device) {
    device.table?.hide();
    if (device.page) device.page.isClosed = true;
    device.table?.unmount();
    device.library.peers.clear();
    const page = (device.page = { isClosed: false });
    const fate = () => {
      if (page.isClosed) return { after: Infinity };
      const fails = device.isOffline ? 'before' : random() < 0.03 ? 'after' : undefined;
      return { after: below(150), answer: below(150), fails };
    };
    const remote = server.adapter({ ...link, fate });
    const live =
      (method) =>
      (...details) =>
        page.isClosed ? null : device.storage[method](...details);
    const storage = Object.create(device.storage, {
      setItem: { value: live('setItem') },
      removeItem: { value: live('removeItem') },
    });
    device.persistence = isSynced
      ? device.library.createSyncedAdapter(remote, { storage })
      : remote;
    device.table = device.library.openTable({
      ...ownerOf(device),
      saveDelayMs: pick([0, 0, 2000]),
      onEvent: (event) => note(device, event),
    });
  }

  async function done(promise) {
    let outcome;
    promise.then(
      (value) => (outcome = { value }),
      (error) => (outcome = { error }),
    );
    while (!outcome) await pass(200);
    return outcome;
  }

  /** Gets a device online and waits until it has sent everything. */
  async function sync(device) {
    device.isOffline = false;
    const { game, resume } = device.table;
    do {
      game().run('retryLoad');
      resume();
      await pass(1000);
    } while (game().phase === 'loading' || !(await done(game().flush())).value.ok);
  }

  async function syncAll() {
    await pass(1000);
    for (let time = 0; time < 4; time++) for (const device of devices) await sync(device);
    justErased.clear();
  }

  /** A page with no copy on the device holds its unsent moves in memory, so its player waits. */
  async function beforeLeaving(device) {
    if (!isSynced) await (link.update ? sync(device) : syncAll());
  }

  function play({ table }, count) {
    const isOnLine = table.game().deal === WIN.deal;
    if (isOnLine) table.advance(count);
    else table.draw(Math.min(count, 3));
  }

  const moves = [
    ...Array(5).fill((device) => play(device, 1 + below(10))),
    (device) => play(device, Infinity),
    ({ table }) => table.game().undo(),
    ({ table }) => table.game().newGame({ deal: WIN.deal }),
    ({ table }) =>
      table
        .game()
        .openGame(pick([{ type: 'own' }, { type: 'own' }, { type: 'deal', deal: WIN.deal }])),
    ({ table }) => table.game().run(pick(['keepCopy', 'otherCopy'])),
    ({ table }) => table.game().setSettings({ theme: pick(['felt', 'wine', 'paper']) }),
  ];
  const mishaps = [
    ...Array(3).fill((device) => (device.isOffline = !device.isOffline)),
    (device) => (device.clockError = pick([0, YEAR_MS, -YEAR_MS])),
    ({ table }) => (table.hide(), table.resume()),
    async function reload(device) {
      await beforeLeaving(device);
      load(device);
      tally.reloads++;
    },
    async function changeUser(device) {
      await beforeLeaving(device);
      await sync(device);
      device.user = pick([undefined, ...USERS]);
      for (const game of games.values()) {
        if (game.owner === device && device.user) adopt(game, device.user);
      }
      device.table.rerender(ownerOf(device));
      for (let time = 0; time < 3; time++) await sync(device);
    },
    async function erase(device) {
      const { user } = device;
      if (!user || below(2)) return;
      await sync(device);
      const { games: open, results } = storedFor(user);
      for (const { id } of [...open, ...results])
        Object.assign(games.get(id) ?? {}, { isErased: true });
      for (const game of games.values()) game.mayBeErased ||= game.owner === user;
      const tryErasing = below(2)
        ? () => device.library.eraseData(ownerOf(device))
        : () =>
            device.table
              .game()
              .reset()
              .then(({ error }) => error && Promise.reject(error));
      while ((await done(tryErasing())).error);
      justErased.add(user);
      tally.erasures++;
    },
    () => below(3) || syncAll(),
  ];

  devices.forEach(load);
  for (let step = 0; step < STEPS; step++) {
    const device = pick(devices);
    const { game, record } = device.table;
    if (game().saveState === 'load-failed') game().run(pick(['retryLoad', 'playUnsaved']));
    if (random() < 0.3) await pick(mishaps)(device);
    else if (game().phase !== 'loading') {
      vi.setSystemTime(Date.now() + device.clockError);
      pick(moves)(device);
      vi.setSystemTime(Date.now() - device.clockError);
      games.get(record().id)?.lastMoves.push(record().version);
      tally.conflicts += +game().actions.some(({ id }) => id === 'otherCopy');
    }
    await pass(pick([0, 50, 500, 5000]));
  }

  // Every device then visits each account, guests last of all having signed in as the first.
  await syncAll();
  for (const user of USERS) {
    for (const device of devices) {
      for (const game of games.values()) if (game.owner === device) adopt(game, user);
      device.user = user;
      device.table.rerender(ownerOf(device));
    }
    await syncAll();

    const stored = storedFor(user);
    const ids = new Set(
      [...stored.games.filter(({ started }) => started), ...stored.results].map(({ id }) => id),
    );
    for (const [id, game] of games) {
      const why = `seed ${seed}: ${user}'s account and game ${id}`;
      if (game.owner !== user || game.isErased) expect(ids.has(id), why).toBe(false);
      else if (!game.mayBeErased) expect(ids.has(id), why).toBe(true);
      if (!ids.has(id) || game.win || game.abandon) continue;
      const isKept = (version) =>
        stored.games.some((copy) => copy.id === id && covers(copy.version, version));
      expect(game.lastMoves.every(isKept), why).toBe(true);
    }

    const views = devices.map(({ table }) => {
      const { stats, settings, phase, moveCount, unfinishedGames } = table.game();
      const onTable = table.record().started && phase !== 'won' ? [moveCount] : [];
      return {
        stats,
        settings,
        unfinished: [...onTable, ...unfinishedGames.map((each) => each.moveCount)].sort(),
      };
    });
    expect(views, `seed ${seed}`).toEqual([views[0], views[0], views[0]]);
    const won = [...ids].filter((id) => games.get(id).win).length;
    expect(views[0].stats, `seed ${seed}`).toMatchObject({ played: ids.size, won });
  }
  for (const { table, page } of devices) {
    page.isClosed = true;
    table.unmount();
  }
  vi.clearAllTimers();
  return { ...tally, wins: [...games.values()].filter(({ win }) => win).length };
}

describe.each([true, false])('with a copy on each device: %s', (isSynced) => {
  it.each([{ update: true, subscribe: true }, { update: true }, { subscribe: true }, {}])(
    'three devices come to agree, lose nothing and keep users apart, with %j',
    async (link) => {
      const runs = [];
      for (let seed = 1; seed <= SEEDS; seed++) runs.push(await simulate(seed, link, isSynced));
      // The runs must have met what they are meant to test.
      for (const name of Object.keys(runs[0]))
        expect(
          runs.some((run) => run[name]),
          name,
        ).toBe(true);
    },
    SEEDS * 30_000,
  );
});
