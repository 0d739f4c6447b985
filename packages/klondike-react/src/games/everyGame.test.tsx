import { act, fireEvent, render, screen } from '@testing-library/react';
import * as core from 'klondike-core';
import { solve } from 'klondike-core/solver';
import * as react from 'klondike-react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { press, root, spoken, status } from './testing/renderTable';

const { FreeCell, Solitaire, Spider, createFreeCellStore, createSolitaireStore, Rules } = react;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const wait = (ms: number) => act(() => void vi.advanceTimersByTime(ms));
const still = { reducedMotion: true };

test.each([
  ['freeCell', react.FreeCell, react.createFreeCellStore, { freeCells: 2 }],
  ['spider', react.Spider, react.createSpiderStore, { suits: 2 }],
  ['pyramid', react.Pyramid, react.createPyramidStore, {}],
  ['triPeaks', react.TriPeaks, react.createTriPeaksStore, {}],
] as const)('%s deals as core does, and resumes after a reload', (name, Game, create, options) => {
  const game: core.SolitaireGame = core[name];
  const persistence = react.createMemoryAdapter();
  const open = () => {
    const store = create({ deal: 24, persistence, ...options });
    return { store, ...render(<Game store={store} {...still} />) };
  };
  const first = open();
  const start = game.deal(24, options);
  expect([root().dataset.game, first.store.getState().position]).toEqual([name, start]);
  const move = game.legalMoves(start)[0]!;
  act(() => void first.store.getState().play(move));
  const { position } = first.store.getState();
  first.unmount();
  expect(open().store.getState()).toMatchObject({ position, moves: [move], stats: { played: 1 } });
});

test.each([
  ['freeCell', react.FreeCell, react.createFreeCellStore],
  ['spider', react.Spider, react.createSpiderStore],
  ['pyramid', react.Pyramid, react.createPyramidStore],
  ['triPeaks', react.TriPeaks, react.createTriPeaksStore],
] as const)("%s's daily win across a reload replays on a server", (name, Game, create) => {
  const game: core.SolitaireGame = core[name];
  const date = '2026-12-21';
  const line = solve(game.deal(game.dailyDeal(date))).moves!;
  const [persistence, onWin] = [react.createMemoryAdapter(), vi.fn()];
  for (const moves of [line.slice(0, 9), line.slice(9)]) {
    const store = create({ deal: 'daily', daily: { date }, persistence, onWin });
    const { unmount } = render(<Game store={store} chrome={false} {...still} />);
    act(() => moves.forEach((move) => store.getState().play(move)));
    unmount();
  }
  expect(onWin.mock.calls).toMatchObject([[{ date }]]);
  const { moves, options, score } = onWin.mock.lastCall![0];
  const replayed = game.replay(game.dailyDeal(date), options, moves);
  expect(replayed.ok && [game.isWon(replayed.value), replayed.value.score ?? null]).toEqual([
    true,
    score,
  ]);
});

describe("FreeCell's safe cards", () => {
  /** In deal 1 the sixth column ends A♠ A♣ 2♣ 3♦. */
  function uncoverTwoAces(props: Pick<react.FreeCellProps, 'autoHome'> = {}) {
    const onEvent = vi.fn();
    const store = createFreeCellStore({ deal: 1, persistence: null, onEvent });
    render(<FreeCell store={store} {...still} {...props} />);
    act(() => {
      store.getState().play({ from: 'tableau-6', to: 'cell-1', count: 1 });
      store.getState().play({ from: 'tableau-6', to: 'cell-2', count: 1 });
    });
    const home = () => core.freeCell.table.progress(store.getState().position).done;
    return { game: store.getState, home, onEvent };
  }
  const settle = () => [1, 2, 3, 4].forEach(() => wait(160));

  test('go home one by one', () => {
    const { home, onEvent } = uncoverTwoAces();
    const counts = [1, 2, 3, 4].map(() => (wait(160), home()));
    expect(counts).toEqual([1, 2, 3, 3]);
    expect(onEvent.mock.lastCall![0]).toMatchObject({ type: 'move', automatic: true });
  });

  test('come back with the move that they followed, stay back, and go again on a redo', () => {
    const { game, home } = uncoverTwoAces();
    settle();
    press('u');
    settle();
    expect([home(), game().moveCount]).toEqual([0, 1]);
    press('r');
    expect([home(), game().moveCount]).toEqual([3, 5]);
  });

  test('stay where they are after an undo that leaves one free', () => {
    const { game, home } = uncoverTwoAces();
    act(() => void game().play({ from: 'tableau-1', to: 'cell-3', count: 1 }));
    press('u');
    settle();
    expect([home(), game().moveCount]).toEqual([0, 2]);
  });

  test('wait while the player holds a card', () => {
    const { home } = uncoverTwoAces();
    press('1', 'Enter');
    settle();
    expect([home(), status()]).toEqual([0, 'Moving 6♠']);
    press('Escape');
    settle();
    expect(home()).toBe(3);
  });

  test('are left to the player, or to Auto, with the setting off', () => {
    const { home } = uncoverTwoAces({ autoHome: false });
    settle();
    expect(home()).toBe(0);
    press('a');
    [1, 2, 3].forEach(() => wait(380));
    expect(home()).toBe(3);
  });
});

