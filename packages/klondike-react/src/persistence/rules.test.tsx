// The six rules of saving, each with the ways in which the first release broke it.
import { act, cleanup, fireEvent, screen, within } from '@testing-library/react';
import { freeCell } from 'klondike-core';
import { createMemoryAdapter, createSyncedAdapter, eraseData } from 'klondike-react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { drawn } from '#core/saves/testing/records';
import { oneMoveFromTheFinish } from '#core/testing/situations';
import { saves } from '../../../../test-data/release-saves.json';
import { convergenceModule } from '../games/convergence/Convergence';
import { press, renderKlondike, spoken } from '../games/testing/renderTable';
import { english } from '../messages/english';
import { mergeTexts } from './parts';
import { peers } from './peers';
import {
  GAMES,
  SETTINGS,
  STATS,
  createBackend,
  createLine,
  dataIn,
  gameText,
  version1Stats,
} from './testing/backend';
import { WIN, createStorage, openTable, pass } from './testing/openTable';

const DAY_MS = 86_400_000;

beforeEach(() => {
  vi.useFakeTimers({ now: Date.parse('2026-12-21T12:00Z') });
  return () => vi.useRealTimers();
});

/** Tables on one page hear of each other's writes. On different devices they do not. */
function onSeparateDevices() {
  const add = vi.spyOn(peers, 'add').mockReturnValue(peers);
  return () => add.mockRestore();
}

async function device(backend, options = {}, link = undefined) {
  const line = createLine(backend, link);
  const table = openTable({ persistence: line.adapter, ...options });
  await pass(100);
  return Object.assign(table, { line });
}

async function settle(...tables) {
  for (let time = 0; time < 2; time++) {
    for (const table of tables) {
      table.resume();
      void table.game().flush();
      await pass(200);
    }
  }
}

const flushed = async (table) => (await Promise.all([table.game().flush(), pass(200)]))[0];

