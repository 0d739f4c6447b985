import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { klondike } from '../games/klondike/klondike';
import { seeded } from '../testing/randomPlay';
import { dailyStats } from './daily';
import { NO_DATA, mergeData } from './merge';
import { tidy, withGivenUp, withImported } from './playerData';
import {
  EMPTY_TALLY,
  RECENT_LENGTH,
  RESULTS_KEPT,
  statisticsOf,
  withBalanceReset,
} from './statistics';
import { after, wins } from './testing/players';
import { saved, untouched } from './testing/records';

const counted = (...steps) => statisticsOf(after(steps));
const tallyOf = (data, variant = 1) => statisticsOf(tidy(data)).tallies[variant];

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

it('ends the streak of that variant alone when a game is given up', () => {
  const { tallies } = counted(
    ['a', 'won'],
    ['b', 'won'],
    ['c', 'won', { variant: '3' }],
    ['d', 'lost'],
  );
  expect(tallies[1]).toMatchObject({ played: 3, streak: 0, bestStreak: 2 });
  expect(tallies[3]).toMatchObject({ played: 1, streak: 1 });
});

it('lets a win outrank a loss of the same game, in either order', () => {
  for (const outcomes of [
    ['won', 'lost'],
    ['lost', 'won'],
  ]) {
    const { tallies } = counted(['a', 'won'], ...outcomes.map((outcome) => ['b', outcome]));
    expect(tallies[1]).toMatchObject({ played: 2, streak: 2 });
  }
});

it.each([5, 700])(
  'dates a loss by its last move, so that the %i wins since are a streak',
  (count) => {
    const data = after([['old', 'played', { slot: 'deal-1' }], ...wins(count)]);
    const old = data.games.filter(({ id }) => id === 'old');
    const later = after(wins(count, 'more'), withGivenUp(data, old, 1e9));
    expect(tallyOf(withGivenUp(data, old, 1e9))).toMatchObject({
      played: count + 1,
      streak: count,
    });
    expect(tallyOf(later)).toMatchObject({ played: 2 * count + 1, streak: 2 * count });
  },
);

it('counts each game once, whatever the order and the repeats', () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom(...'abcdef'), fc.constantFrom('played', 'lost', 'won')),
  );
  fc.assert(
    fc.property(steps, (list) => {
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
    ['a', 'lost', { moveCount: 7 }],
    ['b', 'lost', { score: 15 }],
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
  expect(counted(...wins(50)).recent[1]).toHaveLength(RECENT_LENGTH);
});

describe('old results', () => {
  it('are folded without changing any figure', () => {
    const step = fc.record({
      won: fc.nat(9).map(Boolean),
      ...{ origin: fc.constantFrom('a', 'b'), variant: fc.constantFrom('1', '3') },
      ...{ timeMs: fc.nat(1e6), score: fc.integer({ min: -52, max: 208 }), helped: fc.boolean() },
    });
    fc.assert(
      fc.property(fc.array(step, { minLength: 700, maxLength: 800 }), (list) => {
        const steps = list.map(({ won, ...fields }, at) => [
          `${at}`,
          won ? 'won' : 'lost',
          { ...fields, hasStake: true },
        ]);
        const folded = after(steps);
        const results = steps.flatMap((each, at) => after([each], NO_DATA, 10 * at).results);
        expect(folded.results.length).toBeGreaterThanOrEqual(RESULTS_KEPT);
        expect(folded.results.length).toBeLessThan(RESULTS_KEPT + 20);
        expect(statisticsOf(folded)).toEqual(statisticsOf({ ...NO_DATA, results }));
      }),
      seeded(3),
    );
  });

  const shared = after(wins(600));

  it('count once when two devices have each folded, after fewer than 500 games apart', () => {
    const [one, two] = [after(wins(400, 'x'), shared), after(wins(30, 'y'), shared)];
    expect(tallyOf(mergeData(one, two))).toMatchObject({ played: 1030, won: 1030 });
  });

  it('miss the games of a device that was away while more than 500 others were played', () => {
    const [home, away] = [after(wins(600, 'x'), shared), after(wins(3, 'y'), shared)];
    expect(tallyOf(mergeData(home, away)).won).toBe(1200);
  });

  it('of a guest and an account add up, however often they are brought together', () => {
    const guest = after(wins(700, 'guest', { origin: 'guest' }));
    const both = after(wins(1, 'next'), withImported(shared, guest));
    expect(tallyOf(withImported(both, guest)).won).toBe(1301);
  });

  it('leave out the loss of a game that another copy goes on to win', () => {
    const twice = after([
      ['g', 'played', { version: { other: 5 }, slot: 'deal-1' }],
      ['g', 'lost'],
    ]);
    expect(tallyOf(after([...wins(600), ['g', 'won']], twice))).toMatchObject({
      played: 601,
      won: 601,
    });
  });
});

describe('scores', () => {
  const vegas = (score, fields) => ({ score, hasStake: true, ...fields });

  it('have a balance in Vegas alone', () => {
    const entry = (scoring) => saved(untouched(klondike.deal(1, { scoring })));
    expect(['none', 'standard', 'vegas'].map(entry)).toMatchObject([
      { variant: '1', score: null, hasStake: false },
      { score: 0, hasStake: false },
      { variant: '1-vegas-1', score: -52, hasStake: true },
    ]);
    expect(counted(['a', 'won', { score: 600 }]).tallies[1]).not.toHaveProperty('balance');
  });

  it('add up over lost and won games, and a helped one sets no best', () => {
    const { tallies } = counted(
      ['a', 'lost', vegas(-47)],
      ['b', 'lost', vegas(-12)],
      ['c', 'won', vegas(208, { helped: true })],
      ['d', 'played', vegas(-52)],
    );
    expect(tallies[1]).toMatchObject({ balance: 149, bestScore: -12 });
  });

  it('count once for a game that one tab gives up and another wins', () => {
    const { tallies } = counted(['a', 'lost', vegas(-47)], ['a', 'won', vegas(208)]);
    expect(tallies[1]).toMatchObject({ played: 1, balance: 208 });
  });

  it('start again from 0 at a reset, which an older copy does not undo', () => {
    const before = after([
      ['a', 'lost', vegas(-47)],
      ['b', 'lost', vegas(-7, { origin: 'guest' })],
    ]);
    const later = after([['c', 'lost', vegas(-2)]], withBalanceReset(before, '1', 5));
    expect(tallyOf(mergeData(before, later))).toMatchObject({ balance: -2, played: 3 });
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

  it('fills the calendar with a past day, which does not mend the streak, even once it is folded', () => {
    const expected = { streak: 1, bestStreak: 1, won: [1, 2, 3].map(day) };
    for (const later of [[], wins(600)]) {
      expect(statsOn(3, win(1), win(3), win(2, 3), ...later)).toEqual(expected);
    }
  });

  it('carries a streak over the end of a month and a year', () => {
    expect(statsOn(1, ['eve', 'won', { date: '2026-12-31' }], win(1)).streak).toBe(2);
  });
});
