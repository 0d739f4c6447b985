import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { Klondike, createKlondikeStore, createMemoryAdapter } from 'klondike-react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { RANKS } from '#core/cards/card';
import { won } from '#core/saves/testing/records';
import {
  createBackend,
  dataIn,
  version1Stats,
  version1Text,
} from '../../persistence/testing/backend';
import { press, renderKlondike, spoken, status } from '../testing/renderTable';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));
const DAY_MS = 86_400_000;
const still = { reducedMotion: true };

/** A table at the player's own game. */
const own = (persistence, options = {}) =>
  renderKlondike({ persistence, deal: undefined, ...options }, still);

test('the next deal after a change of draw is saved where a reload looks for it', () => {
  const props = { persistence: createMemoryAdapter(), deal: 24, ...still };
  const { rerender, unmount } = render(<Klondike {...props} draw={1} />);
  rerender(<Klondike {...props} draw={3} />);
  press('n', 'Space', 'Space');
  unmount();
  expect(own(props.persistence, { deal: 24, draw: 3 }).game().moveCount).toBe(2);
});

describe('reset', () => {
  test('is not undone by opening a pinned game that had been won', async () => {
    const win = won();
    const link = { [`klondike:default:deal-${win.deal}`]: version1Text(win) };
    const backend = createBackend({
      'klondike:default:stats': version1Stats({ played: 1, won: 1 }),
      ...link,
    });
    const first = own(backend.adapter());
    expect(first.game().stats.won).toBe(1);
    await act(() => first.game().reset());
    first.unmount();
    expect(own(backend.adapter(), { deal: win.deal }).game().stats.won).toBe(0);
  });

  test('erases the own and the daily game from any table', async () => {
    const backend = createBackend();
    for (const options of [{}, { deal: 'daily' }, { deal: 'daily', draw: 3 }]) {
      const { unmount } = own(backend.adapter(), options);
      press('Space');
      unmount();
    }
    const { game } = own(backend.adapter(), { deal: 24 });
    await act(() => game().reset());
    expect(dataIn(...backend.items.values()).games).toEqual([]);
  });
});

describe('before the first mount', () => {
  test('reset erases, even through a slow adapter', async () => {
    const backend = createBackend();
    const { unmount } = own(backend.adapter());
    press('Space', 't');
    unmount();
    const persistence = backend.adapter({ fate: () => ({ after: 50 }) });
    const left = createKlondikeStore({ persistence })
      .getState()
      .reset()
      .then(() => dataIn(...backend.items.values()));
    await pass(1000);
    expect(await left).toMatchObject({ games: [], settings: [] });
  });

  test('settings and a deal are kept for the table', () => {
    const store = createKlondikeStore({ persistence: createMemoryAdapter() });
    store.getState().setSettings({ theme: 'wine' });
    store.getState().newGame({ deal: 5 });
    render(<Klondike store={store} />);
    expect(store.getState()).toMatchObject({ deal: 5, settings: { theme: 'wine' } });
  });
});

describe('a daily deal that fails to load', () => {
  function openBrokenDaily() {
    const backend = createBackend();
    const link = { isBroken: true };
    const fate = (_, key) =>
      link.isBroken && key.endsWith('daily') ? { fails: 'before' } : undefined;
    const table = own(backend.adapter({ fate }));
    press('Space');
    table.call((game) => game.run('daily'));
    return { backend, link, ...table };
  }

  test("offers the way back to the player's game", async () => {
    const { game } = openBrokenDaily();
    await pass(10);
    fireEvent.click(
      within(screen.getByRole('group', { name: /loaded/ })).getByText('Back to my game'),
    );
    expect(game()).toMatchObject({ isDaily: false, moveCount: 1, saveState: 'saved' });
  });

  test('can be played all the same, and costs no other game', async () => {
    const { backend, link, game, call } = openBrokenDaily();
    await pass(10);
    call((state) => state.run('playUnsaved'));
    press('Space');
    link.isBroken = false;
    press('n', 'Space');
    await pass(10);
    expect([game().saveState, backend.game().moveCount]).toEqual(['saved', 2]);
    expect(game().unfinishedDays).toHaveLength(1);
  });

  test('is announced when a retry succeeds', async () => {
    const { link } = openBrokenDaily();
    await pass(10);
    link.isBroken = false;
    press('Enter');
    expect(spoken()).toBe('New game. Daily deal.');
  });
});

