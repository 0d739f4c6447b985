import { act, fireEvent, render, screen } from '@testing-library/react';
import { Klondike, createMemoryAdapter } from 'klondike-react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { oneMoveFromTheFinish } from '#core/testing/situations';
import { press, renderKlondike, root, spoken, status } from '../testing/renderTable';

beforeEach(
  () => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] }),
);
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const wait = (ms: number) => act(() => void vi.advanceTimersByTime(ms));
const startFinish = () => press('l', 'Enter', 'Enter');

function setHidden(isHidden: boolean) {
  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue(isHidden ? 'hidden' : 'visible');
  fireEvent(document, new Event('visibilitychange'));
}

describe('the clock', () => {
  test('runs from the first move, and an undo does not take time back', () => {
    const { game } = renderKlondike();
    wait(5000);
    expect(vi.getTimerCount()).toBe(0);
    press('Space');
    wait(65_000);
    press('u');
    expect(game().timeMs).toBe(65_000);
    expect(screen.getByText('1:05')).toBeInTheDocument();
    expect(vi.getTimerCount()).toBe(1);
  });

  test('runs during a question that no prompt shows', () => {
    const { game } = renderKlondike({}, { reducedMotion: true, chrome: { prompts: false } });
    press('Space', 'n');
    wait(3000);
    press('Escape');
    expect([game().moveCount, game().timeMs]).toEqual([1, 3000]);
  });

  test('stops while paused, as input does, and ends on unmount', () => {
    const { game, setProps, unmount } = renderKlondike();
    press('Space');
    wait(1500);
    setProps({ paused: true });
    wait(9000);
    press('Space', '6', 'Enter', 'Enter');
    expect(game()).toMatchObject({ timeMs: 1500, moveCount: 1, status: 'Paused' });
    expect(game().actions.filter(({ enabled }) => enabled)).toEqual([]);
    setProps({});
    wait(500);
    unmount();
    expect([game().timeMs, vi.getTimerCount()]).toEqual([2000, 0]);
  });

  test.each(['its next tick', 'a move', 'the unmount'])(
    'leaves out a sleep with the page on show, when %s comes first',
    (first) => {
      const { game, unmount } = renderKlondike();
      press('Space');
      wait(3000);
      const awake = performance.now.bind(performance);
      vi.spyOn(performance, 'now').mockImplementation(() => awake() + 8 * 3600_000);
      if (first === 'its next tick') wait(1000);
      else if (first === 'a move') press('Space');
      else unmount();
      expect(game().timeMs).toBe(3000);
      wait(2000);
      expect(game().timeMs).toBe(first === 'the unmount' ? 3000 : 5000);
    },
  );

  test.each(['actions', 'settings', 'statistics', 'help', 'calendar', 'chooseDeal', 'newGame'])(
    'stops while %s is open',
    (id) => {
      const { game, call } = renderKlondike();
      press('Space');
      wait(2000);
      call((state) => state.run(id));
      wait(60_000);
      press('Escape');
      wait(1000);
      expect(game()).toMatchObject({ timeMs: 3000, moveCount: 1 });
    },
  );

  test('leaves out hidden time, before and after a win', () => {
    const layout = { ...oneMoveFromTheFinish, waste: [], stock: ['10C'] };
    const { game } = renderKlondike({ layout });
    press('Space');
    wait(2000);
    setHidden(true);
    wait(60_000);
    setHidden(false);
    wait(1000);
    startFinish();
    press('Enter');
    setHidden(true);
    wait(60_000);
    setHidden(false);
    wait(60_000);
    expect(game()).toMatchObject({ phase: 'won', timeMs: 3000 });
  });
});

