// The one way in which two copies of a player's data come together. Each `join` here picks or
// combines by a fixed order, which is what makes the whole independent of order and repetition.
import { canonicalJson } from './json';
import type {
  Entry,
  PlayerData,
  SavedGame,
  SavedMonth,
  SavedResult,
  SavedValue,
  Totals,
  Version,
} from './types';

export const NO_DATA: PlayerData = {
  origins: [],
  erased: [],
  games: [],
  results: [],
  totals: [],
  months: [],
  writeOffs: [],
  helpedDeals: [],
  settings: [],
  keys: [],
};

/** In a result's `ends`, this name stands for all the writers that it does not list. */
export const ANY_WRITER = '*';

/** Whether a copy with `version` is the one with `other`, or was played on from it. */
export const covers = (version: Version, other: Version): boolean =>
  Object.entries(other).every(
    ([writer, change]) => change <= Math.max(version[writer] ?? 0, version[ANY_WRITER] ?? 0),
  );

/** The same for every copy of a game, and for its result. */
export const gameKey = ({ origin, id }: Entry & { id: string }): string => `${origin} ${id}`;

/** Each move asks for the key of every game several times. */
const versionTexts: WeakMap<Version, string> = /* @__PURE__ */ new WeakMap();

/** The same for two copies only if neither has been played on since they were one. */
export function copyKey(game: Entry & Pick<SavedGame, 'id' | 'version'>): string {
  const text = versionTexts.get(game.version) ?? `${Object.entries(game.version).sort()}`;
  versionTexts.set(game.version, text);
  return `${gameKey(game)} ${text}`;
}

/** Like `filter`, but it returns the list itself if nothing goes. */
export function keep<T>(list: readonly T[], isKept: (item: T) => boolean): readonly T[] {
  const kept = list.filter(isKept);
  return kept.length < list.length ? kept : list;
}

/** Both lists in the order of their keys, or `list` itself if `other` adds nothing to it. */
function union<T>(
  list: readonly T[],
  other: readonly T[],
  keyOf: (item: T) => string,
  join: (a: T, b: T) => T = (a) => a,
): readonly T[] {
  if (list === other || !other.length) return list;
  const items = new Map(list.map((item) => [keyOf(item), item]));
  let isChanged = false;
  for (const item of other) {
    const key = keyOf(item);
    const old = items.get(key);
    if (old === item || (old && JSON.stringify(old) === JSON.stringify(item))) continue;
    const joined = old ? join(old, item) : item;
    if (old && canonicalJson(joined) === canonicalJson(old)) continue;
    items.set(key, joined);
    isChanged = true;
  }
  return isChanged ? [...items].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item) : list;
}

/** The one with the higher rank. Their text settles a tie, so that every device picks alike. */
function greater<T>(a: T, b: T, rank: (item: T) => number[] = () => []): T {
  const others = rank(b);
  const lead = rank(a)
    .map((number, at) => number - (others[at] ?? 0))
    .find(Boolean);
  return (lead ? lead > 0 : canonicalJson(a) >= canonicalJson(b)) ? a : b;
}

/** What two copies of one version may differ in: the clock, help on show, and the player's choice. */
const NOT_A_CHANGE = { timeMs: 0, helped: false, shelved: 0 };

const joinCopies = (a: SavedGame, b: SavedGame): SavedGame => ({
  ...greater({ ...a, ...NOT_A_CHANGE }, { ...b, ...NOT_A_CHANGE }),
  helped: a.helped || b.helped,
  timeMs: Math.max(a.timeMs, b.timeMs),
  shelved: Math.max(a.shelved, b.shelved),
});

/** Every copy that no other was played on from. */
function mergeGames(ours: readonly SavedGame[], theirs: readonly SavedGame[]): typeof ours {
  const all = union(ours, theirs, copyKey, joinCopies);
  if (all === ours) return ours;
  const copies = new Map<string, SavedGame[]>();
  for (const game of all) copies.set(gameKey(game), [...(copies.get(gameKey(game)) ?? []), game]);
  const latest = all.filter((game) =>
    copies
      .get(gameKey(game))
      ?.every((other) => other === game || !covers(other.version, game.version)),
  );
  return latest.length === ours.length && latest.every((game, at) => game === ours[at])
    ? ours
    : latest;
}

/** The first win outranks all else. Of two losses the later holds, and it ends the copies of both. */
function joinResults(a: SavedResult, b: SavedResult): SavedResult {
  const rank = ({ won, counted, at }: SavedResult): number[] => [+won, counted, won ? -at : at];
  const result = greater({ ...a, ends: {} }, { ...b, ends: {} }, rank);
  if (result.won) return result;
  const ends = [...Object.entries(a.ends), ...Object.entries(b.ends)].sort(([, x], [, y]) => x - y);
  return { ...result, ends: Object.fromEntries(ends) };
}

const joinTotals = (a: Totals, b: Totals): Totals =>
  greater(a, b, ({ upTo, tally }) => [upTo, tally.played, tally.won, -tally.streak]);

const joinMonths = (a: SavedMonth, b: SavedMonth): SavedMonth => ({
  ...a,
  won: a.won | b.won,
  wonOnTheDay: a.wonOnTheDay | b.wonOnTheDay,
});

export const laterValue = (a: SavedValue, b: SavedValue): SavedValue =>
  greater(a, b, ({ at }) => [at]);

/**
 * Merges two copies of a player's data, whatever their order and however often. If `given` adds
 * nothing the result is `ours` itself, and so is each list that it leaves alone.
 */
export function mergeData(ours: PlayerData, given: Partial<PlayerData>): PlayerData {
  const theirs = { ...NO_DATA, ...given };
  const erased = union(ours.erased, theirs.erased, String);
  const gone = new Set(erased);
  const living = <T extends Entry>(list: readonly T[]): readonly T[] =>
    gone.size ? keep(list, ({ origin }) => !gone.has(origin)) : list;
  const both = <T extends Entry>(
    listOf: (data: PlayerData) => readonly T[],
    nameOf: (entry: T) => string,
    join: (a: T, b: T) => T,
  ): readonly T[] =>
    union(living(listOf(ours)), living(listOf(theirs)), (e) => `${e.origin} ${nameOf(e)}`, join);
  // prettier-ignore
  const merged: PlayerData = {
    origins: union(ours.origins, theirs.origins, String),
    erased,
    games: mergeGames(living(ours.games), living(theirs.games)),
    results: both((data) => data.results, ({ id }) => id, joinResults),
    totals: both((data) => data.totals, ({ variant }) => variant, joinTotals),
    months: both((data) => data.months, ({ month }) => month, joinMonths),
    writeOffs: both((data) => data.writeOffs, ({ name }) => name, laterValue),
    helpedDeals: both((data) => data.helpedDeals, ({ name }) => name, laterValue),
    settings: both((data) => data.settings, ({ name }) => name, laterValue),
    keys: union(ours.keys, theirs.keys, String),
  };
  const isSame = Object.entries(merged).every(([name, list]) => list === Reflect.get(ours, name));
  return isSame ? ours : merged;
}