describe('data has one owner', () => {
  /** A server that takes the user from the session alone, as the first release's manual said. */
  function sessionServer(link) {
    const accounts = { ada: createBackend(), bob: createBackend() };
    const session = { user: 'ada', isDown: false };
    const fate = (call) =>
      session.isDown && call === 'write' ? { fails: 'before' } : { after: 10 };
    const methods = Object.keys(accounts.ada.adapter(link)).map((method) => [
      method,
      (...details) => accounts[session.user].adapter({ ...link, fate })[method](...details),
    ]);
    return { accounts, session, persistence: Object.fromEntries(methods) };
  }

  describe.each([{ update: true }, {}])('when another user signs in, with %j', (link) => {
    it.each([
      ["the clock's last write", false, false],
      ['a retry', true, false],
      ['a retry of the very first write', true, true],
    ])("%s stores nothing of the first's in the second's account", async (_, fails, isFirst) => {
      const { accounts, session, persistence } = sessionServer(link);
      session.isDown = isFirst;
      const table = openTable({ persistence, storageKey: 'ada' });
      await pass(100);
      table.draw(5);
      await pass(3000);
      session.isDown = fails;
      if (fails) table.win();
      expect((await flushed(table)).ok).toBe(!fails);
      await pass(500);
      Object.assign(session, { user: 'bob', isDown: false });
      if (!isFirst) await pass(fails ? 5000 : 0);
      table.rerender({ storageKey: 'bob' });
      await pass(300_000);
      expect([...accounts.bob.items.keys()]).toEqual(['klondike:bob:v2-games']);
      expect([table.moveCounts(), table.game().stats.played]).toEqual([[0], 0]);
    });

    it('nor does a table that unmounts, though both have the default storageKey', async () => {
      const { accounts, session, persistence } = sessionServer(link);
      accounts.bob.items.set(GAMES, gameText(drawn(1)));
      const table = openTable({ persistence });
      await pass(100);
      table.draw(5);
      await pass(3000);
      session.user = 'bob';
      table.unmount();
      await pass(300_000);
      expect([...accounts.bob.items.values()]).toEqual([gameText(drawn(1))]);
    });
  });

  it.each([
    ['has a game', {}, { [GAMES]: gameText(drawn(1)) }, [1]],
    ['has none', {}, {}, [0]],
    [
      'has a game behind a slow adapter',
      { fate: () => ({ after: 50 }) },
      { [GAMES]: gameText(drawn(1)) },
      [1],
    ],
    ['has none behind a slow adapter', { fate: () => ({ after: 50 }) }, {}, [0]],
  ])('each adapter keeps its own user, where the second %s', async (_, link, stored, moves) => {
    const [first, second] = [createBackend(), createBackend(stored)];
    const table = openTable({ persistence: first.adapter(link), saveDelayMs: 5000 });
    await pass(100);
    table.draw(5);
    table.rerender({ persistence: second.adapter(link) });
    await pass(10_000);
    expect(table.moveCounts()).toEqual(moves);
    table.draw();
    table.rerender({ persistence: first.adapter(link) });
    await pass(10_000);
    expect(table.moveCounts()).toEqual([5]);
    expect(dataIn(...second.items.values()).games.map(({ moveCount }) => moveCount)).toEqual([
      moves[0] + 1,
    ]);
  });

  it("what is played while a slow adapter is being checked never reaches the last user's", async () => {
    const [first, second] = [createBackend(), createBackend({ [GAMES]: gameText(drawn(1)) })];
    const table = await device(first);
    table.draw(5);
    await pass(100);
    table.rerender({ persistence: second.adapter({ fate: () => ({ after: 3000 }) }) });
    await pass(1000);
    table.game().newGame();
    table.draw(2);
    await pass(20_000);
    expect([table.moveCounts(), openTable({ persistence: first.adapter() }).moveCounts()]).toEqual([
      [1],
      [5],
    ]);
  });

  it("what was played without saving never reaches the next user's adapter", async () => {
    const second = createBackend();
    const table = openTable({
      persistence: createBackend().adapter({ fate: () => ({ fails: 'before' }) }),
    });
    await pass(0);
    table.game().run('playUnsaved');
    table.win();
    table.rerender({ persistence: second.adapter() });
    await pass(10_000);
    expect([table.game().stats.won, second.tally().won]).toEqual([0, 0]);
  });

  it.each([{ update: true }, {}])(
    'two synced remotes with one storageKey stay apart, with %j',
    async (link) => {
      for (const names of [[], ['ada', 'bob']]) {
        localStorage.clear();
        const backends = [createBackend(), createBackend()];
        for (const [index, moves] of [
          [0, 5],
          [1, 2],
          [0, 0],
        ]) {
          const remote = createLine(backends[index], link).adapter;
          const table = openTable({
            persistence: createSyncedAdapter(remote, { name: names[index] }),
          });
          await pass(500);
          table.draw(moves);
          await pass(500);
          expect(table.moveCounts()).toEqual([moves || 5]);
          table.unmount();
          await pass(500);
        }
      }
    },
  );

  it('nothing passes from one adapter to another by way of null', () => {
    const second = createBackend();
    const table = openTable({ persistence: createMemoryAdapter() });
    table.draw(5);
    for (const persistence of [null, second.adapter()]) {
      table.rerender({ persistence });
      expect(table.moveCounts()).toEqual([0]);
    }
    expect(second.tally().played).toBe(0);
  });
});

