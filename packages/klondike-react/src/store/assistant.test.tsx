import { act, screen, waitFor } from '@testing-library/react';
import { klondike, type Move, type Position } from 'klondike-core';
import { createMemoryAdapter, type SolitaireEvent } from 'klondike-react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { withSeen } from '#core/saves/record';
import { valueOf } from '#core/testing/randomPlay';
import { klondikeLayout, oneMoveFromTheFinish } from '#core/testing/situations';
import { solver } from '../games/klondike/solver';
import { press, renderKlondike, status } from '../games/testing/renderTable';
import { createFairAdviser } from './fairAdviser';

afterEach(() => void vi.restoreAllMocks());

const still = { reducedMotion: true };
const soon = (check: () => void) => waitFor(check, { timeout: 60_000, interval: 5 });
const says = (text: string | RegExp) => soon(() => expect(status()).toMatch(text));
const runnerOf = (run) => ({ run, cancel() {}, dispose() {} });
const DRAW = { from: 'stock', to: 'waste', count: 1 };
const REWIND = { name: 'Back to the last winnable position' };

/** A solver that finds `move` wherever `isWinnable` holds, and calls every other position lost. */
function solveWith(isWinnable: (position: Position) => boolean, move: Move = DRAW) {
  const run = vi.fn(async (_, position: Position) =>
    isWinnable(position) ? { verdict: 'winnable', moves: [move] } : { verdict: 'unwinnable' },
  );
  vi.spyOn(solver, 'createRunner').mockReturnValue(runnerOf(run));
  return run;
}

test('sending a hinted card takes it where the hint says, and not to the first pile that fits', async () => {
  const move = { from: 'tableau-2', to: 'tableau-4', count: 1 };
  solveWith(() => true, move);
  const layout = klondikeLayout({ tableau: ['7S', '6D', '| KD', '7C'], stock: '2C' });
  const { game } = renderKlondike({ assist: true, layout }, still);
  press('?');
  await says(/^Hint/);
  press('Enter', 'Enter');
  expect(game().moves).toEqual([move]);
});

describe('the rewind', () => {
  const lostByTheSecondDraw = () => solveWith(({ piles }) => piles.waste!.length < 2);

  test('is what Enter does on the prompt of a lost game', async () => {
    lostByTheSecondDraw();
    const onEvent = vi.fn();
    const { game } = renderKlondike({ assist: true }, { ...still, onEvent });
    press('Space', 'Space', 'Space', '?');
    await screen.findByRole('button', REWIND, { timeout: 60_000 });
    press('Enter');
    await says('Back 2 moves');
    expect(game().moveCount).toBe(1);
    expect(onEvent.mock.calls.flat().slice(-2)).toMatchObject([
      { type: 'verdict', verdict: 'unwinnable' },
      { type: 'rewind', moves: [DRAW, DRAW] },
    ]);
  });

  test('works after a reload, and takes nothing back from a game that can be won', async () => {
    lostByTheSecondDraw();
    const options = { assist: true, persistence: createMemoryAdapter() };
    const first = renderKlondike(options, still);
    press('Space');
    first.call((game) => game.run('rewind'));
    await says('Yes, this game can still be won');
    press('Space');
    first.unmount();
    renderKlondike(options, still).call((game) => game.run('rewind'));
    await says('Back 1 move');
  });

  test('is not offered on a deal that was never winnable, and says why', async () => {
    solveWith(() => false);
    const { game, call } = renderKlondike({ assist: true }, still);
    press('Space', '?');
    await says("This game can't be won from here");
    expect(screen.queryByRole('button', REWIND)).toBeNull();
    expect(game().actions.find(({ id }) => id === 'rewind')!.enabled).toBe(false);
    call((state) => state.run('rewind'));
    expect(status()).toBe("This deal couldn't be won from the start");
  });
});

test('a hint still counts as help after a restart of the same cards', async () => {
  const move = { from: 'waste', to: 'foundation-4', count: 1 };
  solveWith(() => true, move);
  const onWin = vi.fn();
  const { call } = renderKlondike({ assist: true, layout: oneMoveFromTheFinish, onWin }, still);
  press('?');
  await says(/^Hint/);
  call((game) => game.restart());
  call((game) => game.play(move));
  expect(onWin.mock.calls).toMatchObject([[{ helped: true, hints: 1 }]]);
});

