// A player's data is stored in three parts, so that a move does not write the statistics again.
// Each part is itself player data, and merges like any other copy.
import { readData, writeData } from '#core/saves/format';
import { NO_DATA, mergeData } from '#core/saves/merge';
import { tidy } from '#core/saves/playerData';
import type { PlayerData, SavedResult } from '#core/saves/types';

const RESULTS_WITH_GAMES = 10;

const latestResults: WeakMap<object, readonly SavedResult[]> = /* @__PURE__ */ new WeakMap();

function latestOf(results: readonly SavedResult[]): readonly SavedResult[] {
  const latest =
    latestResults.get(results) ??
    [...results].sort((a, b) => b.at - a.at).slice(0, RESULTS_WITH_GAMES);
  latestResults.set(results, latest);
  return latest;
}

const partOf = ({ origins, erased }: PlayerData, lists: Partial<PlayerData>): PlayerData => ({
  ...NO_DATA,
  origins,
  erased,
  ...lists,
});

export const GAMES_PART = 'v2-games';

/** What is stored under each name. */
export const PARTS: Readonly<Record<string, (data: PlayerData) => PlayerData>> = {
  // The last results go with the games too, so that one small write both ends a game and counts it.
  [GAMES_PART]: (data) =>
    partOf(data, { games: tidy(data).games, results: latestOf(data.results) }),
  'v2-stats': ({ results, totals, months, writeOffs, helpedDeals, ...data }) =>
    partOf({ ...NO_DATA, ...data }, { results, totals, months, writeOffs, helpedDeals }),
  'v2-settings': (data) => partOf(data, { settings: data.settings }),
};

/** Whether there is something to add to what is stored. A new origin alone is not worth a write. */
export const lacks = (stored: PlayerData, part: PlayerData): boolean =>
  mergeData(stored, { ...part, origins: [] }) !== stored;

/** Whether two copies began in different storages, or in one that was cleared in between. */
export const areUnrelated = (
  { origins: one }: PlayerData,
  { origins: other }: PlayerData,
): boolean => one.length > 0 && other.length > 0 && !one.some((origin) => other.includes(origin));

/** Merges two texts of one key. It returns `text` itself if `other` adds nothing. */
export function mergeTexts(text: string, other: string): string {
  const { value } = readData(text);
  const merged = mergeData(value, readData(other).value);
  return merged === value ? text : writeData(tidy(merged));
}