describe('copies merge', () => {
  it('two tables with no props keep in step', () => {
    const [one, two] = [openTable(), openTable()];
    one.draw(20);
    two.draw();
    expect([one.moveCounts(), two.moveCounts()]).toEqual([[21], [21]]);
  });

  it('ten minutes of thought in one tab count when another finishes', async () => {
    const [one, two] = [openTable(), openTable()];
    two.hide();
    one.game().newGame({ deal: WIN.deal });
    one.advance(1);
    await pass(600_000);
    one.hide();
    two.resume();
    await pass(1000);
    two.advance();
    expect(two.game().stats.bestTimeMs).toBe(601_000);
  });

  describe('a guest who signs in', () => {
    const freeCellModule = { game: freeCell, messages: { game: freeCell.name } };
    function playAsGuest() {
      const other = openTable({}, freeCellModule);
      other.game().play(freeCell.legalMoves(other.game().position)[0]);
      other.unmount();
      const table = openTable();
      table.win();
      table.game().newGame();
      table.draw(20);
      return table;
    }

    it('takes every game along, and leaves nothing for the next account', async () => {
      const backend = createBackend();
      const table = playAsGuest();
      const signedIn = {
        persistence: createLine(backend).adapter,
        storageKey: 'ada',
        adoptFrom: 'default',
      };
      table.events.length = 0;
      table.rerender(signedIn);
      await pass(1000);
      expect([table.moveCounts(), table.game().stats.won, table.events]).toEqual([[20], 1, []]);
      const ada = { persistence: backend.adapter(), storageKey: 'ada' };
      expect([openTable(ada).moveCounts(), openTable(ada, freeCellModule).moveCounts()]).toEqual([
        [20],
        [1],
      ]);
      table.rerender({ storageKey: 'bob' });
      await pass(1000);
      expect([table.moveCounts(), table.game().stats.played]).toEqual([[0], 0]);
      expect(dataIn(...Object.values(localStorage))).toMatchObject({ games: [], results: [] });
    });

    it("keeps the guest's data until the account has it, beside the account's own", async () => {
      const backend = createBackend({ 'klondike:ada:v2-games': gameText(drawn(7)) });
      let isFull = true;
      const fate = (call) => (isFull && call === 'write' ? { fails: 'before' } : undefined);
      const table = playAsGuest();
      table.rerender({
        persistence: backend.adapter({ fate }),
        storageKey: 'ada',
        adoptFrom: 'default',
      });
      await pass(10_000);
      expect(dataIn(localStorage[GAMES]).games).toHaveLength(1);
      isFull = false;
      await pass(60_000);
      expect([table.moveCounts(), table.game().stats.won]).toEqual([[20, 7], 1]);
      expect(dataIn(...Object.values(localStorage)).games).toEqual([]);
    });

    it('keeps everything where the storageKey stays the same', async () => {
      const backend = createBackend();
      const table = playAsGuest();
      table.rerender({ persistence: createLine(backend).adapter, adoptFrom: 'default' });
      await pass(1000);
      expect([table.moveCounts(), backend.tally().won]).toEqual([[20], 1]);
    });

    it('is adopted by one account, though the next signs in before it is saved', async () => {
      const backend = createBackend();
      const persistence = backend.adapter({
        fate: (call) => ({ after: call === 'write' ? 3000 : 10 }),
      });
      const table = playAsGuest();
      for (const storageKey of ['ada', 'bob']) {
        table.rerender({ persistence, storageKey, adoptFrom: 'default' });
        await pass(1000);
      }
      await pass(60_000);
      const ada = openTable({ persistence: backend.adapter(), storageKey: 'ada' });
      expect([ada.moveCounts(), table.moveCounts()]).toEqual([[20], [0]]);
    });

    it("leaves a later release's keys, and a copy of what is damaged", async () => {
      playAsGuest().unmount();
      Object.assign(localStorage, { 'klondike:default:v3-games': 'later', [SETTINGS]: 'junk' });
      openTable({ storageKey: 'ada', adoptFrom: 'default' });
      await pass(100);
      expect(Object.values(localStorage)).toEqual(expect.arrayContaining(['later', 'junk']));
      expect(dataIn(localStorage[GAMES]).games).toEqual([]);
    });

    it("takes the first release's saves along, of both its games", async () => {
      const old = saves.filter(({ name }) => name.startsWith('own game'));
      for (const { storage } of old)
        Object.entries(storage).forEach((entry) => localStorage.setItem(...entry));
      const ada = { persistence: createMemoryAdapter(), storageKey: 'ada' };
      const table = openTable({ ...ada, adoptFrom: 'default' });
      await pass(100);
      expect([table.game(), openTable(ada, convergenceModule).game()]).toMatchObject(
        old.map(({ opens }) => opens.state),
      );
      expect(Object.keys(localStorage).filter((key) => !key.includes(':v2-'))).toEqual([]);
    });

    it.each([undefined, localStorage])(
      'loses nothing if adoptFrom names the very data that the table has',
      async (persistence) => {
        playAsGuest().unmount();
        const table = openTable({ persistence, adoptFrom: 'default' });
        await pass(100);
        expect([table.moveCounts(), openTable().moveCounts()]).toEqual([[20], [20]]);
      },
    );
  });

  it.each([
    ['had been online', false],
    ['had never been online, and whose account was once erased', true],
  ])('a win is kept offline on a device that %s, and sent after a reload', async (_, isNew) => {
    const backend = createBackend();
    if (isNew) await openTable({ persistence: backend.adapter() }).game().reset();
    const line = Object.assign(createLine(backend), { isDown: isNew });
    const table = openTable({ persistence: createSyncedAdapter(line.adapter) });
    await pass(100);
    line.isDown = true;
    table.win();
    expect([(await flushed(table)).ok, table.game().saveState, table.problems]).toEqual([
      false,
      'saved',
      [],
    ]);
    table.unmount();
    await pass(100);
    expect(backend.tally().won).toBe(0);
    const next = openTable({ persistence: createSyncedAdapter(createLine(backend).adapter) });
    await pass(1000);
    expect([next.game().stats.won, backend.tally().won]).toEqual([1, 1]);
  });

  it('a full device still loads from the remote, and saves there', async () => {
    const backend = createBackend({ [GAMES]: gameText(drawn(40)) });
    const storage = Object.assign(createStorage(), { setItem: () => expect.unreachable('full') });
    const line = createLine(backend);
    const table = openTable({ persistence: createSyncedAdapter(line.adapter, { storage }) });
    await pass(100);
    table.draw();
    await pass(100);
    expect([backend.game().moveCount, table.problems]).toEqual([41, []]);
    line.isDown = true;
    table.draw();
    await pass(100);
    expect(table.game().saveState).toBe('failed');
  });

  it("a synced adapter does not take a remote's stale cache for a deletion", async () => {
    const backend = createBackend();
    const remote = backend.adapter({ update: true });
    let isStale = false;
    const update = (key, change) => remote.update(key, (old) => change(isStale ? null : old));
    const getItem = (key) => ((isStale = false), remote.getItem(key));
    const table = openTable({ persistence: createSyncedAdapter({ ...remote, update, getItem }) });
    await pass(100);
    isStale = true;
    table.draw();
    await pass(100);
    expect(backend.game().moveCount).toBe(1);
  });

  it('a flush during a load does not say that an earlier visit has been sent', async () => {
    const line = Object.assign(createLine(createBackend()), { isDown: true });
    const table = openTable({ persistence: createSyncedAdapter(line.adapter) });
    await pass(100);
    table.draw();
    table.unmount();
    expect((await flushed(openTable({ persistence: createSyncedAdapter(line.adapter) }))).ok).toBe(
      false,
    );
  });

  it('saving resumes after "Play without saving", and keeps both games', async () => {
    const backend = createBackend({ [GAMES]: gameText(drawn(7)) });
    const line = Object.assign(createLine(backend), { isDown: true });
    const table = openTable({ persistence: line.adapter });
    await pass(0);
    table.game().run('playUnsaved');
    table.draw(2);
    await pass(5000);
    expect(table.game().saveState).toBe('off');
    line.isDown = false;
    await pass(30_000);
    expect([
      table.game().saveState,
      openTable({ persistence: backend.adapter() }).moveCounts(),
    ]).toEqual(['saved', [2, 7]]);
    await Promise.all([table.game().reset(), pass(200)]);
    expect(dataIn(...backend.items.values()).games).toEqual([]);
  });
});

