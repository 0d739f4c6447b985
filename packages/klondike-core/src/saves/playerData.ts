// The changes that a player makes to their data. Each only adds, through `mergeData`, and `tidy`
// then drops what has been superseded.
import { copyKey, covers, gameKey, keep, laterValue, mergeData } from './merge';
import type { Entry, PlayerData, SavedGame, SavedResult, SavedSettings, SavedValue } from './types';

/** The slot of the player's own game. */
export const OWN_SLOT = 'game';

/** The origin of the games and settings that version 1 saved, and its name as a writer. */
export const VERSION_1 = 'v1';

/** How many won or untouched games are kept of each kind of slot, to be shown as they were left. */
const MOST_IDLE = 7;

/** How many deals are remembered as helped, in case the player is dealt one of them again. */
const MOST_HELPED = 100;

export const isUnfinished = ({ started, won }: SavedGame): boolean => started && !won;

export const isShelved = ({ shelved }: SavedGame): boolean => shelved % 2 === 1;

export const newestFirst = (games: readonly SavedGame[]): SavedGame[] =>
  [...games].sort((a, b) => b.playedAt - a.playedAt);

const entriesOf = (data: PlayerData): Entry[] => [
  ...[data.games, data.results, data.totals, data.months].flat(),
  ...[data.writeOffs, data.helpedDeals, data.settings].flat(),
];

/** Whether it holds more than cards that were dealt and never moved. */
export const hasProgress = (data: PlayerData): boolean =>
  entriesOf({ ...data, games: data.games.filter(({ started }) => started), helpedDeals: [] })
    .length > 0;

/** The time for a change: `now`, unless a wrong clock would put it before something that it follows. */
export function nextTime({ games, results, settings, writeOffs }: PlayerData, now: number): number {
  let time = now;
  for (const { playedAt } of games) time = Math.max(time, playedAt + 1);
  for (const list of [results, settings, writeOffs]) {
    for (const { at } of list) time = Math.max(time, at + 1);
  }
  return time;
}

/** The origin that new entries get, unless the data has yet to be given one. */
export const currentOrigin = ({ origins, erased }: PlayerData): string | undefined =>
  origins.find((origin) => !erased.includes(origin));

/**
 * Drops the copies of games that have ended, the results that are in the totals, and the won or
 * untouched games and helped deals that are of no more use. The game in `openSlot` is never too old.
 */
export function tidy(data: PlayerData, openSlot?: string): PlayerData {
  const ids = new Set(data.games.map(({ id }) => id));
  const endings = new Map(
    data.results.filter(({ id }) => ids.has(id)).map((result) => [gameKey(result), result]),
  );
  const idleCounts = new Map<string, number>();
  const takenSlots = new Set<string>();
  const isWanted = (game: SavedGame): boolean => {
    const result = endings.get(gameKey(game));
    if (result && (result.won ? !game.won : covers(result.ends, game.version))) return false;
    const isSuperseded = takenSlots.has(game.slot);
    if (!isShelved(game)) takenSlots.add(game.slot);
    if (isUnfinished(game) || isSuperseded) return isUnfinished(game);
    const [kind = ''] = game.slot.split('-');
    const count = (idleCounts.get(kind) ?? 0) + 1;
    idleCounts.set(kind, count);
    return count <= MOST_IDLE || game.slot === openSlot;
  };
  const wanted = new Set(newestFirst(data.games).filter(isWanted));
  const games = keep(data.games, (game) => wanted.has(game));
  const results = data.totals.reduce(
    (list, { origin, variant, upTo }) =>
      keep(list, (each) => each.at > upTo || each.origin !== origin || each.variant !== variant),
    data.results,
  );
  const oldest = [...data.helpedDeals].sort((a, b) => b.at - a.at).slice(MOST_HELPED);
  const helpedDeals = keep(data.helpedDeals, (each) => !oldest.includes(each));
  const isTidy =
    games === data.games && results === data.results && helpedDeals === data.helpedDeals;
  return isTidy ? data : { ...data, games, results, helpedDeals };
}

/** The game that a slot opens on. One in progress comes first, unless the player passed it over. */
export function gameInSlot(games: readonly SavedGame[], slot: string): SavedGame | undefined {
  const here = newestFirst(games.filter((game) => game.slot === slot));
  const chosen = here.filter((game) => !isShelved(game));
  return chosen.find(isUnfinished) ?? chosen[0] ?? here[0];
}

