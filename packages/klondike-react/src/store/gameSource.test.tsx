import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import * as core from 'klondike-core';
import type { SolitaireEvent } from 'klondike-react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { writeData } from '#core/saves/format';
import { dataOf, drawn, saved } from '#core/saves/testing/records';
import { shortWin } from '#core/testing/shortWins';
import { oneMoveFromTheFinish } from '#core/testing/situations';
import { klondikeModule } from '../games/klondike/Klondike';
import { GAMES } from '../games/testing/everyTable';
import { press, spoken } from '../games/testing/renderTable';
import { hash } from '../persistence/keys';
import { GAMES as GAMES_KEY, createBackend, dataIn } from '../persistence/testing/backend';

const EVENING = Date.parse('2026-12-27T23:59:00Z');
const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

beforeEach(() => void vi.useFakeTimers({ now: EVENING }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const pass = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));

/** One player's browser. Each `visit` is a new page load. */
function browser(name = 'klondike', { link = {}, stored = {} } = {}) {
  const [Table, createStore] = GAMES[name];
  const backend = createBackend(stored);
  const events: SolitaireEvent[] = [];
  function visit(options = {}, props = {}) {
    cleanup();
    const persistence = backend.adapter(link);
    const store = createStore({ persistence, assist: false, ...options });
    const onEvent = (event) => events.push(event);
    render(<Table store={store} chrome={false} reducedMotion onEvent={onEvent} {...props} />);
    const game = store.getState;
    const call = (change) => act(() => void change(game()));
    /** Makes a move, and returns the position that it leads to. */
    function move() {
      call(({ play, position }) => play(core[name].legalMoves(position)[0]));
      return game().position;
    }
    const action = (id) => game().actions.find((each) => each.id === id);
    return { game, call, move, action, run: (id) => call(({ run }) => run(id)) };
  }
  const names = () => dataIn(...backend.items.values()).games.map(({ slot }) => slot);
  const givenUp = () => events.filter(({ type }) => type === 'abandon');
  return { visit, backend, names, givenUp };
}

describe.each(Object.keys(GAMES))('in %s', (name) => {
  test("a day's game outlives midnight, and is not given up for the next day's", () => {
    const { visit, givenUp } = browser(name);
    const position = visit({ deal: 'daily' }).move();
    vi.setSystemTime(EVENING + 2 * MINUTE_MS);
    const { game, call, move } = visit({ deal: 'daily' });
    expect(game()).toMatchObject({
      deal: core[name].dailyDeal('2026-12-28'),
      moveCount: 0,
      unfinishedDays: [{ date: '2026-12-27', options: position.options }],
    });
    move();
    call(({ openGame, unfinishedDays }) => openGame({ type: 'daily', ...unfinishedDays[0] }));
    expect([game().position, game().stats.recent, givenUp()]).toEqual([position, [], []]);
  });

  test('a time zone or a date says which day it is', () => {
    const { visit } = browser(name);
    const dealOf = (daily) => visit({ deal: 'daily', daily }).game().deal;
    expect([dealOf({ timeZone: 'Europe/Berlin' }), dealOf({ date: '2026-12-21' })]).toEqual([
      core[name].dailyDeal('2026-12-28'),
      core[name].dailyDeal('2026-12-21'),
    ]);
  });

  test('a day has one save, whether it is reached by an action, a prop or its rules', () => {
    const { visit } = browser(name);
    const { options } = core[name].deal(1);
    const atLink = visit({ deal: 24, ...options });
    atLink.run('daily');
    const position = atLink.move();
    const atHome = visit();
    atHome.run('daily');
    expect(atHome.game().position).toEqual(position);
    expect(visit({ deal: 'daily', daily: { date: '2026-12-27' } }).game().position).toEqual(
      position,
    );
  });

  test("a link stores nothing until it is played, and what follows is the player's own", () => {
    const { visit, names } = browser(name);
    const { run, move } = visit({ deal: 24 });
    expect(names()).toEqual([]);
    run('newGame');
    const position = move();
    expect(visit().game().position).toEqual(position);
  });
});

