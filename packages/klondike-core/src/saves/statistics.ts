// Statistics are never stored as such. They are worked out from the results and the totals.
import { dailyResults, monthsOf } from './daily';
import { ANY_WRITER, gameKey, mergeData } from './merge';
import {
  OWN_SLOT,
  VERSION_1,
  isUnfinished,
  newestFirst,
  nextTime,
  tidy,
  withGivenUp,
} from './playerData';
import type {
  GameResult,
  PlayerData,
  SavedGame,
  SavedResult,
  Statistics,
  Tally,
  Totals,
} from './types';

export const EMPTY_TALLY: Tally = {
  played: 0,
  won: 0,
  helped: 0,
  streak: 0,
  bestStreak: 0,
  bestTimeMs: null,
  fewestMoves: null,
};

/** How many results are kept as records. A few more may gather before they are folded. */
export const RESULTS_KEPT = 500;
const FOLDED_AT_ONCE = 10;

/** Among this many of the last results, a loss says exactly which copies it ends. */
const EXACT_LOSSES = 100;

/** Past this many unfinished games, the one that was played longest ago is given up. */
export const MOST_UNFINISHED = 250;

export const RECENT_LENGTH = 30;

function tallyOf(result: SavedResult): Tally {
  const { won, helped, score, counted } = result;
  const setsBests = !helped && !result.fromLayout;
  return {
    ...EMPTY_TALLY,
    played: counted ? 0 : 1,
    won: +won,
    helped: +(won && helped),
    ...(won && setsBests && { bestTimeMs: result.timeMs, fewestMoves: result.moveCount }),
    ...(score !== null && setsBests && { bestScore: score }),
    ...(score !== null && result.hasStake && { balance: score }),
  };
}

/** `streak` is the one that stands after both. */
function add(a: Tally, b: Tally, streak: number): Tally {
  const least = (x: number | null, y: number | null): number | null =>
    x === null ? y : Math.min(x, y ?? x);
  const bestScore = Math.max(a.bestScore ?? -Infinity, b.bestScore ?? -Infinity);
  return {
    played: a.played + b.played,
    won: a.won + b.won,
    helped: a.helped + b.helped,
    streak,
    bestStreak: Math.max(a.bestStreak, b.bestStreak, streak),
    bestTimeMs: least(a.bestTimeMs, b.bestTimeMs),
    fewestMoves: least(a.fewestMoves, b.fewestMoves),
    ...(bestScore > -Infinity && { bestScore }),
    ...((a.balance ?? b.balance) !== undefined && { balance: (a.balance ?? 0) + (b.balance ?? 0) }),
  };
}

const dateOf = (entry: SavedResult | Totals): number =>
  'tally' in entry ? entry.playedAt : entry.at - entry.idleMs;

const unfinishedIn = ({ games }: PlayerData): Set<string> =>
  new Set(games.filter(isUnfinished).map(gameKey));

/** Adds up the totals and results in the order of play, and shows `visit` each result as it goes. */
function addUp(
  data: PlayerData,
  visit?: (result: SavedResult, soFar: Tally) => void,
): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  const unfinished = unfinishedIn(data);
  // A game is not lost while a copy of it can still be won.
  const results = data.results.filter((each) => each.counted < 2 && !unfinished.has(gameKey(each)));
  for (const entry of [...data.totals, ...results].sort((a, b) => dateOf(a) - dateOf(b))) {
    const before = tallies.get(entry.variant) ?? EMPTY_TALLY;
    const isTotals = 'tally' in entry;
    const tally = isTotals
      ? add(before, entry.tally, entry.tally.streak)
      : add(before, tallyOf(entry), entry.won ? before.streak + 1 : 0);
    tallies.set(entry.variant, tally);
    if (!isTotals) visit?.(entry, tally);
  }
  return tallies;
}

export function statisticsOf(data: PlayerData): Statistics {
  const recent = new Map<string, GameResult[]>();
  const tallies = addUp(data, ({ variant, id, won, timeMs, moveCount, score }) => {
    const results = recent.get(variant) ?? [];
    results.push({ id, won, timeMs, moveCount, ...(score !== null && { score }) });
    recent.set(variant, results.slice(-RECENT_LENGTH));
  });
  const uncounted = data.games.filter((game) => isUnfinished(game) && !(VERSION_1 in game.version));
  for (const { variant } of new Map(uncounted.map((game) => [gameKey(game), game])).values()) {
    const tally = tallies.get(variant) ?? EMPTY_TALLY;
    tallies.set(variant, { ...tally, played: tally.played + 1 });
  }
  for (const { name, value } of data.writeOffs) {
    const tally = tallies.get(name);
    if (tally?.balance !== undefined) tally.balance -= Number(value);
  }
  // Version 1 may have lost the count of a game that was won later.
  for (const tally of tallies.values()) tally.played = Math.max(tally.played, tally.won);
  return {
    tallies: Object.fromEntries(tallies),
    recent: Object.fromEntries(recent),
    daily: dailyResults([...data.months, ...monthsOf(data.results)]),
  };
}