test('a pair keeps its second pile in the moves, the events and the speech', () => {
  const onMove = vi.fn();
  const store = react.createPyramidStore({ deal: 24, persistence: null, onMove });
  render(<react.Pyramid store={store} {...still} />);
  const findPair = () => core.pyramid.legalMoves(store.getState().position).find((m) => m.with);
  while (!findPair()) press('Space');
  const pair = findPair()!;
  act(() => void store.getState().play(pair));
  expect([store.getState().moves!.at(-1), onMove.mock.lastCall![0].move]).toEqual([pair, pair]);
  expect(spoken()).toMatch(/ of \w+ and \w+ of /);
});

test('a table with no legal move says so without assist, and Enter offers a new game', () => {
  const store = react.createTriPeaksStore({ deal: 24, persistence: null });
  render(<react.TriPeaks store={store} {...still} />);
  for (let move; (move = core.triPeaks.legalMoves(store.getState().position).at(-1));) {
    act(() => void store.getState().play(move));
  }
  expect([store.getState().phase, status()]).toEqual(['playing', 'No moves are left']);
  press('Enter');
  expect(status()).toBe('Give up this game?');
  press('Escape', 'u');
  expect(status()).not.toBe('No moves are left');
});

test('it says so in another tab too, and again after a reload, with no second event', async () => {
  const onEvent = vi.fn();
  const persistence = react.createMemoryAdapter();
  function open() {
    const store = react.createTriPeaksStore({ deal: 24, persistence, assist: false, onEvent });
    const { container } = render(<react.TriPeaks store={store} {...still} />);
    return { game: store.getState, container };
  }
  const [{ game }, otherTab] = [open(), open()];
  for (let move; (move = core.triPeaks.legalMoves(game().position).at(-1));) {
    act(() => void game().play(move));
  }
  await act(() => game().flush());
  for (const tab of [otherTab, open()]) {
    expect(tab.game().status).toBe('No moves are left');
    expect(tab.container.querySelector('.kl-prompt')).toHaveTextContent('New game');
  }
  expect(onEvent.mock.calls.filter(([{ type }]) => type === 'verdict')).toHaveLength(1);
});

describe('the number row', () => {
  test('reaches the ninth and tenth columns', () => {
    render(<Spider deal={24} persistence={null} {...still} />);
    expect([(press('9'), status()), (press('0'), status())]).toEqual([
      expect.stringMatching(/^Column 9 /),
      expect.stringMatching(/^Column 10 /),
    ]);
  });

  test('leaves the host the numbers that have no column', () => {
    render(<FreeCell deal={24} persistence={null} {...still} />);
    expect(['8', '9', '0'].map((key) => press(key))).toEqual([true, false, false]);
  });

  test('works on AZERTY, and leaves shifted signs to the host', () => {
    render(<Spider deal={24} persistence={null} {...still} />);
    for (const [index, key] of [...'&é"\'(-è_çà'].entries()) {
      fireEvent.keyDown(root(), { key, code: `Digit${(index + 1) % 10}` });
      expect(status()).toMatch(`Column ${index + 1} `);
    }
    expect(fireEvent.keyDown(root(), { key: '!', code: 'Digit1', shiftKey: true })).toBe(true);
  });
});

describe("a host's own game", () => {
  const definition = {
    name: 'fan',
    options: { columns: [13, 12] },
    piles: {
      foundation: { role: 'foundation', count: 4, land: Rules.upInSuit },
      tableau: { role: 'column', count: 13, lift: Rules.topCard, land: Rules.downInAnySuit },
    },
    places: { foundation: { x: 9, y: 0 }, tableau: { x: 0, y: 1 } },
    deal({ piles, faceUp }: react.Dealer) {
      for (let row = 0; row < 4; row++) faceUp(piles('tableau'));
    },
  } as const;
  const fan = react.defineSolitaire(definition);

  test('gets a table, a store and settings from its definition', () => {
    const store = createSolitaireStore(fan, { deal: 24, options: { columns: 12 } });
    render(<Solitaire game={fan} store={store} {...still} />);
    expect(screen.getByRole('application', { name: 'Fan' })).toBeInTheDocument();
    expect(store.getState()).toMatchObject({
      position: fan.deal(24, { columns: 12 }),
      settings: { columns: 12 },
    });
  });

  test('speaks of one card that follows by itself as a move, and not as a run', () => {
    const game = react.defineSolitaire({
      ...definition,
      collect: Rules.forcedMoves(({ piles }) =>
        piles['tableau-13']?.length === 4
          ? { from: 'tableau-13', to: 'tableau-12', count: 1 }
          : undefined,
      ),
    });
    const store = createSolitaireStore(game, { deal: 24, persistence: null });
    render(<Solitaire game={game} store={store} {...still} />);
    act(() => void store.getState().play(game.legalMoves(game.deal(24))[0]!));
    expect(spoken()).toMatch(/^Moved [^.]+\. Moved \w+ of \w+ from Column 13 to Column 12\./);
  });

  test('gives way to another game', () => {
    const { rerender } = render(<Solitaire game={fan} persistence={null} {...still} />);
    rerender(<Solitaire game={core.spider} persistence={null} {...still} />);
    expect(root().querySelectorAll('[data-pile^=tableau]')).toHaveLength(10);
  });
});