describe('the next day', () => {
  test("a remounted table shows that day's deal", () => {
    const { store, game, unmount } = own(createMemoryAdapter(), { deal: 'daily' });
    const { deal } = game();
    unmount();
    vi.setSystemTime(Date.now() + DAY_MS);
    render(<Klondike store={store} />);
    expect(game().isDaily).toBe(true);
    expect(game().deal).not.toBe(deal);
  });

  test('an open table keeps its game, and offers the new deal', () => {
    const { game, call, setProps } = own(createMemoryAdapter(), { deal: 'daily' });
    const { deal } = game();
    const isOffered = () => game().actions.find(({ id }) => id === 'daily')!.enabled;
    press('Space');
    vi.setSystemTime(Date.now() + DAY_MS);
    setProps({});
    expect([game().deal, isOffered()]).toEqual([deal, true]);
    call((state) => state.run('daily'));
    expect([game().deal === deal, game().moveCount, isOffered()]).toEqual([false, 0, false]);
  });
});

describe('a switch of game is announced', () => {
  test('for the daily deal, new or resumed, but not for the first load', () => {
    const { call } = own(createMemoryAdapter());
    expect(spoken()).toBe('');
    call((game) => game.run('daily'));
    expect(spoken()).toBe('New game. Daily deal.');
    press('Space', 'n');
    call((game) => game.run('daily'));
    expect(spoken()).toBe('Daily deal.');
  });

  test('for a changed deal', () => {
    const { rerender } = render(<Klondike deal={1} persistence={null} />);
    rerender(<Klondike deal={24} persistence={null} />);
    expect(spoken()).toBe('New game. Deal #24.');
  });

  test("for another tab's game, but not for each of its moves", () => {
    const persistence = createMemoryAdapter();
    const [one, two] = [own(persistence), own(persistence)];
    const heard = screen.getAllByRole('application')[0]!.querySelector(':scope > [aria-live]')!;
    two.call((game) => game.newGame({ deal: 7 }));
    const { innerHTML } = heard;
    two.call((game) => game.run('draw'));
    expect([heard.textContent, heard.innerHTML]).toEqual(['Deal #7.', innerHTML]);
    expect(one.game().moveCount).toBe(1);
  });
});

test("another user has neither the last one's settings nor their daily deal", async () => {
  const backend = createBackend();
  const persistence = backend.adapter({ fate: () => ({ after: 50 }) });
  const { rerender } = render(<Klondike persistence={persistence} keymap={{ daily: 'y' }} />);
  await pass(200);
  press('t', 'y');
  await pass(1000);
  expect(screen.queryByText('Time')).toBeNull();
  rerender(<Klondike persistence={persistence} storageKey="other" />);
  expect(status()).toBe('Loading…');
  expect(screen.getByText('Time')).toBeInTheDocument();
  await pass(1000);
  expect([...backend.items.keys()].filter((key) => key.includes('other'))).toEqual([
    'klondike:other:v2-games',
  ]);
});

test('failing writes are reported once, and again only after saving has recovered', async () => {
  let isFull = false;
  const fate = (call) => (isFull && call === 'write' ? { fails: 'before' } : undefined);
  const onError = vi.fn();
  own(createBackend().adapter({ fate }), { onError });
  for (const reports of [1, 2]) {
    isFull = true;
    press('Space', 't');
    await pass(5000);
    isFull = false;
    await pass(60_000);
    expect(onError).toHaveBeenCalledTimes(reports);
  }
});

describe('the finish', () => {
  const layout = {
    tableau: [['KS'], ['KH'], ['KD'], ['KC'], [], [], []],
    stock: [],
    waste: ['QC'],
    foundations: [...'SHDC'].map((suit) =>
      RANKS.slice(0, suit === 'C' ? 11 : 12).map((rank) => rank + suit),
    ),
  };
  const unlock = (game) => game.play({ from: 'waste', to: 'foundation-4', count: 1 });

  test('is reported by one of two tables under reduced motion', async () => {
    const [persistence, onWin] = [createMemoryAdapter(), vi.fn()];
    const [one] = [1, 2].map(() => own(persistence, { layout, onWin }));
    one!.call(unlock);
    await pass(10_000);
    expect(onWin).toHaveBeenCalledOnce();
  });

  test.each([
    ['newGame()', (game) => game.newGame()],
    ['restart()', (game) => game.restart()],
    ['the daily deal', (game) => game.run('daily')],
    ['the action, which asks nothing', (game) => game.run('newGame')],
  ])('is a win when cut short by %s', (_, deal) => {
    const { game, call } = renderKlondike({ layout });
    call(unlock);
    expect(game().phase).toBe('finishing');
    call(deal);
    expect(game()).toMatchObject({ moveCount: 0, stats: { played: 1, won: 1, streak: 1 } });
  });
});
