import { klondike } from 'klondike-core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { klondikeTable } from '#core/klondike/table';
import { klondikeWins } from '#core/testing/knownAnswers';
import { klondikeAdviser } from '../analysis/klondikeAdviser';
import { createOracle } from './oracle';

const { deal, draw, moves } = klondikeWins()[0]!;
const start = klondike.deal(deal, { draw });

/** An oracle on a device that takes a millisecond for each move. */
function slowOracle() {
  const play = vi.fn(klondikeTable.play);
  vi.spyOn(performance, 'now').mockImplementation(() => play.mock.calls.length);
  const solve = vi.fn(async () => ({ verdict: 'winnable' as const, moves, nodes: 1 }));
  const createAnalyst = () => ({ solve, cancel() {}, dispose() {} });
  const oracle = createOracle({ ...klondikeTable, play }, { ...klondikeAdviser, createAnalyst });
  return { oracle, play, solve };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('replays a winning line a slice at a time, and then knows every step of it', async () => {
  const { oracle, play, solve } = slowOracle();
  const judged = oracle.judge(start, 100);
  await new Promise(setImmediate);
  expect(play).toHaveBeenCalledTimes(8);
  await vi.runAllTimersAsync();
  expect(await judged).toEqual({ verdict: 'winnable', next: moves[0] });
  const [lastPosition] = play.mock.lastCall!;
  expect(await oracle.judge(lastPosition, 100)).toMatchObject({ next: moves.at(-1) });
  expect(solve).toHaveBeenCalledOnce();
});

test.each(['cancel', 'dispose'] as const)(
  '%s stops a replay, and keeps no half line',
  async (end) => {
    const { oracle, play, solve } = slowOracle();
    const judged = oracle.judge(start, 100);
    await new Promise(setImmediate);
    oracle[end]();
    expect(vi.getTimerCount()).toBe(0);
    play.mockClear();
    await vi.runAllTimersAsync();
    expect(await judged).toBeUndefined();
    expect(play).not.toHaveBeenCalled();
    void oracle.judge(start, 100);
    expect(solve).toHaveBeenCalledTimes(2);
  },
);
