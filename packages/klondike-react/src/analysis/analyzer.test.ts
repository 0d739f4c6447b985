import { klondike } from 'klondike-core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { klondikeWins } from '#core/testing/knownAnswers';
import { solver } from '../games/klondike/solver';
import { createAnalyzer } from './analyzer';

const { deal, draw, moves } = klondikeWins()[0]!;
const start = klondike.deal(deal, { draw });

/** An analyzer on a device that takes a millisecond for each move. */
function slowAnalyzer() {
  const play = vi.fn(klondike.play);
  vi.spyOn(performance, 'now').mockImplementation(() => play.mock.calls.length);
  const solve = vi.fn(async () => ({ verdict: 'winnable' as const, moves, nodes: 1 }));
  const createRunner = () => ({ run: solve, cancel() {}, dispose() {} });
  const analyzer = createAnalyzer({ ...klondike, play }, { ...solver, createRunner });
  return { analyzer, play, solve };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('replays a winning line a slice at a time, and then knows every step of it', async () => {
  const { analyzer, play, solve } = slowAnalyzer();
  const judged = analyzer.judge(start, 100);
  await new Promise(setImmediate);
  expect(play).toHaveBeenCalledTimes(8);
  await vi.runAllTimersAsync();
  expect(await judged).toEqual({ verdict: 'winnable', next: moves[0] });
  const [lastPosition] = play.mock.lastCall!;
  expect(await analyzer.judge(lastPosition, 100)).toMatchObject({ next: moves.at(-1) });
  expect(solve).toHaveBeenCalledOnce();
});

test.each(['cancel', 'dispose'] as const)(
  '%s stops a replay, and keeps no half line',
  async (end) => {
    const { analyzer, play, solve } = slowAnalyzer();
    const judged = analyzer.judge(start, 100);
    await new Promise(setImmediate);
    analyzer[end]();
    expect(vi.getTimerCount()).toBe(0);
    play.mockClear();
    await vi.runAllTimersAsync();
    expect(await judged).toBeUndefined();
    expect(play).not.toHaveBeenCalled();
    void analyzer.judge(start, 100);
    expect(solve).toHaveBeenCalledTimes(2);
  },
);