describe('a game ends only when the player wins it or gives it up', () => {
  beforeEach(onSeparateDevices);

  it.each([0, 365 * DAY_MS, -365 * DAY_MS])(
    'move 60 and move 11 are both kept, with a clock %i ms out',
    async (error) => {
      const backend = createBackend({ [GAMES]: gameText(drawn(10)) });
      const [phone, laptop] = [await device(backend), await device(backend)];
      phone.line.isDown = true;
      phone.draw(50);
      vi.setSystemTime(Date.now() + error);
      laptop.draw();
      phone.line.isDown = false;
      await settle(laptop, phone);
      expect([phone.moveCounts(), laptop.moveCounts(), backend.tally().played]).toEqual([
        [60, 11],
        [11, 60],
        1,
      ]);
    },
  );

  describe('the choice', () => {
    function conflict(props = {}) {
      const games = [drawn(60), { ...drawn(11), version: { one: 10, two: 11 } }];
      const persistence = createBackend({
        [GAMES]: gameText(games[0]),
        [STATS]: gameText(games[1]),
      }).adapter();
      const open = () =>
        renderKlondike({ persistence, deal: undefined }, { reducedMotion: true, ...props });
      return { ...open(), reload: () => (cleanup(), open()) };
    }
    const prompt = () => screen.queryByRole('group', { name: /on this device/ });
    const click = (name, where = screen) => fireEvent.click(where.getByRole('button', { name }));

    it('is offered, and announced, without blocking play', () => {
      const { game } = conflict();
      expect(spoken()).toContain('Move 60, on this device, or move 11?');
      press('Space');
      expect([game().moveCount, prompt()]).toEqual([61, expect.anything()]);
    });

    it.each([
      ['Stay', () => click('Stay at move 60'), 60, 11],
      ['Escape', () => press('Escape'), 60, 11],
      ['Go', () => click('Go to move 11'), 11, 60],
    ])(
      'is made for good by %s, and the other copy stays in the list',
      (_, choose, chosen, other) => {
        const { reload } = conflict();
        choose();
        expect(prompt()).toBeNull();
        expect(reload().game()).toMatchObject({
          moveCount: chosen,
          unfinishedGames: [{ moveCount: other }],
        });
        expect(prompt()).toBeNull();
      },
    );

    it('ends with the game, once the player gives the chosen copy up', () => {
      const { game, call } = conflict();
      press('Escape');
      call(({ newGame }) => newGame());
      expect(game()).toMatchObject({
        unfinishedGames: [],
        stats: { played: 1, recent: [{ moveCount: 60 }] },
      });
    });

    it('is followed by a list that resumes a game, and gives one up only after asking', async () => {
      const { game, call } = conflict();
      call(({ openGame }) => openGame({ type: 'daily' }));
      press('Space');
      async function openList() {
        call(({ run }) => run('unfinished'));
        await act(() => vi.dynamicImportSettled());
        return within(screen.getByRole('dialog'))
          .getAllByRole('listitem')
          .map((row) => within(row));
      }
      click('Resume', (await openList())[1]);
      expect(game()).toMatchObject({ source: { type: 'own' }, moveCount: 11 });
      const [day, twin] = await openList();
      day.getByText(/Dec.*1 move/);
      for (const name of ['Give up', 'Keep', 'Give up']) click(name, twin);
      expect(game().unfinishedGames).toHaveLength(2);
      expect(twin.getByRole('button', { name: 'Keep' })).toHaveClass('kl-primary');
      expect(twin.getByRole('button', { name: 'Give up' })).not.toHaveClass('kl-primary');
      click('Give up', twin);
      expect(game()).toMatchObject({
        moveCount: 11,
        unfinishedGames: [{ source: { type: 'daily' } }],
        stats: { played: 2, recent: [] },
      });
    });
  });

  it('New game on a finished table spares the 40 moves of another device', async () => {
    const backend = createBackend();
    const laptop = await device(backend);
    laptop.win();
    await pass(100);
    const phone = await device(backend);
    phone.game().newGame();
    phone.draw(40);
    await pass(100);
    laptop.game().newGame();
    await settle(laptop, phone);
    expect([phone.moveCounts(), laptop.moveCounts()]).toEqual([[40], [0, 40]]);
    expect(backend.tally()).toMatchObject({ played: 2, streak: 1 });
  });

  it('a move with persistence={null} spares the game that is saved when it is turned on', () => {
    const backend = createBackend({ [GAMES]: gameText(drawn(7)) });
    const table = openTable({ persistence: null });
    table.draw();
    table.rerender({ persistence: backend.adapter() });
    expect([
      table.moveCounts(),
      openTable({ persistence: backend.adapter() }).moveCounts(),
    ]).toEqual([
      [1, 7],
      [1, 7],
    ]);
  });

  it('a new game at deal 24 is there when the prop has gone to 25 and back', () => {
    const table = openTable({ deal: 24 });
    table.game().newGame();
    table.draw(3);
    for (const deal of [25, 24]) table.rerender({ deal });
    expect(table.moveCounts()).toEqual([3]);
  });

  it('the list reaches a game from a layout, and one at a link that names its rules', () => {
    const table = openTable({ layout: { ...oneMoveFromTheFinish, waste: [], stock: ['10C'] } });
    table.draw();
    table.rerender({ layout: undefined, deal: 24, rules: { draw: 3 } });
    table.draw(2);
    const next = openTable();
    for (const moveCount of [1, 2]) {
      next
        .game()
        .resumeGame(next.game().unfinishedGames.find((game) => game.moveCount === moveCount).key);
      next.rerender();
      expect(next.game().moveCount).toBe(moveCount);
    }
    next.draw();
    expect(openTable({ deal: 24, rules: { draw: 3 } }).moveCounts()).toEqual([3, 1]);
  });
});

