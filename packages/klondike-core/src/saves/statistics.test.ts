import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seeded } from '../testing/randomPlay';
import { settingsFormat } from './settingsFormat';
import { EMPTY_TALLY, LEDGER_LENGTH, NO_STATISTICS, OUTCOMES, countOutcome } from './statistics';
import { statisticsFormat } from './statisticsFormat';
import { mutationsOf } from './testing/mutations';

const PLAIN = {
  deal: 1,
  moveCount: 100,
  timeMs: 60_000,
  started: true,
  helped: false,
  changedAt: 1,
};

const counted = (...results) =>
  results.reduce(
    (statistics, [id, outcome, { variant = 1, ...fields } = {}]) =>
      countOutcome(statistics, { ...PLAIN, id, ...fields }, variant, outcome),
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
  ['statistics', statisticsFormat(), counted(['a', 'won'], ['b', 'played', { variant: 3 }])],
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