describe('the deal', () => {
  test('gathers the cards face down, then deals them', () => {
    render(<Klondike deal={1} persistence={null} />);
    expect(root()).toHaveAttribute('data-state', 'dealing');
    expect(root().querySelectorAll('[data-card]')).toHaveLength(0);
    wait(300);
    expect(root().querySelectorAll('[data-card]')).toHaveLength(7);
    wait(1000);
    expect(root()).toHaveAttribute('data-state', 'playing');
  });

  test('gives way to input at any moment', () => {
    render(<Klondike deal={1} persistence={null} />);
    press('6', 'Enter');
    expect(status()).toBe('Moving A♥');
  });

  test('ten times in a second leaves one playable game and no timer', () => {
    const { game } = renderKlondike();
    for (let deals = 0; deals < 10; deals++) {
      press('n');
      wait(100);
    }
    wait(2000);
    expect([game().phase, vi.getTimerCount()]).toEqual(['playing', 0]);
    expect(root().querySelectorAll('[data-card]')).toHaveLength(7);
  });
});

describe('the finish', () => {
  test('sends the rest home one at a time, lowest rank first, each as a move', () => {
    const ranks: string[] = [];
    const { game } = renderKlondike({
      layout: oneMoveFromTheFinish,
      onMove: ({ move, position }) => ranks.push(position.piles[move.to]!.at(-1)!.rank),
    });
    startFinish();
    wait(250);
    press('u');
    expect(game()).toMatchObject({ phase: 'finishing', moveCount: 3 });
    wait(2000);
    expect(ranks.join('')).toBe('10JJJJQQQQKKKK');
    expect(spoken()).toBe('You won in 13 moves and 0:01. Enter deals again.');
  });

  test('is completed by Enter; the next key only stops the celebration; Enter then deals', () => {
    const onWin = vi.fn();
    const { game } = renderKlondike({ layout: oneMoveFromTheFinish }, { onWin, clock: false });
    startFinish();
    press('Enter');
    expect(onWin.mock.calls).toEqual([
      [
        {
          gameId: expect.any(String),
          deal: null,
          options: { draw: 1 },
          moveCount: 13,
          timeMs: 0,
          helped: false,
          moves: Array(13).fill(expect.objectContaining({ count: 1 })),
          score: null,
          hints: 0,
          undos: 0,
          date: null,
        },
      ],
    ]);
    press('n');
    expect(screen.getByRole('group', { name: 'You won!' })).toHaveTextContent('Moves13Time0:00');
    press('u');
    fireEvent.keyDown(root(), { key: 'Enter', repeat: true });
    expect(game().phase).toBe('won');
    press('Enter');
    expect(game()).toMatchObject({ phase: 'dealing', stats: { played: 1, won: 1, streak: 1 } });
  });

  test('counts each win once: through a remount, a deal mid-celebration and a replay', () => {
    const first = renderKlondike({ layout: oneMoveFromTheFinish, persistence: undefined });
    startFinish();
    first.unmount();
    const { game, call } = renderKlondike({ layout: oneMoveFromTheFinish, persistence: undefined });
    expect(game()).toMatchObject({ phase: 'won', stats: { won: 1 } });
    call((state) => state.restart());
    expect(game().stats).toMatchObject({ played: 1, won: 1 });
    startFinish();
    wait(5000);
    expect(game().stats).toMatchObject({ played: 2, won: 2, bestStreak: 2, fewestMoves: null });
  });

  test('in one tab is watched by another, which reports no second win', async () => {
    const persistence = createMemoryAdapter();
    const onWin = vi.fn();
    const options = { layout: oneMoveFromTheFinish, persistence, onWin };
    const [watcher, player] = [renderKlondike(options), renderKlondike(options)];
    player.call((game) => game.play({ from: 'waste', to: 'foundation-4', count: 1 }));
    await act(() => vi.advanceTimersByTimeAsync(2000));
    expect([player.game().phase, watcher.game().phase]).toEqual(['won', 'won']);
    expect(onWin).toHaveBeenCalledOnce();
  });

  test('is instant under reduced motion, with the result on show', () => {
    renderKlondike({ layout: oneMoveFromTheFinish }, { reducedMotion: true });
    startFinish();
    expect(screen.getByRole('group', { name: 'You won!' })).toBeInTheDocument();
    expect(vi.getTimerCount()).toBe(0);
  });
});
