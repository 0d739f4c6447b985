import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { klondike } from '../games/klondike/klondike';
import { seeded } from '../testing/randomPlay';
import { dailyStats } from './daily';
import { settingsFormat } from './format';
import {
  EMPTY_TALLY,
  LEDGER_LENGTH,
  NO_STATISTICS,
  OUTCOMES,
  RECENT_LENGTH,
  countOutcome,
  resetBalance,
  statisticsFormat,
  summarize,
} from './statistics';
import { mutationsOf } from './testing/mutations';
import { untouched } from './testing/records';

const PLAIN = {
  deal: 1,
  moveCount: 100,
  timeMs: 60_000,
  started: true,
  helped: false,
  date: null,
  variant: '1',
  options: { draw: 1 },
  hasStake: false,
  today: '',
};

const counted = (...results) =>
  results.reduce(
    (statistics, [id, outcome, fields]) =>
      countOutcome(statistics, { ...PLAIN, id, ...fields }, outcome),
    NO_STATISTICS,
  );

it('counts a win as played, once', () => {
  expect(counted(['a', 'won'], ['a', 'played'], ['a', 'won']).tallies).toEqual({
    1: {
      played: 1,
      won: 1,
      helped: 0,
      streak: 1,
      bestStreak: 1,
      bestTimeMs: 60_000,
      fewestMoves: 100,
    },
  });
});

it('keeps the best time and the fewest moves apart, and takes neither from a helped win', () => {
  const { tallies } = counted(
    ['a', 'won', { timeMs: 50_000 }],
    ['b', 'won', { moveCount: 90 }],
    ['c', 'won', { timeMs: 1, moveCount: 1, helped: true }],
  );
  expect(tallies[1]).toMatchObject({ won: 3, helped: 1, bestTimeMs: 50_000, fewestMoves: 90 });
});

it('ends the streak of that variant alone when a game is abandoned', () => {
  const { tallies } = counted(
    ['a', 'won'],
    ['b', 'won'],
    ['c', 'won', { variant: 3 }],
    ['d', 'abandoned'],
  );
  expect(tallies[1]).toMatchObject({ played: 3, streak: 0, bestStreak: 2 });
  expect(tallies[3]).toMatchObject({ played: 1, streak: 1 });
});

it('does not hold an untouched game, or a won one, to be abandoned', () => {
  const { tallies } = counted(
    ['a', 'won'],
    ['a', 'abandoned'],
    ['b', 'abandoned', { started: false }],
  );
  expect(tallies[1]).toMatchObject({ played: 1, streak: 1 });
});

it('counts each game once, whatever the order and the repeats', () => {
  const results = fc.array(fc.tuple(fc.constantFrom(...'abcdef'), fc.constantFrom(...OUTCOMES)));
  fc.assert(
    fc.property(results, (list) => {
      const ids = (some) => new Set(some.map(([id]) => id)).size;
      expect(counted(...list, ...list).tallies[1] ?? EMPTY_TALLY).toMatchObject({
        played: ids(list),
        won: ids(list.filter(([, outcome]) => outcome === 'won')),
      });
    }),
    seeded(300),
  );
});

it('counts a win from a layout, but takes no best from it', () => {
  const { tallies } = counted(['a', 'won', { deal: null }]);
  expect(tallies[1]).toMatchObject({ won: 1, helped: 0, bestTimeMs: null, fewestMoves: null });
});

it('keeps the recent results of each set of rules, one for each game', () => {
  const { recent } = counted(
    ['a', 'abandoned', { moveCount: 7 }],
    ['b', 'abandoned', { score: 15 }],
    ['c', 'played'],
    ['a', 'won'],
    ['d', 'won', { variant: '3' }],
  );
  expect(recent).toEqual({
    1: [
      { id: 'b', won: false, timeMs: 60_000, moveCount: 100, score: 15 },
      { id: 'a', won: true, timeMs: 60_000, moveCount: 100 },
    ],
    3: [{ id: 'd', won: true, timeMs: 60_000, moveCount: 100 }],
  });
  const many = Array.from({ length: 50 }, (_, at) => [`${at}`, 'won']);
  expect(counted(...many).recent[1]).toHaveLength(RECENT_LENGTH);
});