/** Folds the oldest results into totals, once there are too many. `tidy` then drops them. */
function withOldResultsFolded(data: PlayerData, now: number): PlayerData {
  if (data.results.length <= RESULTS_KEPT + FOLDED_AT_ONCE) return data;
  // Version 1's keys are read at every load, and only a result keeps one of its games from returning.
  const results = data.results.filter(({ origin }) => origin !== VERSION_1);
  const oldestKept = results.map(({ at }) => at).sort((a, b) => b - a)[RESULTS_KEPT - 1] ?? 0;
  const old = new Set(results.filter(({ at }) => at < oldestKept));
  if (old.size <= FOLDED_AT_ONCE) return data;

  const totals = new Map(data.totals.map((each) => [`${each.origin} ${each.variant}`, each]));
  addUp(data, (result, { streak, bestStreak }) => {
    if (!old.has(result)) return;
    const { origin, variant } = result;
    const key = `${origin} ${variant}`;
    const { upTo = 0, playedAt = 0, tally = EMPTY_TALLY } = totals.get(key) ?? {};
    const isLast = dateOf(result) >= playedAt;
    totals.set(key, {
      origin,
      variant,
      upTo: Math.max(upTo, result.at),
      playedAt: Math.max(playedAt, dateOf(result)),
      tally: add(tally, { ...tallyOf(result), bestStreak }, isLast ? streak : tally.streak),
      lastId: '',
    });
  });
  // The loss of a game that still has a copy in play is recorded anew, to stay out of the totals.
  const at = nextTime(data, now);
  const unfinished = unfinishedIn(data);
  const waiting = [...old]
    .filter((result) => unfinished.has(gameKey(result)))
    .map((result) => ({ ...result, at, idleMs: at - dateOf(result) }));
  const folded = { totals: [...totals.values()], months: monthsOf([...old]), results: waiting };
  return mergeData(data, folded);
}

/**
 * Has older losses name only their last two writers, or games that were played over many visits
 * would swell the statistics. Such a loss also ends any shorter copy that was never heard of.
 */
function withOldLossesShortened(data: PlayerData): PlayerData {
  const times = data.results.map(({ at }) => at).sort((a, b) => b - a);
  const unfinished = unfinishedIn(data);
  const results = data.results.map((result) => {
    if (result.at >= (times[EXACT_LOSSES - 1] ?? 0) || Object.keys(result.ends).length <= 3)
      return result;
    const changes = Object.entries(result.ends).sort(([, a], [, b]) => b - a);
    const rest = Math.max(changes[2]?.[1] ?? 1, result.ends[ANY_WRITER] ?? 1);
    const ends = { ...Object.fromEntries(changes.slice(0, 2)), [ANY_WRITER]: rest };
    return unfinished.has(gameKey(result)) ? result : { ...result, ends };
  });
  return results.every((result, at) => result === data.results[at]) ? data : { ...data, results };
}

/** Gives up the games and folds the results that are past their limits. */
export function withinLimits(data: PlayerData, now: number): PlayerData {
  // Links and days never push the player's own game out.
  const isOwn = ({ slot }: SavedGame): number => Number(slot === OWN_SLOT);
  const tidied = tidy(data);
  const games = newestFirst(tidied.games.filter(isUnfinished)).sort((a, b) => isOwn(b) - isOwn(a));
  const limited = tidy(withGivenUp(tidied, games.slice(MOST_UNFINISHED), now));
  return withOldResultsFolded(withOldLossesShortened(limited), now);
}

/** Sets a balance to 0. Each origin's share is written off apart, so that two players' data adds up. */
export function withBalanceReset(data: PlayerData, variant: string, now: number): PlayerData {
  const at = nextTime(data, now);
  const origins = new Set([...data.totals, ...data.results].map(({ origin }) => origin));
  const writeOffs = [...origins].flatMap((origin) => {
    const totals = data.totals.filter((each) => each.origin === origin);
    const results = data.results.filter((each) => each.origin === origin);
    const value = addUp({ ...data, totals, results }).get(variant)?.balance;
    return value === undefined ? [] : { origin, name: variant, value, at };
  });
  return mergeData(data, { writeOffs });
}
