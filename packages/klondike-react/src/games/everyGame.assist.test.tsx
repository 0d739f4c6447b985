import { act, render, waitFor } from '@testing-library/react';
import * as core from 'klondike-core';
import { solve } from 'klondike-core/solver';
import * as react from 'klondike-react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { randomPlay, replay } from '#core/testing/randomPlay';
import { reviewGame } from '../analysis/review';
import { solver as freeCellSolver } from './freeCell/solver';
import { solver as pyramidSolver } from './pyramid/solver';
import { solver as spiderSolver } from './spider/solver';
import { press, status } from './testing/renderTable';
import { solver as triPeaksSolver } from './triPeaks/solver';

afterEach(() => void vi.restoreAllMocks());

const soon = (check: () => void) => waitFor(check, { timeout: 60_000, interval: 5 });

/** A busy machine must not run a search out of time. */
const stopTheClock = () => vi.spyOn(performance, 'now').mockReturnValue(0);

describe.each([
  ['freeCell', react.FreeCell, react.createFreeCellStore, { freeCells: 1 }, freeCellSolver],
  ['spider', react.Spider, react.createSpiderStore, { suits: 2 }, spiderSolver],
  ['pyramid', react.Pyramid, react.createPyramidStore, {}, pyramidSolver],
  ['triPeaks', react.TriPeaks, react.createTriPeaksStore, {}, triPeaksSolver],
] as const)('%s', (name, Game, create, options, solver) => {
  const game: core.SolitaireGame = core[name];
  const verdictOf = (position) => solve(position, { maxNodes: 20_000, shorten: false }).verdict;

  function open(more: object) {
    stopTheClock();
    const onEvent = vi.fn();
    const store = create({ persistence: null, assist: true, onEvent, ...options, ...more });
    render(<Game store={store} reducedMotion {...(name === 'freeCell' && { autoHome: false })} />);
    const events = (type: string) =>
      onEvent.mock.calls.flat().filter((event) => event.type === type);
    return { store, events };
  }

  /** A position from which one move throws the game away, and that move. */
  function findBlunder() {
    for (let index = 0; ; index++) {
      const start = game.deal(game.table.winnableDeal(index, game.readOptions(options)), options);
      const line = solve(start, { shorten: false }).moves;
      // Spider is proved lost only once its stock is used up.
      const from = name === 'spider' ? line.findLastIndex((move) => move.from === 'stock') : 0;
      const { positions, moves } = randomPlay(
        game,
        replay(game, start, line.slice(0, from)),
        1,
        40,
      );
      if (verdictOf(positions.at(-1)) !== 'unwinnable') continue;
      const at = positions.findLastIndex((position) => verdictOf(position) !== 'unwinnable');
      if (verdictOf(positions[at]) === 'winnable')
        return { before: positions[at], move: moves[at] };
    }
  }

  test("gives a proved hint for the day's deal, which can be played", async () => {
    const { store, events } = open({ deal: game.dailyDeal('2027-01-01', options) });
    press('?');
    await soon(() => expect(status()).toMatch(/^Hint: /));
    const [{ kind, move }] = events('hint');
    expect([kind, game.play(store.getState().position, move).ok]).toEqual(['proved', true]);
  });

  test('calls a hint a guess when the search has no answer', async () => {
    const run = async () => ({ verdict: 'unknown', nodes: 0 });
    vi.spyOn(solver, 'createRunner').mockReturnValue({ run, cancel() {}, dispose() {} });
    const { events } = open({ deal: 24 });
    press('?');
    await soon(() => expect(status()).toMatch(/guess/));
    expect(events('hint')).toMatchObject([{ kind: 'guess' }]);
  });

  test('says that a game was thrown away, rewinds it, and names the move in a review', async () => {
    const { before, move } = findBlunder();
    const { store, events } = open({ layout: game.toLayout(before) });
    const start = store.getState().position;
    act(() => void store.getState().play(move));
    act(() => void store.getState().run('verdict'));
    await soon(() => expect(events('verdict').at(-1)).toMatchObject({ verdict: 'unwinnable' }));
    act(() => void store.getState().run('rewind'));
    await soon(() => expect(store.getState().position).toEqual(start));

    const { signal } = new AbortController();
    const played = { start, moves: [move], seen: [] };
    const { hindsight } = await reviewGame(game, solver, played, { signal, onProgress() {} });
    expect(hindsight).toMatchObject({ outcome: 'thrown-away', move: 0 });
    expect(game.isWon(replay(game, start, hindsight.better))).toBe(true);
  });

  test('deals a winnable game when asked for those only', async () => {
    const { store } = open({ winnableOnly: true });
    await soon(() => expect(store.getState().deal).toBeGreaterThan(0));
    const position = game.deal(store.getState().deal, options);
    expect(solve(position, { shorten: false }).verdict).toBe('winnable');
  });
});