describe('statistics come from results', () => {
  it.each([
    ['the daily deal', { deal: 'daily' }],
    ['another deal', { deal: 5 }],
    ['another player', { storageKey: 'other' }],
  ])('a win counts if the table goes to %s while the cards fly home', (_, next) => {
    const onWin = vi.fn();
    const table = openTable({ layout: oneMoveFromTheFinish, onWin });
    table.animate();
    table.game().play({ from: 'waste', to: 'foundation-4', count: 1 });
    expect(table.game().phase).toBe('finishing');
    table.rerender({ layout: undefined, ...next });
    expect([onWin.mock.calls.length, openTable().game().stats.won]).toEqual([1, 1]);
  });

  it('a win counts if the table unmounts while the cards fly home', () => {
    const table = openTable({ layout: oneMoveFromTheFinish });
    table.animate();
    table.game().play({ from: 'waste', to: 'foundation-4', count: 1 });
    table.unmount();
    expect([table.events.at(-1).type, openTable().game().stats.won]).toEqual(['win', 1]);
  });

  describe('on two devices', () => {
    beforeEach(onSeparateDevices);

    it('a third win offline makes a streak of 3, though the other device dealt over it', async () => {
      const backend = createBackend();
      const phone = await device(backend);
      for (let time = 0; time < 2; time++) phone.win();
      phone.game().newGame({ deal: WIN.deal });
      phone.advance(5);
      await pass(100);
      const laptop = await device(backend);
      phone.line.isDown = true;
      phone.advance();
      await pass(1000);
      laptop.game().newGame();
      phone.line.isDown = false;
      await settle(laptop, phone);
      for (const { game } of [phone, laptop])
        expect(game().stats).toMatchObject({ played: 3, won: 3, streak: 3 });
    });
  });

  it('a daily deal from a month ago does not end a streak of 5, even when it is given up', () => {
    const old = openTable({ deal: 'daily' });
    old.draw();
    old.unmount();
    vi.setSystemTime(Date.now() + 30 * DAY_MS);
    const table = openTable();
    for (let wins = 0; wins < 5; wins++) table.win();
    table.game().run('daily');
    expect(table.game().stats).toMatchObject({ played: 6, streak: 5 });
    table.game().giveUpGame(table.game().unfinishedGames[0].key);
    expect(table.game()).toMatchObject({ unfinishedDays: [], stats: { played: 6, streak: 5 } });
    expect(table.events.at(-1)).toMatchObject({ type: 'abandon', moveCount: 1 });
  });

  const sound = JSON.parse(version1Stats({ played: 500, won: 400 }, [['a', 'won']]));
  it.each([
    ['the ledger', { ...sound, ledger: [[7], ...sound.ledger] }],
    ['other rules', { ...sound, tallies: { ...sound.tallies, 3: null } }],
    ['one figure', { ...sound, tallies: { 1: { ...sound.tallies[1], bestTimeMs: 'fast' } } }],
  ])('400 wins outlive an unreadable entry in %s', (_, stats) => {
    localStorage.setItem('klondike:default:stats', JSON.stringify(stats));
    for (const reports of [1, 0]) {
      const { game, problems } = openTable();
      expect([game().stats.won, problems.length]).toEqual([400, reports]);
    }
  });

  it.each([
    ['given up', 600, (table) => table.game().newGame()],
    ['left unfinished', 200, (table, deal) => table.rerender({ deal })],
  ])('a game that is resumed after others were %s counts once', (_, count, next) => {
    const table = openTable({ deal: WIN.deal });
    table.advance(1);
    table.rerender({ deal: undefined });
    for (let others = 0; others < count; others++) {
      next(table, 1000 + others);
      table.draw();
    }
    table.unmount();
    const later = openTable({ deal: WIN.deal });
    later.advance();
    expect(later.game().stats).toMatchObject({ played: count + 1, won: 1 });
  });
});