export const resultOf = (game: SavedGame, at: number): SavedResult => ({
  origin: game.origin,
  id: game.id,
  variant: game.variant,
  at,
  won: game.won,
  timeMs: game.timeMs,
  moveCount: game.moveCount,
  idleMs: Math.max(0, at - game.playedAt),
  ends: game.won ? {} : game.version,
  score: game.score,
  hasStake: game.hasStake,
  helped: game.helped,
  date: game.won ? game.date : null,
  late: false,
  fromLayout: game.deal === null,
  counted: Number(VERSION_1 in game.version),
});

export const isHelpedDeal = ({ helpedDeals }: PlayerData, deal: number | null): boolean =>
  helpedDeals.some(({ name }) => name === `${deal}`);

/** Notes that the player has had help with these cards, whenever they are dealt again. */
export const withHelpedDeal = (
  data: PlayerData,
  { origin, deal, playedAt }: Pick<SavedGame, 'origin' | 'deal' | 'playedAt'>,
): PlayerData =>
  deal === null || isHelpedDeal(data, deal)
    ? data
    : mergeData(data, { helpedDeals: [{ origin, name: `${deal}`, value: true, at: playedAt }] });

/** Saves a copy of a game, and with it its result if it is won. */
export function withGame(data: PlayerData, game: SavedGame, today: string): PlayerData {
  const late = !!game.date && game.date !== today;
  const results = game.won ? [{ ...resultOf(game, game.playedAt), late }] : [];
  return mergeData(game.helped ? withHelpedDeal(data, game) : data, { games: [game], results });
}

/** Gives these copies up. Any other copy of the same game stays, and may still be won. */
export function withGivenUp(data: PlayerData, games: SavedGame[], now: number): PlayerData {
  const at = nextTime(data, now);
  // Of two losses the later holds, so the copy that was played last is given up last.
  const results = newestFirst(games)
    .reverse()
    .map((game, order) => resultOf(game, at + order));
  return mergeData(data, { results });
}

/** Shelves the games that `choose` returns true for, and takes back those that it returns false for. */
export const withShelved = (
  data: PlayerData,
  choose: (game: SavedGame) => boolean | undefined,
): PlayerData =>
  mergeData(data, {
    games: data.games
      .filter((game) => choose(game) === !isShelved(game))
      .map((game) => ({ ...game, shelved: game.shelved + 1 })),
  });

/** Notes the player's choice of one copy over the others in its slot, which are kept. */
export const withChoice = (data: PlayerData, slot: string, key: string): PlayerData =>
  withShelved(data, (game) =>
    game.slot === slot && isUnfinished(game) ? copyKey(game) !== key : undefined,
  );

export function withSettings(
  data: PlayerData,
  origin: string,
  chosen: SavedSettings,
  now: number,
): PlayerData {
  const at = nextTime(data, now);
  const settings = Object.entries(chosen).map(([name, value]) => ({ origin, name, value, at }));
  return mergeData(data, { settings });
}

export function settingsIn({ settings }: PlayerData): SavedSettings {
  const latest = new Map<string, SavedValue>();
  for (const each of settings)
    latest.set(each.name, laterValue(latest.get(each.name) ?? each, each));
  return Object.fromEntries([...latest].map(([name, { value }]) => [name, value]));
}

/** The marker that erases this data wherever the two meet, and all that version 1 saved. */
export const erasureOf = (data: PlayerData): Pick<PlayerData, 'erased'> => ({
  erased: [
    ...new Set([VERSION_1, ...data.origins, ...entriesOf(data).map(({ origin }) => origin)]),
  ],
});

/** Brings in a guest's data or a backup, even if it was once erased here. It erases nothing. */
export function withImported(data: PlayerData, other: PlayerData): PlayerData {
  const erased = new Set(data.erased);
  // The same data always comes back under the same origin, so it never counts twice.
  function revived<T extends Entry>(entry: T): T {
    const [first = ''] = entry.origin.split('.');
    let origin = first;
    for (let count = 1; erased.has(origin); count++) origin = `${first}.${count}`;
    return { ...entry, origin };
  }
  return mergeData(data, {
    games: other.games.map(revived),
    results: other.results.map(revived),
    totals: other.totals.map(revived),
    months: other.months.map(revived),
    writeOffs: other.writeOffs.map(revived),
    helpedDeals: other.helpedDeals.map(revived),
    settings: other.settings.map(revived),
  });
}