describe('a link', () => {
  test("governs its own deal only, and leaves the settings as the player's", () => {
    const { game, call, run } = browser().visit();
    call(({ openGame }) => openGame({ type: 'deal', deal: 24, options: { draw: 3 } }));
    expect([game().position.options, game().settings.draw]).toEqual([{ draw: 3 }, 1]);
    run('newGame');
    expect([game().source, game().position.options]).toEqual([{ type: 'own' }, { draw: 1 }]);
  });

  test("never costs the player's own game, by New game or by a chosen deal", () => {
    const { visit, givenUp } = browser();
    const position = visit().move();
    const { game, call, action, run, move } = visit({ deal: 24 });
    call(({ newGame }) => newGame({ deal: 7 }));
    expect(game().source).toMatchObject({ type: 'deal', deal: 7 });
    move();
    expect(action('newGame').label).toBe('Back to my game');
    run('newGame');
    expect([game().position, givenUp()]).toEqual([position, []]);
  });

  test.each([
    [false, {}, /Enter deals again\.$/],
    [true, {}, /Enter: Back to my game\.$/],
    [false, { newGame: false }, /You won in 13 moves and 0:00\.$/],
  ])('that is won says what Enter does (own game: %s, actions: %j)', (hasOwn, actions, words) => {
    const { visit } = browser();
    if (hasOwn) visit().move();
    const { call } = visit({ layout: oneMoveFromTheFinish }, { actions });
    call(({ play }) => play({ from: 'waste', to: 'foundation-4', count: 1 }));
    expect(spoken().trim()).toMatch(words);
  });

  test('says in Choose a deal that a game is given up only when one is', async () => {
    const { visit } = browser();
    visit().move();
    const { run, move } = visit({ deal: 24 }, { chrome: true });
    async function warns() {
      run('chooseDeal');
      await act(() => vi.dynamicImportSettled());
      const { textContent } = screen.getByRole('dialog');
      press('Escape');
      return /given up/.test(textContent!);
    }
    expect(await warns()).toBe(false);
    move();
    expect(await warns()).toBe(true);
    run('daily');
    move();
    expect(await warns()).toBe(false);
  });
});

describe('a layout', () => {
  const inLastCell = core.freeCell.play(core.freeCell.deal(24), {
    from: 'tableau-1',
    to: 'cell-4',
    count: 1,
  }).value;

  test.each([
    ['spider', core.spider.deal(24), { suits: 4 }],
    ['freeCell', inLastCell, { freeCells: 2 }],
  ])("of %s is set out though it does not fit the player's rules", (name, start, settings) => {
    const { visit } = browser(name);
    visit().call(({ setSettings }) => setSettings(settings));
    const options = { layout: core[name].toLayout(start), onError: vi.fn() };
    const { game, move } = visit(options);
    expect(game()).toMatchObject({ deal: null, position: start, settings });
    const position = move();
    expect([visit(options).game().position, options.onError.mock.calls]).toEqual([position, []]);
  });

  test("is played by the player's rules where it fits them", () => {
    const { visit } = browser();
    visit().call(({ setSettings }) => setSettings({ draw: 3 }));
    expect(visit({ layout: oneMoveFromTheFinish }).game().position.options).toEqual({ draw: 3 });
  });

  test('keeps the slot that the first release gave it', () => {
    const { visit, names } = browser();
    visit({ layout: oneMoveFromTheFinish }).move();
    const text = JSON.stringify(Object.entries(oneMoveFromTheFinish).sort());
    expect(names()).toContain(`layout-${hash(text)}`);
  });
});