describe('help', () => {
  const layout = { ...oneMoveFromTheFinish, waste: [], stock: ['10C'] };
  const savedGame = async (persistence) =>
    JSON.parse(await persistence.getItem('klondike:default:v2-games')).games;

  test.each([
    ['hint', 'unwinnable'],
    ['verdict', 'unwinnable'],
    ['verdict', 'winnable'],
    ['verdict', 'unknown'],
    ['rewind', 'winnable'],
  ])('is a %s that answers %s, through an undo and a reload', async (action, verdict) => {
    const run = async () => ({ verdict, moves: [] });
    vi.spyOn(solver, 'createRunner').mockReturnValue(runnerOf(run));
    const onWin = vi.fn();
    const options = { assist: true, layout, persistence: createMemoryAdapter(), onWin };
    const first = renderKlondike(options, still);
    press('Space');
    first.call((game) => game.run(action));
    await says(/be won|sure|tell/);
    press('u');
    first.unmount();
    renderKlondike(options, still);
    press('Space', 'l', 'Enter', 'Enter');
    expect(onWin.mock.calls).toMatchObject([[{ helped: true, hints: 0 }]]);
  });

  test.each([true, false])('is a verdict that is kept on show: %s', async (showVerdict) => {
    solveWith(() => true);
    const onWin = vi.fn();
    const { setProps } = renderKlondike({ assist: true, layout, onWin }, { ...still, showVerdict });
    press('Space');
    await act(() => vi.dynamicImportSettled());
    if (showVerdict) await screen.findByText('Yes', {}, { timeout: 60_000 });
    setProps({ showVerdict: false });
    press('l', 'Enter', 'Enter');
    expect(onWin.mock.calls).toMatchObject([[{ helped: showVerdict }]]);
  });

  test('stays with the cards through other games and a reload, for that player alone', async () => {
    solveWith(() => true, DRAW);
    const persistence = createMemoryAdapter();
    const options = { assist: true, persistence, deal: undefined };
    const first = renderKlondike(options, still);
    first.call((game) => game.newGame({ deal: 1 }));
    press('?');
    await says(/^Hint/);
    first.call((game) => game.newGame({ deal: 2 }));
    first.unmount();

    const isHelped = async (deal, storageKey = 'default', before = (_game) => {}) => {
      const { call, game, unmount } = renderKlondike({ ...options, storageKey }, still);
      await act(async () => before(game()));
      call((state) => state.newGame({ deal }));
      await act(() => game().flush());
      unmount();
      const { games } = JSON.parse(await persistence.getItem(`klondike:${storageKey}:v2-games`));
      return !!games.find((saved) => saved.deal === deal).helped;
    };
    expect([await isHelped(1), await isHelped(3), await isHelped(1, 'other')]).toEqual([
      true,
      false,
      false,
    ]);
    expect(await isHelped(1, 'default', (game) => game.reset())).toBe(false);
  });

  test('on show in two tabs leaves one copy of the game', async () => {
    solveWith(() => true);
    const persistence = createMemoryAdapter();
    const tabs = [1, 2].map(() => renderKlondike({ assist: true, persistence }, still));
    tabs[0].call((game) => game.play(DRAW));
    for (const tab of tabs) tab.setProps({ showVerdict: true });
    await soon(() => expect(screen.getAllByText('Yes')).toHaveLength(2));
    await act(() => Promise.all(tabs.map(({ game }) => game().flush())));
    expect(await savedGame(persistence)).toMatchObject([{ helped: true }]);
  });

  test('on show stores nothing for an untouched link', async () => {
    solveWith(() => true);
    const persistence = createMemoryAdapter();
    const { game } = renderKlondike({ assist: true, persistence }, { ...still, showVerdict: true });
    await screen.findByText('Yes', {}, { timeout: 60_000 });
    await act(() => game().flush());
    expect(await persistence.getItem('klondike:default:v2-games')).toBeNull();
  });

  test.each([
    ['5C', undefined],
    ['5C 3C', true],
  ])('is "no useful moves" only if it tells of unseen cards: stock %s', async (stock, helped) => {
    solveWith(() => false);
    const persistence = createMemoryAdapter();
    const stuck = klondikeLayout({ tableau: ['| 10S'], stock });
    const { game } = renderKlondike({ assist: true, layout: stuck, persistence }, still);
    press('Space');
    await says(/No useful moves/);
    await act(() => game().flush());
    expect((await savedGame(persistence))[0].helped).toBe(helped);
  });
});

