import { act, fireEvent, render, screen } from '@testing-library/react';
import fc from 'fast-check';
import { StrictMode } from 'react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { UndoStack } from '#core/history/undoStack';
import { mutationsOf } from '#core/saves/testing/mutations';
import { drawn, untouched, won } from '#core/saves/testing/records';
import { seeded } from '#core/testing/randomPlay';
import { shortWin } from '#core/testing/shortWins';
import { Klondike, createKlondikeStore } from 'klondike-react';
import { english } from '../messages/english';
import { peers } from './peers';
import {
  GAMES,
  STATS,
  createBackend,
  firstWrites,
  gameIn,
  gameText,
  version1Stats,
  version1Text,
} from './testing/backend';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  // A retry is lost with the fake timers, and the next table on that storage would wait for it.
  peers.clear();
});

const pass = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));
const table = () => document.querySelector('[data-game]');
const status = () => screen.getByRole('status').textContent;
const draw = (times = 1) => {
  for (let time = 0; time < times; time++) fireEvent.keyDown(table(), { key: ' ' });
};

function expectOnTable(game) {
  const cards = Object.values(UndoStack.position(game.history).piles).flat();
  const shown = [...table().querySelectorAll('[data-card]')].map((card) => card.dataset.card);
  expect(shown.sort()).toEqual(cards.flatMap((card) => (card.faceUp ? card.id : [])).sort());
}

const saved = drawn(3);
const withGame = () => createBackend({ [GAMES]: gameText(saved) });
const slow = (after) => ({ fate: () => ({ after }) });

it('writes nothing during a slow load, while props change and the table remounts', async () => {
  const backend = withGame();
  const adapter = backend.adapter(slow(2000));
  const host = (props, key) => (
    <StrictMode>
      <Klondike key={key} persistence={adapter} {...props} />
    </StrictMode>
  );
  const { rerender } = render(host());
  await pass(500);
  rerender(host({ draw: 3, clock: false }));
  draw();
  await pass(500);
  rerender(host({}, 'again'));
  await pass(1999);
  expect(table().dataset.state).toBe('loading');
  await pass(1);
  expectOnTable(saved);
  expect(backend.writes).toEqual([]);
});

describe.each([
  ['rejects', { fails: 'before' }],
  ['never answers', { after: Infinity }],
])('a load that %s', (_, badFate) => {
  async function failToLoad() {
    const backend = withGame();
    const line = { fate: badFate };
    const onError = vi.fn();
    render(<Klondike persistence={backend.adapter({ fate: () => line.fate })} onError={onError} />);
    await pass(8000);
    expect(onError.mock.calls).toMatchObject([[{ code: 'load-failed' }]]);
    expect(status()).toBe(english.loadFailed);
    return { backend, line };
  }

  it('can be retried', async () => {
    (await failToLoad()).line.fate = undefined;
    fireEvent.click(screen.getByRole('button', { name: english.actions.retryLoad }));
    expectOnTable(saved);
  });

  it('lets the player play unsaved, and leaves the stored game alone', async () => {
    const { backend } = await failToLoad();
    fireEvent.click(screen.getByRole('button', { name: english.actions.playUnsaved }));
    draw(2);
    await pass(5000);
    expect(table().querySelectorAll('[data-card]')).toHaveLength(9);
    expect(backend.writes).toEqual([]);
  });
});

describe('another user signing in', () => {
  const keyOf = (user) => `klondike:${user}:v2-games`;
  const twoUsers = () =>
    createBackend({ [keyOf('one')]: gameText(saved), [keyOf('two')]: gameText(drawn(1)) });

  it('mid-load ignores the old answer', async () => {
    const backend = twoUsers();
    const adapter = backend.adapter({ fate: (_, key) => ({ after: /one/.test(key) ? 900 : 100 }) });
    const { rerender } = render(<Klondike persistence={adapter} storageKey="one" />);
    rerender(<Klondike persistence={adapter} storageKey="two" />);
    await pass(2000);
    expectOnTable(drawn(1));
    expect(backend.writes).toEqual([]);
  });

  it("shows none of the last user's statistics while loading", async () => {
    const backend = createBackend({ 'klondike:one:stats': version1Stats({ played: 1, won: 1 }) });
    const adapter = backend.adapter(slow(100));
    const { rerender } = render(<Klondike persistence={adapter} storageKey="one" />);
    await pass(1000);
    expect(table()).toHaveTextContent('1 of 1');
    rerender(<Klondike persistence={adapter} storageKey="two" />);
    expect(table()).not.toHaveTextContent('1 of 1');
    await pass(1000);
  });

  it('with a write waiting sends it to the old key and adapter', async () => {
    const [first, second] = [twoUsers(), twoUsers()];
    const host = (backend, user) => (
      <Klondike persistence={backend.adapter(slow(50))} storageKey={user} saveDelayMs={5000} />
    );
    const { rerender } = render(host(first, 'one'));
    await pass(50);
    draw(2);
    rerender(host(second, 'two'));
    await pass(10_000);
    expectOnTable(drawn(1));
    expect(first.game(keyOf('one')).moveCount).toBe(5);
    expect(first.writes).toEqual([keyOf('one')]);
    expect(second.writes).toEqual([]);
  });
});

