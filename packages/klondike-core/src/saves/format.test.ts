import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seeded } from '../testing/randomPlay';
import { readData, writeData } from './format';
import { NO_DATA } from './merge';
import { withSettings } from './playerData';
import { statisticsOf } from './statistics';
import { mutationsOf } from './testing/mutations';
import { after, wins } from './testing/players';

const played = after([
  ...wins(520, '', { date: '2026-12-27' }),
  ['lost', 'lost', { score: -7, hasStake: true }],
  ['open', 'played'],
]);
const data = withSettings(
  { ...played, results: played.results.slice(-3) },
  'home',
  { theme: 'wine' },
  5,
);
const text = writeData(data);
const json = JSON.parse(text);
const edited = (fields) => JSON.stringify({ ...json, ...fields });
const withGame = (fields) => edited({ games: [{ ...json.games[0], ...fields }] });

it.each([
  ['written', text],
  ['pretty-printed', JSON.stringify(json, null, '\t')],
  ['reordered', JSON.stringify(Object.fromEntries(Object.entries(json).reverse()))],
  ['given a BOM', `\uFEFF${text}`],
  ['given CRLF', `${JSON.stringify(json, null, 2)}\n`.replaceAll('\n', '\r\n')],
  ['given a field that we do not know', edited({ owner: 17 })],
])('reads a save that was %s', (_, changed) => {
  expect(readData(changed)).toEqual({ value: data });
});

it.each([
  ['is cut short', text.slice(0, 200), /cut short or not JSON/],
  ['is empty', '', /cut short or not JSON/],
  ['is no object', '42', /Expected Object but received 42/],
  ['has no version', '{}', /^version/],
  ['has version 0', edited({ version: 0 }), /version 0/],
  ['is over 10 MB', text + ' '.repeat(10_000_000), /larger than 10 MB/],
])('names the cause, and finds nothing, when a save %s', (_, damaged, cause) => {
  const error = { code: 'save-damaged', message: expect.stringMatching(cause) };
  expect(readData(damaged)).toEqual({ value: NO_DATA, error });
});

it.each([
  ['a date that is none', withGame({ date: '2026-02-30' }), /^games: date/, { games: [] }],
  ['a negative time', withGame({ timeMs: -1 }), /^games: timeMs.*-1/, { games: [] }],
  ['a list that is none', edited({ settings: 7 }), /^settings/, { settings: [] }],
  ['a bad result', edited({ results: [null, ...json.results] }), /^results/, {}],
  ['a 31 June', edited({ months: [['home', '2026-06', 2 ** 30]] }), /^months/, { months: [] }],
  ['a bad figure in its totals', text.replace('"helped":0', '"helped":"x"'), /^helped/, {}],
])('keeps all the rest of a save with %s', (_, damaged, cause, lost) => {
  const { value, error } = readData(damaged);
  expect(error.message).toMatch(cause);
  expect(value).toEqual({ ...data, ...lost });
});

it('knows a newer version by its number alone', () => {
  expect(readData(edited({ version: 3 }))).toMatchObject({
    value: NO_DATA,
    error: { code: 'save-too-new' },
  });
});

it('makes sound data of a save, however it is mutated', () => {
  fc.assert(
    fc.property(mutationsOf(text), (mutated) => {
      const { value } = readData(mutated);
      expect(readData(writeData(value))).toEqual({ value });
      expect(statisticsOf(value).daily.won.length).toBeLessThanOrEqual(32);
    }),
    seeded(1000),
  );
});

it.each([
  ['a daily deal a day for 27 years', 'won'],
  ['Vegas games, each given up in its fifth visit', 'lost'],
])('keeps the statistics under 64 kB after 10,000 games: %s', (_, outcome) => {
  const start = Date.parse('2027-01-01');
  const version = { aaaaa: 30, bbbbb: 60, ccccc: 90, ddddd: 120, eeeee: 150 };
  let player = NO_DATA;
  let largest = 0;
  for (let day = 0; day < 10_000; day++) {
    const now = start + day * 86_400_000;
    const game = {
      ...{ origin: 'origin', variant: '3-vegas-3', version, timeMs: 1_234_567, moveCount: 150 },
      ...{ score: -12, hasStake: true, date: new Date(now).toISOString().slice(0, 10) },
    };
    player = after([[`${day}`.padStart(14, 'x'), outcome, game]], player, now);
    if (day >= 9980) largest = Math.max(largest, writeData({ ...player, games: [] }).length);
  }
  expect(statisticsOf(player).tallies['3-vegas-3'].played).toBe(10_000);
  expect(largest).toBeLessThan(64_000);
});
