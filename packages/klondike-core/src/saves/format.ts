// Version 2: a player's data as JSON. Any part of it is written, and read, in the same way.
import * as v from 'valibot';
import { GRADES } from '../solitaire/grades';
import {
  check,
  duration,
  finiteNumber,
  isDate,
  namedValues,
  plainValue,
  readEach,
  readJson,
  wholeNumber,
  type Reading,
  type Report,
  type Schema,
} from './json';
import { NO_DATA, mergeData } from './merge';
import { EMPTY_TALLY } from './statistics';
import type { PlayerData, SavedGame, SavedResult, Tally } from './types';

export const FORMAT_VERSION = 2;

/** A field that has its default is left out. */
export const GAME_DEFAULTS = {
  version: {},
  playedAt: 0,
  deal: null,
  date: null,
  dealtAt: null,
  winnable: false,
  grade: null,
  start: null,
  earlier: '',
  checkpoint: null,
  moves: '',
  at: 0,
  moveCount: 0,
  timeMs: 0,
  started: false,
  helped: false,
  hints: 0,
  undos: 0,
  seen: '',
  won: false,
  score: null,
  hasStake: false,
  shelved: 0,
} satisfies Partial<SavedGame>;

/** There are hundreds of results, so each is stored as a row of values in the order of these fields. */
const RESULT_DEFAULTS = {
  origin: undefined,
  id: undefined,
  variant: undefined,
  at: undefined,
  won: undefined,
  timeMs: undefined,
  moveCount: undefined,
  idleMs: 0,
  ends: {},
  score: null,
  hasStake: false,
  helped: false,
  date: null,
  late: false,
  fromLayout: false,
  counted: 0,
} satisfies Record<keyof SavedResult, unknown>;

const MONTH_FIELDS = { origin: undefined, month: undefined, won: 0, wonOnTheDay: 0 };

const isSame = (a: unknown, b: unknown): boolean =>
  a === b || (typeof b === 'object' && JSON.stringify(a) === JSON.stringify(b));

const withoutDefaults = (entry: object, defaults: object): object =>
  Object.fromEntries(
    Object.entries(entry).filter(([name, value]) => !isSame(value, Reflect.get(defaults, name))),
  );

/** True and false are written as 1 and 0, and the defaults at the end are left out. */
function toRow(entry: object, defaults: object): unknown[] {
  const fields = Object.entries(defaults).map(([name, usual]) => [Reflect.get(entry, name), usual]);
  while (fields.length && isSame(fields.at(-1)?.[0], fields.at(-1)?.[1])) fields.pop();
  return fields.map(([value]) => (typeof value === 'boolean' ? +value : value));
}

/** An entry with its defaults filled in, from a row or from named fields. */
const withDefaults = (json: unknown, defaults: object): object => ({
  ...defaults,
  ...(Array.isArray(json)
    ? Object.fromEntries(
        Object.keys(defaults)
          .slice(0, json.length)
          .map((name, at) => [name, json[at]]),
      )
    : Object(json)),
});

/** A damaged figure costs no other. */
export function readTally(json: unknown, report: Report): Tally {
  const count = wholeNumber();
  const schemas: Record<keyof Tally, Schema<number | null | undefined>> = {
    ...{ played: count, won: count, helped: count, streak: count, bestStreak: count },
    bestTimeMs: v.nullable(duration()),
    fewestMoves: v.nullable(count),
    bestScore: v.optional(finiteNumber()),
    balance: v.optional(finiteNumber()),
  };
  const given = check(v.looseObject({}), json);
  const figures = Object.entries(schemas).flatMap(([name, schema]) =>
    readEach(name, [given[name]], (figure) => [name, check(schema, figure)], report),
  );
  return { ...EMPTY_TALLY, ...Object.fromEntries(figures.filter(([, n]) => n !== undefined)) };
}

/** Reads the lists of a player's data, and keeps every entry that is sound. */
export function readLists(json: Record<string, unknown>, report: Report): PlayerData {
  const [text, count, time] = [v.string(), wholeNumber(), duration()];
  const flag = v.pipe(
    v.union([v.boolean(), v.picklist([0, 1])]),
    v.transform((given) => !!given),
  );
  const date = v.nullable(v.pipe(text, v.check(isDate, 'There is no such date')));
  const version = v.record(text, v.pipe(count, v.minValue(1)));
  const value = v.object({ origin: text, name: text, value: plainValue(), at: time });
  const shared = {
    ...{ origin: text, id: text, variant: text, won: flag, timeMs: time, moveCount: count },
    ...{ score: v.nullable(finiteNumber()), hasStake: flag, helped: flag, date },
  };
  const game = v.object({
    ...shared,
    ...{ slot: text, version, playedAt: time, options: namedValues(), shelved: count },
    ...{ deal: v.nullable(count), dealtAt: v.nullable(text), winnable: flag, started: flag },
    grade: v.nullable(v.picklist(GRADES)),
    // The game's own `fromLayout` checks these two.
    ...{ start: v.unknown(), checkpoint: v.unknown() },
    ...{ earlier: v.nullable(text), moves: text, at: count, hints: count, undos: count },
    seen: v.pipe(text, v.regex(/^[\da-f]{0,999}$/)),
  });
  const result = v.object({
    ...shared,
    ...{ at: time, idleMs: time, ends: version, late: flag, fromLayout: flag, counted: count },
  });
  const totals = v.object({
    ...{ origin: text, variant: text, upTo: time, playedAt: time, lastId: text },
    tally: v.pipe(
      v.unknown(),
      v.transform((tally) => readTally(tally, report)),
    ),
  });
  const days = v.pipe(count, v.maxValue(2 ** 31 - 1));
  const month = v.pipe(
    v.object({ origin: text, month: text, won: days, wonOnTheDay: days }),
    v.check(
      ({ month: name, won }) => isDate(`${name}-${`${32 - Math.clz32(won)}`.padStart(2, '0')}`),
      'There is no such date',
    ),
  );

  function list<T>(name: string, schema: Schema<T>, defaults?: object): T[] {
    const [items = []] = readEach(
      name,
      [json[name] ?? []],
      (all) => check(v.array(v.unknown()), all),
      report,
    );
    const read = (item: unknown): T =>
      check(schema, defaults ? withDefaults(item, defaults) : item);
    return readEach(name, items, read, report);
  }
  return mergeData(NO_DATA, {
    origins: list('origins', text),
    erased: list('erased', text),
    games: list('games', game, GAME_DEFAULTS),
    results: list('results', result, RESULT_DEFAULTS),
    totals: list('totals', totals),
    months: list('months', month, MONTH_FIELDS),
    writeOffs: list('writeOffs', value),
    helpedDeals: list('helpedDeals', value),
    settings: list('settings', value),
    keys: list('keys', text),
  });
}

/** The lists as JSON holds them. A backup is to be read by people, and so has names and no rows. */
export function writeLists(data: PlayerData, { isNamed = false } = {}): object {
  const short = isNamed ? withoutDefaults : toRow;
  const lists = {
    ...data,
    games: data.games.map((game) => withoutDefaults(game, GAME_DEFAULTS)),
    results: data.results.map((result) => short(result, RESULT_DEFAULTS)),
    months: data.months.map((month) => short(month, MONTH_FIELDS)),
  };
  return Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length));
}

export const writeData = (data: PlayerData): string =>
  JSON.stringify({ version: FORMAT_VERSION, ...writeLists(data) });

export const readData = (text: string): Reading<PlayerData> =>
  readJson(text, { version: FORMAT_VERSION, megabytes: 10, nothing: NO_DATA }, readLists);