describe('the daily deal', () => {
  test('offers a first visitor a new game, since they have none to go back to', () => {
    const { visit } = browser();
    expect(visit({ deal: 'daily' }).action('newGame').label).toBe('New game');
    visit().move();
    expect(visit({ deal: 'daily' }).action('newGame').label).toBe('Back to my game');
  });

  test.each([
    [/^Finish/, '2026-12-27', 1],
    [/today/, '2026-12-28', 0],
  ])('lets the player choose %s after midnight', async (name, date, moveCount) => {
    const { visit } = browser();
    visit({ deal: 'daily' }).move();
    vi.setSystemTime(EVENING + 2 * MINUTE_MS);
    const { game } = visit({ deal: 'daily' }, { chrome: true });
    await act(() => vi.dynamicImportSettled());
    fireEvent.click(screen.getByRole('button', { name }));
    expect(game()).toMatchObject({ source: { date }, moveCount });
    expect(screen.queryByRole('button', { name })).toBeNull();
  });

  test('that was begun under two sets of rules opens from the calendar by the settings', async () => {
    const { visit } = browser();
    const positions = [1, 3].map((draw) => visit({ deal: 'daily', draw }).move());
    vi.setSystemTime(EVENING + DAY_MS);
    const { game, call, run } = visit({}, { chrome: true });
    for (const position of positions) {
      call(({ setSettings }) => setSettings(position.options));
      run('calendar');
      await act(() => vi.dynamicImportSettled());
      fireEvent.click(screen.getByLabelText(/27.*unfinished/));
      expect(game().position).toEqual(position);
    }
  });

  test('is on offer again at midnight, on a table that nobody touches', async () => {
    const { game, action } = browser().visit({ deal: 'daily' });
    expect(action('daily').enabled).toBe(false);
    await pass(MINUTE_MS);
    expect([action('daily').enabled, game().today]).toEqual([true, '2026-12-28']);
    expect(game().source).toEqual({ type: 'daily', date: '2026-12-27' });
  });

  test.each([
    ["moves on to today's if it was untouched", false, '2026-12-28'],
    ['stays if it has a move in it', true, '2026-12-27'],
  ])('in a tab that is shown the next day %s', (_, isPlayed, date) => {
    const { game, move } = browser().visit({ deal: 'daily' });
    if (isPlayed) move();
    vi.setSystemTime(EVENING + DAY_MS / 2);
    fireEvent(document, new Event('visibilitychange'));
    expect(game().source).toEqual({ type: 'daily', date });
  });

  test.each([
    ['daily', {}],
    ['daily-1', { draw: 1 }],
  ])('that the first release left in %s is still there after midnight', async (slot, rules) => {
    const { saves, savedAt } = await import('../../../../test-data/release-saves.json');
    const { storage: stored, opens } = saves.find(
      ({ storage }) => `klondike:default:${slot}` in storage,
    )!;
    vi.setSystemTime(Date.parse(savedAt) + 3 * DAY_MS);
    const { visit, givenUp } = browser('klondike', { stored });
    visit({ deal: 'daily', ...rules }).move();
    const { game, call } = visit({ deal: 'daily' });
    expect(game().unfinishedDays[0].date).toBe(savedAt.slice(0, 10));
    call(({ openGame, unfinishedDays }) => openGame({ type: 'daily', ...unfinishedDays[0] }));
    const { deal, moveCount } = opens.state;
    expect([game().deal, game().moveCount, givenUp()]).toEqual([deal, moveCount, []]);
  });

  test('is left out of the unfinished days if the game does not have its rules', () => {
    const known = { date: '2026-12-20', options: { draw: 3 } };
    const unknown = { date: '2026-12-21', options: { draw: 3, scoring: 'casino' } };
    const games = [known, unknown].map((day) => ({
      ...saved(drawn(1), day.date),
      ...day,
      id: day.date,
    }));
    const { visit } = browser('klondike', {
      stored: { [GAMES_KEY]: writeData(dataOf({ games })) },
    });
    expect(visit({ deal: 'daily' }).game().unfinishedDays).toEqual([known]);
  });

  test('through a slow adapter has the rules that the player saved', async () => {
    const { visit } = browser('klondike', { link: { fate: () => ({ after: 50 }) } });
    visit().call(({ setSettings }) => setSettings({ draw: 3 }));
    await pass(1000);
    const first = visit({ deal: 'daily' });
    await pass(1000);
    const position = first.move();
    await pass(1000);
    const { game } = visit({ deal: 'daily' });
    await pass(1000);
    expect([game().position, position.options]).toEqual([position, { draw: 3 }]);
  });

  describe('when it is won', () => {
    const { deal, moves } = shortWin();
    beforeEach(() => void vi.spyOn(klondikeModule.game, 'dailyDeal').mockReturnValue(deal));
    const win = ({ play }) => moves.forEach((move) => play(move));

    test("counts on the day of the host's time zone, and a past day mends no streak", () => {
      const onWin = vi.fn();
      const daily = { timeZone: 'Asia/Tokyo' };
      const { game, call } = browser().visit({ deal: 'daily', daily, onWin });
      call(win);
      call(({ openGame }) => openGame({ type: 'daily', date: '2026-12-27' }));
      call(win);
      expect(onWin.mock.calls.map(([{ date }]) => date)).toEqual(['2026-12-28', '2026-12-27']);
      expect(game().stats.daily).toEqual({
        streak: 1,
        bestStreak: 1,
        won: ['2026-12-27', '2026-12-28'],
      });
    });

    test('opens as won until seven later days are, and stays in the calendar for good', () => {
      const { game, call } = browser().visit({ deal: 'daily' });
      const open = (day) =>
        call(({ openGame }) => openGame({ type: 'daily', date: `2026-10-0${day}` }));
      for (let day = 1; day <= 8; day++) {
        open(day);
        call(win);
      }
      expect([2, 1].map((day) => (open(day), game().phase))).toEqual(['won', 'playing']);
      expect(game().stats.daily.won).toHaveLength(8);
    });
  });
});

describe('winnable deals only', () => {
  test('replaces an untouched deal that has no proof, and then resumes the proved one', async () => {
    const { visit } = browser();
    visit().call(({ newGame }) => newGame({ deal: 12 }));
    // The solver never arrives, so the deal comes from the list of proved ones.
    vi.spyOn(klondikeModule, 'loadSolver').mockReturnValue(new Promise(() => {}));
    const { game } = visit({ winnableOnly: true });
    await pass(3000);
    const { deal } = game();
    expect([deal === 12, game().phase]).toEqual([false, 'playing']);
    expect(visit({ winnableOnly: true }).game().deal).toBe(deal);
  });

  test('keeps a game in progress, and says that it applies from the next deal', async () => {
    const { game, call, run, move } = browser().visit({}, { chrome: true });
    const position = move();
    run('settings');
    await act(() => vi.dynamicImportSettled());
    expect(screen.getByRole('dialog')).not.toHaveTextContent('From the next deal');
    call(({ setSettings }) => setSettings({ winnableOnly: true }));
    expect(screen.getByRole('dialog')).toHaveTextContent('From the next deal');
    expect(game().position).toBe(position);
  });
});
