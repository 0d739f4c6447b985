// Reads what the first release saved. Its keys are never written, and a cached copy of that release
// may go on using them, so they are read at every load and must merge the same way each time.
import * as v from 'valibot';
import type { SolitaireGame } from '../solitaire/game';
import { monthOf } from './daily';
import { GAME_DEFAULTS, readTally } from './format';
import {
  check,
  damaged,
  duration,
  plainValue,
  readEach,
  readJson,
  wholeNumber,
  type Report,
} from './json';
import { mergeData } from './merge';
import { VERSION_1, isUnfinished, resultOf } from './playerData';
import { fromSavedGame, toSavedGame } from './savedGame';
import type { PlayerData, SaveError, SavedGame, SavedResult, SavedValue, Tally } from './types';

/** The games of the first release, each with its one option and that option's values. */
const GAMES: Readonly<Record<string, { option: string; values: number[] }>> = {
  klondike: { option: 'draw', values: [1, 3] },
  convergence: { option: 'freeCells', values: [4, 5, 6, 7] },
};

export const VERSION_1_GAMES: readonly string[] = /* @__PURE__ */ Object.keys(GAMES);

export const hasVersion1 = (game: string): boolean => VERSION_1_GAMES.includes(game);

export const isVersion1Name = (name: string): boolean =>
  /^(game|stats|settings|daily(-\d)?|(deal|layout)-[^:]+)$/.test(name);

/** The names under which version 1 may have saved what a table needs in order to show a slot. */
export function version1Names(game: string, slot: string): string[] {
  if (!hasVersion1(game)) return [];
  // It kept only the latest daily game, in `daily`, or in `daily-3` if the `draw` prop was set.
  const days = ['daily', ...(GAMES[game]?.values ?? []).map((value) => `daily-${value}`)];
  return [...new Set(['game', 'stats', 'settings', ...(slot.startsWith('daily') ? days : [slot])])];
}

/** Whose saves they are. Without `rules` a game is not checked until it is opened. */
interface Version1Source {
  game: string;
  rules?: SolitaireGame;
  now: number;
  /** The date in UTC at a time. */
  dateAt(time: number): string;
}

const DAY_MS = 86_400_000;

/** A table could stay on one day's deal long after midnight, so the deal says which day it is. */
function dailyDateOf({ playedAt, deal, options }: SavedGame, source: Version1Source): string {
  const last = Math.min(playedAt, source.now + DAY_MS);
  for (let time = last; source.rules && time > Math.max(0, last - 400 * DAY_MS); time -= DAY_MS) {
    if (source.rules.dailyDeal(source.dateAt(time), options) === deal) return source.dateAt(time);
  }
  return source.dateAt(last);
}

function readGame(json: unknown, name: string, source: Version1Source): SavedGame {
  const [count, flag] = [wholeNumber(), v.boolean()];
  const schema = v.object({
    ...{ game: v.string(), variant: count, id: v.string(), deal: v.nullable(v.number()) },
    ...{ start: v.unknown(), checkpoint: v.looseObject({}), moves: v.string(), at: count },
    ...{ moveCount: count, timeMs: duration(), started: flag, helped: flag, changedAt: count },
  });
  const { game, variant, changedAt, ...same } = check(schema, json);
  if (game !== source.game) damaged(`it is a game of "${game}"`);
  const saved: SavedGame = {
    ...GAME_DEFAULTS,
    ...same,
    origin: VERSION_1,
    slot: name,
    options: { [GAMES[game]?.option ?? '']: variant },
    variant: `${variant}`,
    version: same.started ? { [VERSION_1]: changedAt + 1 } : {},
    playedAt: changedAt,
    earlier: same.moveCount === same.at ? '' : null,
  };
  const { rules } = source;
  const checked = rules ? toSavedGame(rules, fromSavedGame(rules, saved), name) : saved;
  if (!name.startsWith('daily')) return checked;
  const date = dailyDateOf(checked, source);
  return { ...checked, date, slot: `daily-${date}-${variant}` };
}

const entriesIn = (json: unknown): [string, unknown][] =>
  Object.entries(check(v.record(v.string(), v.unknown()), json));

const readSettings = (json: unknown, report: Report): SavedValue[] =>
  readEach(
    'settings',
    entriesIn(json),
    ([name, value]) => ({ origin: VERSION_1, name, value: check(plainValue(), value), at: 0 }),
    report,
  );