describe('what is erased stays erased', () => {
  describe.each([
    ['the default storage', () => undefined, 0],
    ['a delay', () => undefined, 60_000],
    ['a synced adapter', () => createSyncedAdapter(createLine(createBackend()).adapter), 0],
  ])('after localStorage is cleared, with %s', (_, adapter, saveDelayMs) => {
    it.each(['unmount', 'hide'])('%s stores nothing', async (leave) => {
      const table = openTable({ persistence: adapter(), saveDelayMs });
      await pass(100);
      table.win();
      table.game().newGame();
      await flushed(table);
      table.draw(3);
      await pass(5000);
      localStorage.clear();
      table[leave]();
      await pass(300_000);
      expect(Object.keys(localStorage)).toEqual([]);
    });
  });

  it('nor does the clock of a table that stays open, after a single move', async () => {
    const table = openTable({ deal: 24 });
    table.draw();
    await pass(5000);
    localStorage.clear();
    await table.game().flush();
    expect(Object.keys(localStorage)).toEqual([]);
  });

  it('a move after a clearing stores that game alone, even if a guest has begun there since', () => {
    const table = openTable();
    table.win();
    table.game().newGame();
    table.draw();
    localStorage.clear();
    localStorage.setItem(GAMES, gameText(drawn(0)));
    table.draw();
    expect([openTable().moveCounts(), openTable().game().stats.won]).toEqual([[2], 0]);
  });

  describe.each([{ update: true }, {}])('on another device, with %j', (link) => {
    beforeEach(onSeparateDevices);

    it.each([
      ['is hidden', (table) => table.hide()],
      ['makes a move', (table) => table.draw()],
      ['changes a setting', (table) => table.game().setSettings({ clock: false })],
      ['gives up', (table) => table.game().newGame()],
    ])('that %s', async (_, act) => {
      const backend = createBackend();
      const phone = await device(backend, {}, link);
      phone.win();
      phone.game().newGame();
      phone.draw(5);
      await pass(100);
      const laptop = await device(backend, {}, link);
      await Promise.all([laptop.game().reset(), pass(5000)]);
      act(phone);
      await pass(1000);
      expect([backend.tally().played, phone.moveCounts(), phone.game().stats.played]).toEqual([
        0,
        [0],
        0,
      ]);
      phone.draw(2);
      await settle(phone, laptop);
      expect(laptop.moveCounts()).toEqual([2]);
    });

    it.each([10, 2800])(
      "that has added a guest's games, which a synced copy lacks, %i ms away",
      async (after) => {
        const backend = createBackend();
        const remote = backend.adapter({ ...link, fate: () => ({ after }) });
        const laptop = openTable({ persistence: createSyncedAdapter(remote) });
        await pass(20_000);
        const guest = gameText(drawn(20, { origin: 'guest' }));
        backend.items.set(GAMES, mergeTexts(backend.items.get(GAMES), guest));
        const [result] = await Promise.all([laptop.game().reset(), pass(60_000)]);
        expect([result, laptop.moveCounts(), backend.tally().played]).toEqual([
          { ok: true },
          [0],
          0,
        ]);
      },
    );

    it.each([
      ['eraseData', (backend) => eraseData({ persistence: backend.adapter() })],
      ["the host's server", (backend) => backend.items.clear()],
    ])('that was offline with unsent moves when %s erased them', async (_, erase) => {
      const backend = createBackend();
      const line = createLine(backend, link);
      const options = { storage: createStorage() };
      const visit = () => openTable({ persistence: createSyncedAdapter(line.adapter, options) });
      const table = visit();
      await pass(100);
      table.draw();
      await pass(100);
      line.isDown = true;
      table.win();
      table.unmount();
      await pass(100);
      await erase(backend);
      line.isDown = false;
      const next = visit();
      await pass(5000);
      expect([backend.tally().played, next.game().stats.played]).toEqual([0, 0]);
    });
  });
});