it('loads when the adapter is a new object on every render', async () => {
  const backend = withGame();
  const host = () => <Klondike persistence={backend.adapter({ ...slow(100), subscribe: true })} />;
  const { rerender } = render(host());
  for (let renders = 0; renders < 10; renders++) {
    await pass(30);
    rerender(host());
  }
  expectOnTable(saved);
  expect(table().dataset.state).toBe('playing');
});

it.each([
  ['are slow, the first slowest', [{ after: 3000 }, { after: 1000 }]],
  ['include one that never answers', [{ after: Infinity }]],
  ['include one that lands a minute late', [{ after: 60_000 }]],
])('stores the newest game when writes %s', async (_, fates) => {
  const backend = withGame();
  render(<Klondike persistence={backend.adapter({ fate: firstWrites(...fates) })} />);
  draw(4);
  await pass(61_000);
  expect(backend.game().moveCount).toBe(7);
});

it.each([
  ['the same adapter', (adapter) => adapter],
  ['a new adapter object', (adapter) => ({ ...adapter })],
])('shows the newest game after a remount with %s during a slow write', async (_, next) => {
  const backend = withGame();
  const adapter = backend.adapter({ fate: firstWrites({ after: 700 }, { after: 700 }) });
  const { rerender } = render(<Klondike key="old" persistence={adapter} />);
  draw(2);
  rerender(<Klondike key="new" persistence={next(adapter)} />);
  await pass(3000);
  expectOnTable(drawn(5));
  expect(backend.game().moveCount).toBe(5);
});

it('keeps the game in progress while a link to a numbered deal is played', () => {
  localStorage.setItem(GAMES, gameText(saved));
  const { rerender } = render(<Klondike />);
  draw();
  rerender(<Klondike deal={7} />);
  draw();
  expectOnTable(gameIn(localStorage.getItem(GAMES), 'deal-7'));
  rerender(<Klondike />);
  expectOnTable(drawn(4));
  rerender(<Klondike key="reloaded" />);
  expectOnTable(drawn(4));
});

it('starts a deal afresh when the prop changes to one that was won before', () => {
  const win = won();
  localStorage.setItem(GAMES, gameText(win, `deal-${win.deal}`));
  const { rerender } = render(<Klondike deal={24} reducedMotion />);
  rerender(<Klondike deal={win.deal} reducedMotion />);
  expectOnTable(untouched(win.start));
});

const quota = new DOMException('The quota has been exceeded', 'QuotaExceededError');
const throwing = (error) => () => {
  throw error;
};

it.each([
  ['throws', throwing(quota)],
  ['rejects', () => Promise.reject(quota)],
])('plays on, and says so, when a write %s', async (_, setItem) => {
  const onError = vi.fn();
  render(<Klondike persistence={{ ...withGame().adapter(), setItem }} onError={onError} />);
  draw();
  await pass(0);
  expect(status()).toBe(english.saveFailed);
  draw();
  await pass(10_000);
  expectOnTable(drawn(5));
  expect(onError.mock.calls).toMatchObject([[{ code: 'save-failed', cause: quota }]]);
});

it('plays on at once, and says so, when merely reading localStorage throws', () => {
  const denied = new DOMException('Access is denied', 'SecurityError');
  vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(throwing(denied));
  const onError = vi.fn();
  render(<Klondike deal={24} onError={onError} />);
  expect(status()).toMatch(/sav/i);
  draw();
  expectOnTable(drawn(1));
  expect(onError.mock.calls).toMatchObject([[{ code: 'load-failed', cause: denied }]]);
});

it('counts a win in each of two tabs at once', async () => {
  const backend = createBackend();
  const { deal, moves } = shortWin();
  const stores = [1, 2].map(() =>
    createKlondikeStore({ deal, persistence: backend.adapter({ ...slow(100), update: true }) }),
  );
  for (const store of stores) render(<Klondike store={store} />);
  await pass(100);
  act(() => moves.forEach((move) => stores.forEach((store) => store.getState().play(move))));
  await pass(5000);
  expect(backend.tally()).toMatchObject({ played: 2, won: 2 });
});

