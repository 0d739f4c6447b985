import { act, render, screen, waitFor, within } from '@testing-library/react';
import {
  Klondike,
  Solitaire,
  Spider,
  createKlondikeStore,
  createMemoryAdapter,
  createSolitaireStore,
  createSpiderStore,
  golf,
  withHouseRules,
} from 'klondike-react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { gradedDeals } from '#core/games/klondike/gradedDeals';
import { GRADES } from '#core/solitaire/grades';
import { onDemand } from '../shared/onDemand';
import { convergenceModule } from './convergence/Convergence';
import { freeCellModule } from './freeCell/FreeCell';
import { klondikeModule } from './klondike/Klondike';
import { pyramidModule } from './pyramid/Pyramid';
import { spiderModule } from './spider/Spider';
import { GAMES } from './testing/everyTable';
import { press, renderKlondike, root, spoken, status } from './testing/renderTable';
import { triPeaksModule } from './triPeaks/TriPeaks';

afterEach(() => void vi.restoreAllMocks());

const MODULES = [
  klondikeModule,
  freeCellModule,
  spiderModule,
  pyramidModule,
  triPeaksModule,
  convergenceModule,
];
const STILL = { reducedMotion: true };
const dealt = (store) => waitFor(() => expect(store.getState().phase).toBe('playing'));
const heading = () => root().querySelector('.kl-heading').textContent;

const everyRuleSet = ({ optionValues }) =>
  Object.entries(optionValues).reduce(
    (sets, [name, values]) =>
      sets.flatMap((set) => values.map((value) => ({ ...set, [name]: value }))),
    [{}],
  );

async function difficultySetting(store) {
  act(() => store.getState().run('settings'));
  return screen.findByRole('radiogroup', { name: /^Difficulty/ });
}

describe.each(MODULES.map((module) => [module.game.name, module]))(
  '%s',
  (name, { game, grades }) => {
    test('knows which rules have graded deals before they load', async () => {
      const lists = await grades.load();
      for (const options of everyRuleSet(game).map(game.readOptions)) {
        const found = GRADES.map((grade) => lists.gradedDeals(grade, options).length > 0);
        expect(found, JSON.stringify(options)).toEqual(GRADES.map(() => grades.cover(options)));
      }
    });

    test.each(GRADES)('deals a game that is %s, and shows that', async (difficulty) => {
      const [Game, createStore] = GAMES[name];
      const store = createStore({ persistence: null, difficulty });
      render(<Game store={store} reducedMotion />);
      await dealt(store);
      const { deal, grade, position } = store.getState();
      expect((await grades.load()).gradedDeals(difficulty, position.options)).toContain(deal);
      expect(grade).toBe(difficulty);
      expect(heading().toLowerCase()).toContain(difficulty);
    });
  },
);

test('a choice applies from the next deal, which then comes at once', async () => {
  const { store, game, call } = renderKlondike({ deal: undefined, draw: 3 }, STILL);
  const first = game().deal;
  const setting = await difficultySetting(store);
  act(() => within(setting).getByRole('radio', { name: 'Hard' }).click());
  expect(setting.textContent).toContain('From the next deal');
  expect(screen.queryByRole('switch', { name: /Winnable deals only/ })).toBeNull();
  expect([game().deal, game().grade]).toEqual([first, null]);

  await act(() => klondikeModule.grades.load.request);
  call((now) => now.newGame());
  expect(game().phase).toBe('playing');
  expect(gradedDeals('hard', { draw: 3 })).toContain(game().deal);
  expect(spoken()).toBe(`New game. Deal #${game().deal}, Hard.`);

  call((now) => now.restart());
  expect(game().grade).toBe('hard');
  call((now) => now.newGame({ deal: 24 }));
  expect([game().deal, game().grade]).toEqual([24, null]);
  call((now) => now.run('daily'));
  expect([game().isDaily, game().grade]).toEqual([true, null]);
});

test('a reload keeps the grade, and another difficulty replaces only an untouched game', async () => {
  const persistence = createMemoryAdapter();
  async function visit(difficulty, ...keys) {
    const table = renderKlondike({ deal: undefined, persistence, difficulty }, STILL);
    await dealt(table.store);
    press(...keys);
    await act(() => table.game().flush());
    table.unmount();
    return [table.game().deal, table.game().grade];
  }
  const easy = await visit('easy');
  expect(await visit('easy')).toEqual(easy);
  const hard = await visit('hard', 'Space');
  expect(hard[1]).toBe('hard');
  expect(await visit('easy')).toEqual(hard);
});

test('rules with no graded deals say so, and deal an ordinary game', async () => {
  const store = createSpiderStore({
    persistence: null,
    suits: 4,
    defaultSettings: { difficulty: 'easy' },
  });
  render(<Spider store={store} reducedMotion />);
  expect([store.getState().phase, store.getState().grade]).toEqual(['playing', null]);
  expect(status()).toBe('These rules have no graded deals');
  const setting = await difficultySetting(store);
  expect(setting.textContent).toContain('These rules have no graded deals');
  expect(
    within(setting)
      .getAllByRole('radio')
      .map((radio) => radio.disabled),
  ).toEqual([false, false, true, true]);
});