describe("a newer release's data is never touched", () => {
  it('nothing is written under a key that the first release reads', () => {
    const table = openTable({ deal: 24 });
    for (const deal of ['daily', undefined]) {
      table.draw();
      table.rerender({ deal });
    }
    table.win();
    table.game().setSettings({ clock: false });
    expect(Object.keys(localStorage).sort()).toEqual([GAMES, SETTINGS, STATS]);
  });

  it('a synced adapter keeps its unsent moves on the device, and says why', async () => {
    const backend = createBackend();
    const table = openTable({ persistence: createSyncedAdapter(createLine(backend).adapter) });
    await pass(100);
    backend.items.set(GAMES, '{"version":3}');
    table.draw();
    await pass(60_000);
    expect([backend.items.get(GAMES), table.problems]).toMatchObject([
      '{"version":3}',
      [{ code: 'save-too-new' }],
    ]);
    expect(Object.values(localStorage).join()).toContain('4c1');
  });

  it.each([GAMES, STATS, SETTINGS])(
    'play goes on unsaved if %s is from a later one',
    async (key) => {
      const backend = createBackend({ [key]: '{"version":3}' });
      const table = openTable({ persistence: backend.adapter({ update: true }) });
      expect(table.game().status).toBe(english.saveTooNew);
      table.win();
      table.game().setSettings({ clock: false });
      expect(await table.game().flush()).toMatchObject({
        ok: false,
        error: { code: 'save-too-new' },
      });
      table.unmount();
      expect([backend.writes, table.game().saveState, table.problems.length]).toEqual([
        [],
        'off',
        1,
      ]);
    },
  );
});
