import { act, render, screen } from '@testing-library/react';
import { createRandom, klondike, type Move } from 'klondike-core';
import {
  Klondike,
  createKlondikeStore,
  createMemoryAdapter,
  type SolitaireEvent,
  type WinEvent,
} from 'klondike-react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { shortWin } from '#core/testing/shortWins';
import { press, renderKlondike, status } from '../games/testing/renderTable';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const still = { reducedMotion: true };
const DRAW = { from: 'stock', to: 'waste', count: 1 };

test.each([0, 1, 2])('each event fires once and in order, and a win replays (seed %i)', (seed) => {
  const random = createRandom(seed);
  const { deal, draw, moves: line } = seed < 2 ? shortWin(1, seed) : shortWin(3);
  const options = { draw, scoring: 'standard' } as const;
  const persistence = createMemoryAdapter();
  const heard: SolitaireEvent[] = [];
  const wins: WinEvent[] = [];
  const listeners = { onEvent: (event) => heard.push(event), onWin: (win) => wins.push(win) };
  const open = () => {
    const store = createKlondikeStore({ deal, persistence, ...options, ...listeners });
    return {
      game: store.getState,
      ...render(<Klondike store={store} chrome={false} {...still} />),
    };
  };
  let table = open();
  // The model: the moves in effect, those that can be redone, and what this game has seen.
  let [made, undone, isStarted, undos]: [Move[], Move[], boolean, number] = [[], [], false, 0];
  let gameId = heard[0]!.gameId;
  const drain = () => heard.splice(0).map(({ type }) => type);
  expect(drain()).toEqual(['deal']);

  function play(move: Move) {
    act(() => void table.game().play(move));
    const automatic = heard.flatMap((each) =>
      each.type === 'move' && each.automatic ? each.move : [],
    );
    const won = table.game().phase === 'won' ? ['win'] : [];
    expect(heard.every((event) => event.gameId === gameId)).toBe(true);
    expect(drain()).toEqual([
      ...(isStarted ? [] : ['start']),
      'move',
      ...automatic.map(() => 'move'),
      ...won,
    ]);
    [made, undone, isStarted] = [[...made, move, ...automatic], [], true];
  }
  function undo() {
    act(() => table.game().undo());
    expect(heard).toMatchObject(made.slice(-1).map((move) => ({ type: 'undo', moves: [move] })));
    undos += drain().length;
    undone.push(...made.splice(-1));
  }
  function redo() {
    act(() => table.game().redo());
    expect(heard).toMatchObject(undone.slice(-1).map((move) => ({ type: 'redo', moves: [move] })));
    drain();
    made.push(...undone.splice(-1));
  }
  function restart() {
    act(() => table.game().restart());
    const ids = heard.map((event) => event.gameId === gameId);
    gameId = heard.at(-1)!.gameId;
    expect([drain(), ids]).toEqual(
      isStarted
        ? [
            ['abandon', 'deal'],
            [true, false],
          ]
        : [['deal'], [false]],
    );
    [made, undone, isStarted, undos] = [[], [], false, 0];
  }
  function reload() {
    table.unmount();
    table = open();
    expect(drain()).toEqual([]);
  }
  function refuse() {
    act(() => void table.game().play({ from: 'stock', to: 'foundation-1', count: 1 }));
    expect(drain()).toEqual(['refusal']);
  }
  function playAny() {
    const legal = klondike.legalMoves(table.game().position);
    play(legal[Math.floor(random() * legal.length)]!);
  }
  const check = () => {
    const replayed = klondike.replay(deal, options, table.game().moves);
    expect([table.game().moves, replayed]).toEqual([
      made,
      { ok: true, value: table.game().position },
    ]);
    expect(table.game().score).toBe(table.game().position.score);
  };

  const steps = [
    playAny,
    playAny,
    playAny,
    playAny,
    undo,
    undo,
    redo,
    redo,
    restart,
    reload,
    refuse,
  ];
  for (let turn = 0; turn < 60; turn++) {
    steps[Math.floor(random() * steps.length)]!();
    check();
  }
  while (made.length) undo();
  for (const move of line) {
    play(move);
    if (wins.length) break;
    if (random() < 0.06) [undo, reload, redo].forEach((step) => step());
  }
  check();
  reload();
  const { position } = table.game();
  expect(klondike.isWon(position)).toBe(true);
  expect(wins).toMatchObject([
    { gameId, deal, moves: made, score: position.score, undos, hints: 0, date: null },
  ]);
});