describe('while the lists are on their way', () => {
  const { grades } = klondikeModule;
  const { load } = grades;
  const NOT_GRADED = "The graded deals couldn't be loaded, so this one has no grade";
  afterEach(() => {
    grades.load = load;
    vi.useRealTimers();
  });

  /** A table whose requests for the lists are answered by the test. */
  function slowTable(options = {}) {
    const requests = [];
    grades.load = onDemand(
      () => new Promise((resolve, reject) => requests.push({ resolve, reject })),
    );
    const [onError, onEvent] = [vi.fn(), vi.fn()];
    const store = createKlondikeStore({
      persistence: null,
      defaultSettings: { difficulty: 'easy' },
      onError,
      onEvent,
      ...options,
    });
    return {
      store,
      requests,
      onEvent,
      codes: () => onError.mock.calls.map(([{ code }]) => code),
      mount: () => render(<Klondike store={store} reducedMotion />),
      arrive: () => act(async () => requests.at(-1).resolve({ gradedDeals })),
    };
  }

  test('a store fetches nothing until a table mounts', async () => {
    const { store, requests, mount, arrive } = slowTable();
    expect([store.getState().phase, requests]).toEqual(['loading', []]);
    mount();
    await arrive();
    expect(store.getState()).toMatchObject({ phase: 'playing', grade: 'easy' });
  });

  test('a failure is told to the player and the host, and the next deal tries again', async () => {
    const { store, requests, mount, arrive, codes } = slowTable();
    mount();
    await act(async () => requests[0].reject(new Error('offline')));
    expect([store.getState().grade, status(), codes()]).toEqual([
      null,
      NOT_GRADED,
      ['chunk-failed'],
    ]);
    act(() => store.getState().newGame());
    await arrive();
    expect([store.getState().grade, codes()]).toEqual(['easy', ['chunk-failed']]);
  });

  test('so is a request that never ends', () => {
    vi.useFakeTimers();
    const { store, mount, codes } = slowTable();
    mount();
    act(() => void vi.advanceTimersByTime(10_000));
    expect([store.getState().phase, status(), codes()]).toEqual([
      'playing',
      NOT_GRADED,
      ['chunk-failed'],
    ]);
  });

  test('going back to any deal ends the wait', () => {
    const { store, mount } = slowTable();
    mount();
    act(() => store.getState().setSettings({ difficulty: 'any' }));
    expect(store.getState()).toMatchObject({ phase: 'playing', grade: null });
  });

  test('a table that has unmounted gives up no game, and deals if it comes back', async () => {
    const persistence = createMemoryAdapter();
    const { store, mount, arrive, onEvent } = slowTable({ defaultSettings: {}, persistence });
    const { unmount } = mount();
    await dealt(store);
    press('Space');
    act(() => store.getState().setSettings({ difficulty: 'easy' }));
    act(() => store.getState().newGame());
    unmount();
    onEvent.mockClear();
    await arrive();
    expect(onEvent).not.toHaveBeenCalled();

    const again = mount();
    await waitFor(() => expect(store.getState().grade).toBe('easy'));
    expect(onEvent.mock.calls.map(([{ type }]) => type)).toEqual(['abandon', 'deal']);
    await act(() => store.getState().flush());
    again.unmount();
    const { game } = renderKlondike({ deal: undefined, persistence }, STILL);
    await waitFor(() =>
      expect([game().deal, game().stats.played]).toEqual([store.getState().deal, 1]),
    );
  });
});

test('rules with no graded deals say so with winnable deals too', () => {
  const store = createSpiderStore({
    persistence: null,
    suits: 4,
    difficulty: 'easy',
    winnableOnly: true,
  });
  expect(store.getState().status).toBe('These rules have no graded deals');
});

test('a difficulty is read as it was meant, and refused where it means nothing', async () => {
  const onError = vi.fn();
  const store = createKlondikeStore({ persistence: null, difficulty: ' Hard', onError });
  render(<Klondike store={store} reducedMotion />);
  await dealt(store);
  expect(store.getState().grade).toBe('hard');
  createKlondikeStore({ persistence: null, difficulty: 'fiendish', onError });
  render(<Solitaire game={golf} persistence={null} difficulty="easy" onError={onError} />);
  expect(onError.mock.calls.map(([{ message }]) => message)).toEqual([
    expect.stringMatching(/^difficulty must be .*easy.*fiendish/),
    expect.stringMatching(/^difficulty must be left out in this game/),
  ]);
});

test("a host's own game may have an option called difficulty", async () => {
  const onError = vi.fn();
  const game = withHouseRules(golf, { name: 'links', options: { difficulty: ['tough', 'easy'] } });
  const store = createSolitaireStore(game, {
    persistence: null,
    options: { difficulty: 'easy' },
    onError,
  });
  const { position, settings, grade } = store.getState();
  expect([position.options.difficulty, settings.difficulty, grade]).toEqual(['easy', 'easy', null]);
  render(<Solitaire game={game} store={store} reducedMotion />);
  expect((await difficultySetting(store)).textContent).not.toContain('graded');
  expect(onError).not.toHaveBeenCalled();
});