/** Counters for each set of rules, and the last games that went into them with their outcomes. */
interface Counters {
  tallies: [variant: string, tally: Tally][];
  ledger: Map<string, string>;
}

function readCounters(json: Record<string, unknown>, report: Report): Counters {
  const line = v.tuple([v.string(), v.picklist(['played', 'abandoned', 'won'])]);
  const [lines = []] = readEach(
    'ledger',
    [json.ledger],
    (all) => check(v.array(v.unknown()), all),
    report,
  );
  return {
    tallies: readEach(
      'tallies',
      entriesIn(json.tallies),
      ([variant, tally]) => [variant, readTally(tally, report)],
      report,
    ),
    ledger: new Map(readEach('ledger', lines, (each) => check(line, each), report)),
  };
}

/**
 * Turns the counters into totals. If their ledger has the last game of totals that are here already,
 * they are a later state of those totals, and replace them. Otherwise they are another player's, and add.
 */
function withCounters(data: PlayerData, { tallies, ledger }: Counters): PlayerData {
  const lastId = [...ledger.keys()].at(-1) ?? tallies.map(([, { played }]) => played).join('-');
  const known = data.totals.find((each) => each.lastId === lastId || ledger.has(each.lastId));
  const origin = known?.origin ?? `${VERSION_1}-${lastId.slice(-6)}`;
  const totals = tallies.map(([variant, tally]) => ({
    origin,
    variant,
    upTo: 0,
    playedAt: 0,
    tally,
    lastId,
  }));
  return mergeData(data, { totals });
}

/** The results of the games that version 1 has ended, marked so that none counts twice. */
function resultsOf(
  data: PlayerData,
  found: SavedGame[],
  names: string[],
  ledger: Counters['ledger'],
): SavedResult[] {
  // Its page closed before these wins reached the counters.
  const uncounted = found.filter(({ won, id }) => won && (ledger.get(id) ?? 'won') !== 'won');
  const endedThere = data.games.flatMap((game) => {
    const won = ledger.get(game.id) === 'won';
    const isReplaced = names.includes(game.slot) && !found.some(({ id }) => id === game.id);
    const hasEnded = won || (isReplaced && ledger.get(game.id) === 'abandoned');
    const version = { [VERSION_1]: game.version[VERSION_1] ?? 1 };
    return hasEnded && isUnfinished(game) ? { ...game, won, version } : [];
  });
  const wonInBoth = data.results.filter(({ id }) => ledger.get(id) === 'won');
  const resultAfter = (game: SavedGame): SavedResult => ({
    ...resultOf(game, game.playedAt),
    date: null,
  });
  return [
    ...uncounted.map(resultAfter),
    ...endedThere.map((game) => ({ ...resultAfter(game), counted: 2 })),
    ...wonInBoth.map((result) => ({ ...result, won: true, ends: {}, counted: 2 })),
  ];
}

/** Merges version 1's texts, by the names of their keys. `report` hears of each that is not sound. */
export function withVersion1(
  data: PlayerData,
  texts: ReadonlyMap<string, string>,
  source: Version1Source,
  report: (name: string, error: SaveError) => void,
): PlayerData {
  if (data.erased.includes(VERSION_1)) return data;
  let counters: Counters = { tallies: [], ledger: new Map() };
  const games: SavedGame[] = [];
  const settings: SavedValue[] = [];
  for (const [name, text] of texts) {
    const { error } = readJson<unknown>(
      text,
      { version: 1, megabytes: 1, nothing: null },
      (json, note) => {
        if (name === 'stats') counters = readCounters(json, note);
        else if (name === 'settings') settings.push(...readSettings(json.settings, note));
        else games.push(readGame(json, name, source));
      },
    );
    if (error) report(name, error);
  }
  const found = games.map((game) =>
    source.rules || counters.ledger.get(game.id) !== 'won' ? game : { ...game, won: true },
  );
  const results = resultsOf(data, found, [...texts.keys()], counters.ledger);
  const months = found.flatMap(({ won, date, playedAt }) =>
    won && date
      ? monthOf(VERSION_1, date, date !== source.dateAt(Math.min(playedAt, source.now)))
      : [],
  );
  return mergeData(withCounters(data, counters), { games: found, results, months, settings });
}