describe('a fair hint', () => {
  const fair = { ...still, hints: 'fair' } as const;

  test('gives its chance, and never asks the solver that sees every card', async () => {
    const solve = solveWith(() => false);
    const events: SolitaireEvent[] = [];
    renderKlondike({ assist: true, deal: 12 }, { ...fair, onEvent: (event) => events.push(event) });
    press('?');
    await says(/^Hint: .*Chance of winning: \d+%$/);
    expect(events).toMatchObject([{ type: 'hint', kind: 'fair', chance: expect.any(Number) }]);
    expect(solve).not.toHaveBeenCalled();
  });

  test('follows one piece of advice to its end, and is told what was seen before an undo and a reload', async () => {
    const run = vi.fn(async (_, _input) => ({ moves: [DRAW, DRAW], chance: 0.5 }));
    vi.spyOn(solver, 'createFairRunner').mockReturnValue(runnerOf(run));
    const options = { assist: true, persistence: createMemoryAdapter() };
    const first = renderKlondike(options, fair);
    press('Space', 'Space', 'u', 'u');
    first.unmount();
    renderKlondike(options, fair);
    for (const searches of [1, 1, 2]) {
      press('?');
      await says('Hint: draw from the stock. Chance of winning: 50%');
      expect(run).toHaveBeenCalledTimes(searches);
      press('Space');
    }
    const { seen } = run.mock.calls[0]![1];
    const known = klondike.deal(1).piles.stock!.filter(({ id }) => seen.includes(id));
    expect(known).toEqual(klondike.deal(1).piles.stock!.slice(-2));
  });

  test.each([{ draw: 1 }, { draw: 3 }, { draw: 3, scoring: 'vegas' }] as const)(
    'that is followed again and again never circles, under %j',
    async (options) => {
      const runner = solver.createFairRunner!();
      // A small search makes the advice as fickle as it can be, and is the same on every machine.
      const run = (name, input) => runner.run(name, { ...input, maxNodes: 50 });
      const adviser = createFairAdviser(klondike, {
        ...solver,
        createFairRunner: () => runnerOf(run),
      });
      let position = klondike.deal(24, options);
      let seen = withSeen([], position);
      const visited = new Set<string>();
      while (!klondike.table.finishesItself(position)) {
        const key = JSON.stringify([seen.length, position.piles]);
        expect(visited.has(key)).toBe(false);
        visited.add(key);
        const [move] = (await adviser.advise(position, seen, Infinity))!.moves;
        if (!move) break;
        position = valueOf(klondike.play(position, move));
        seen = withSeen(seen, position);
      }
      expect(visited.size).toBeGreaterThan(20);
    },
  );

  test('is a setting of the player, and is the same whichever cards lie face down', async () => {
    const runner = solver.createFairRunner!();
    const run = (name, input) => runner.run(name, { ...input, maxNodes: 500 });
    vi.spyOn(solver, 'createFairRunner').mockReturnValue(runnerOf(run));
    const layout = klondike.toLayout(klondike.deal(24));
    const hints = [];
    for (const stock of [layout.stock, [...layout.stock!].reverse()]) {
      const { call, unmount } = renderKlondike(
        { assist: true, layout: { ...layout, stock } },
        still,
      );
      call((game) => game.setSettings({ hints: 'fair' }));
      press('?');
      await says(/Chance of winning/);
      hints.push(status());
      unmount();
    }
    expect(hints[1]).toBe(hints[0]);
  });

  test('keeps quiet about a dead end until the player has seen the whole stock', async () => {
    const layout = klondikeLayout({ tableau: ['4C | 9H', '10S', '| 7D'], stock: '5C' });
    const isStuck = vi.spyOn(solver, 'isStuck');
    renderKlondike({ assist: true, layout }, fair);
    press('1', 'Enter', 'Enter');
    await act(() => vi.dynamicImportSettled());
    expect(isStuck).not.toHaveBeenCalled();
    press('Space');
    await says('No useful moves are left');
  });
});