describe('onEvent', () => {
  test('tells of a pick-up, a refusal and what a move did', () => {
    const onEvent = vi.fn();
    renderKlondike({}, { ...still, onEvent });
    press('1', 'Enter', '2', 'Enter', '6', 'Enter', 'Enter');
    expect(onEvent.mock.calls.flat()).toMatchObject([
      { type: 'pickUp', pile: 'tableau-1', cards: [{ id: 'QH' }] },
      { type: 'refusal', refusal: { code: 'wrong-rank' } },
      { type: 'pickUp', pile: 'tableau-6' },
      { type: 'start', deal: 1, options: { draw: 1 } },
      { type: 'move', effects: [{ type: 'moved' }, { type: 'uncovered', card: { id: 'QD' } }] },
    ]);
  });

  test('keeps its order for every listener when one of them calls the store', () => {
    const types: string[] = [];
    const { game } = renderKlondike(
      { onEvent: ({ type }) => type === 'move' && game().undo() },
      { onEvent: ({ type }) => types.push(type) },
    );
    press('Space');
    expect(types).toEqual(['start', 'move', 'undo']);
  });
});

test('the moves reach back to the deal past the depth of the undo stack', () => {
  const { getState } = createKlondikeStore({ deal: 1, persistence: null });
  for (let draws = 0; draws < 1010; draws++) getState().run('draw');
  getState().undo();
  const replayed = klondike.replay(1, {}, getState().moves);
  expect([getState().moves?.length, replayed]).toEqual([
    1009,
    { ok: true, value: getState().position },
  ]);
});

test.each([undefined, null, 7, {}, { ...DRAW, from: ['stock'] }])('play refuses %j', (move) => {
  const { getState } = createKlondikeStore({ deal: 1, persistence: null });
  expect([getState().play(move as Move).ok, getState().moveCount]).toEqual([false, 0]);
});

describe('scoring', () => {
  test('is off by default, and leaves the options as they were', () => {
    const { position, score } = createKlondikeStore({ persistence: null }).getState();
    expect([position.options, score]).toEqual([{ draw: 1 }, null]);
  });

  test('is a setting from the next deal, and Vegas brings its own pass limit', () => {
    const { getState } = createKlondikeStore({ persistence: null, draw: 3 });
    getState().setSettings({ scoring: 'vegas' });
    expect(getState()).toMatchObject({ score: null, settings: { scoring: 'vegas', passes: 3 } });
    getState().newGame();
    expect([getState().score, getState().position.options]).toEqual([
      -52,
      { draw: 3, scoring: 'vegas', passes: 3 },
    ]);
  });
});

test('an action that the host removes is gone from the buttons, the keys and run', () => {
  const { game, call } = renderKlondike({}, { ...still, actions: { newGame: false, undo: false } });
  press('Space');
  expect([press('n'), press('u')]).toEqual([false, false]);
  call((state) => state.run('undo'));
  expect([game().moveCount, status()]).toEqual([1, 'Stock · 23 cards']);
  expect(screen.queryByRole('button', { name: /New game|Undo/ })).toBeNull();
  expect(game().actions.filter(({ id }) => id === 'newGame' || id === 'undo')).toEqual([]);
});

test('paused="clock" stops the clock and nothing else', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const { game, setProps } = renderKlondike({}, still);
  press('Space');
  act(() => void vi.advanceTimersByTime(2000));
  setProps({ paused: 'clock' });
  act(() => void vi.advanceTimersByTime(9000));
  press('Space');
  expect(game()).toMatchObject({ timeMs: 2000, moveCount: 2, status: 'Stock · 22 cards' });
});