describe('scores', () => {
  const vegas = (score, fields) => ({ score, hasStake: true, ...fields });

  it('have a balance in Vegas alone', () => {
    const summary = (scoring) => summarize(klondike, untouched(klondike.deal(1, { scoring })), '');
    expect(['none', 'standard', 'vegas'].map(summary)).toMatchObject([
      { variant: '1', score: undefined, hasStake: false },
      { score: 0, hasStake: false },
      { variant: '1-vegas-1', score: -52, hasStake: true },
    ]);
    expect(counted(['a', 'won', { score: 600 }]).tallies[1]).not.toHaveProperty('balance');
  });

  it('add up over lost and won games, and a helped one sets no best', () => {
    const { tallies } = counted(
      ['a', 'abandoned', vegas(-47)],
      ['b', 'abandoned', vegas(-12)],
      ['c', 'won', vegas(208, { helped: true })],
      ['d', 'played', vegas(-52)],
    );
    expect(tallies[1]).toMatchObject({ balance: 149, bestScore: -12 });
  });

  it('count once for a game that one tab gives up and another wins', () => {
    const { tallies } = counted(['a', 'abandoned', vegas(-47)], ['a', 'won', vegas(208)]);
    expect(tallies[1]).toMatchObject({ played: 1, balance: 208 });
  });

  it('start again from 0 at a reset, which a repeat does not undo', () => {
    const reset = resetBalance(counted(['a', 'abandoned', vegas(-47)]), '1', 5);
    const later = countOutcome(reset, { ...PLAIN, id: 'b', ...vegas(-2) }, 'abandoned');
    expect(resetBalance(later, '1', 5).tallies[1]).toMatchObject({ balance: -2, played: 2 });
  });
});

describe('the daily deal', () => {
  const day = (number) => `2027-01-0${number}`;
  const win = (date, today = date, id = `${date} ${today}`) => [
    id,
    'won',
    { date: day(date), today: day(today) },
  ];
  const statsOn = (today, ...results) => dailyStats(counted(...results).daily, day(today));

  it('has a streak that lasts through the next day, and then reads 0', () => {
    const streaks = [3, 4, 5].map((today) => statsOn(today, win(1), win(2), win(3)));
    expect(streaks.map(({ streak }) => streak)).toEqual([3, 3, 0]);
    expect(streaks[2].bestStreak).toBe(3);
  });

  it('counts a day once', () => {
    expect(statsOn(1, win(1), win(1, 1, 'again'))).toEqual({
      streak: 1,
      bestStreak: 1,
      won: [day(1)],
    });
    expect(statsOn(2, win(1), win(1, 2))).toMatchObject({ streak: 1 });
  });

  it('fills the calendar with a past day, which does not mend the streak', () => {
    const won = [1, 2, 3].map(day);
    expect(statsOn(3, win(1), win(3), win(2, 3))).toEqual({ streak: 1, bestStreak: 1, won });
  });

  it('carries a streak over the end of a month and a year', () => {
    const daily = { won: ['2026-12-31', day(1)], late: [], unfinished: [] };
    expect(dailyStats(daily, day(1)).streak).toBe(2);
  });

  it('lists a game as unfinished from its first move until it ends', () => {
    const on = (number) => ({ date: day(number) });
    const { daily } = counted(
      ['a', 'played', on(1)],
      ['b', 'played', on(2)],
      ['c', 'played', on(3)],
      ['a', 'won', on(1)],
      ['c', 'abandoned', on(3)],
      ['a', 'played', on(1)],
    );
    expect(daily.unfinished).toEqual([{ date: day(2), options: { draw: 1 } }]);
  });

  it('takes a game off that list in whatever order its rules were stored', () => {
    const { daily } = counted(
      ['a', 'played', { date: day(1), options: { draw: 1, passes: 1, scoring: 'vegas' } }],
      ['a', 'won', { date: day(1), options: { draw: 1, scoring: 'vegas', passes: 1 } }],
    );
    expect(daily.unfinished).toEqual([]);
  });
});

it('bounds the ledger', () => {
  const wins = Array.from({ length: 500 }, (_, at) => [`${at}`, 'won']);
  const { ledger, tallies } = counted(...wins);
  expect(ledger).toHaveLength(LEDGER_LENGTH);
  expect(tallies[1].won).toBe(500);
});

it('refuses statistics with more wins than games', () => {
  const { read, write } = statisticsFormat();
  const text = write({ ...NO_STATISTICS, tallies: { 1: { ...EMPTY_TALLY, won: 2, played: 1 } } });
  expect(read(text).error.message).toBe('it has 2 wins in 1 games');
});

it.each([
  [
    'statistics',
    statisticsFormat(),
    counted(['a', 'won'], ['b', 'played', { variant: 3, date: '2026-12-27' }]),
  ],
  ['settings', settingsFormat(), { draw: 3, theme: 'wine', clock: false }],
])('reads %s back, and mutated ones whole or not at all', (_, { read, write }, value) => {
  expect(read(write(value))).toEqual({ ok: true, value });
  fc.assert(
    fc.property(mutationsOf(write(value)), (mutated) => {
      const result = read(mutated);
      if (result.ok) expect(read(write(result.value)).ok).toBe(true);
      else expect(result.error.message).toMatch(/\w+ \w+/);
    }),
    seeded(1000),
  );
});