it('writes what waits, with the time, when the page hides', async () => {
  const backend = withGame();
  render(<Klondike persistence={backend.adapter()} saveDelayMs={60_000} />);
  draw();
  await pass(4000);
  expect(backend.writes).toEqual([]);
  fireEvent(window, new Event('pagehide'));
  expect(backend.game()).toMatchObject({ moveCount: 4, timeMs: saved.timeMs + 4000 });
});

it('resets for another open tab too', async () => {
  const backend = createBackend();
  const [one, two] = [1, 2].map(() => {
    const persistence = backend.adapter({ ...slow(10), update: true, subscribe: true });
    const store = createKlondikeStore({ persistence });
    render(<Klondike store={store} />);
    return store;
  });
  await pass(2000);
  act(() => one.getState().run('draw'));
  await pass(2000);
  expect(two.getState()).toMatchObject({ moveCount: 1, stats: { played: 1 } });
  act(() => void one.getState().reset());
  await pass(2000);
  for (const store of [one, two]) {
    expect(store.getState()).toMatchObject({ moveCount: 0, stats: { played: 0 } });
  }
});

describe('a stored game', () => {
  const text = gameText(saved);
  const json = JSON.parse(text);
  const edited = (fields) => JSON.stringify({ ...json, games: [{ ...json.games[0], ...fields }] });

  it.each([
    ['is cut short', text.slice(0, 100), /cut short/, true],
    ['has a bad field', edited({ timeMs: -1 }), /timeMs/, true],
    ['has an illegal move', edited({ moves: '4c14c1401' }), /move 3.*illegal/, false],
  ])(
    'that %s is reported once and kept, and the statistics survive',
    (_, bad, cause, isSetAside) => {
      const backend = createBackend();
      const before = render(<Klondike persistence={backend.adapter()} />);
      draw();
      for (const key of 'nn') fireEvent.keyDown(table(), { key });
      before.unmount();
      const statistics = backend.items.get(STATS);
      backend.items.set(GAMES, bad);

      const onError = vi.fn();
      const host = (key) => (
        <Klondike key={key} persistence={backend.adapter()} onError={onError} />
      );
      const { rerender } = render(host(1));
      expect(status()).toBe(english.saveDamaged);
      expect(backend.setAside()).toEqual(isSetAside ? [bad] : []);
      expect(backend.items.get(GAMES).includes('4c14c1401')).toBe(!isSetAside);
      expect(backend.items.get(STATS)).toBe(statistics);
      draw();
      rerender(host(2));
      expectOnTable(backend.game());
      expect(onError.mock.calls).toMatchObject([
        [{ code: 'save-damaged', message: expect.stringMatching(cause) }],
      ]);
    },
  );

  describe.each([
    [GAMES, json],
    ['klondike:default:game', JSON.parse(version1Text(saved))],
  ])('under %s', (key, sound) => {
    it.each([
      ['pretty-printed', JSON.stringify(sound, null, 2)],
      ['reordered', JSON.stringify(Object.fromEntries(Object.entries(sound).reverse()))],
      ['given a BOM', `\uFEFF${JSON.stringify(sound)}`],
      ['given CRLF', `${JSON.stringify(sound, null, 2)}\n`.replaceAll('\n', '\r\n')],
    ])('that was %s loads as the clean one does', (_, changed) => {
      localStorage.setItem(key, changed);
      render(<Klondike />);
      expectOnTable(saved);
      fireEvent.keyDown(table(), { key: 'u' });
      expectOnTable(drawn(2));
    });

    it('that was mutated can be played on and saved, with the cause reported if it is refused', () => {
      const fates = new Set();
      fc.assert(
        fc.property(mutationsOf(JSON.stringify(sound)), (mutated) => {
          const backend = createBackend({ [key]: mutated });
          const onError = vi.fn();
          const { unmount } = render(
            <Klondike persistence={backend.adapter()} onError={onError} reducedMotion />,
          );
          try {
            const [error] = onError.mock.calls[0] ?? [];
            fates.add(error ? 'refused' : 'loaded');
            if (error) expect(error.cause.message).toMatch(/\w+ \w+/);
            draw();
            if (error?.code === 'save-too-new') expect(backend.items.get(key)).toBe(mutated);
            else expectOnTable(backend.game());
          } finally {
            unmount();
          }
        }),
        seeded(60),
      );
      expect(fates.size).toBe(2);
    });
  });
});
