import { isSamePlayer, type Board, type Entry } from '../shared/api';

const PLACES = 50;

/** The board with that win added. A player keeps their best win, and a tie goes to the earlier one. */
export function withEntry({ date, entries }: Board, entry: Entry): Board {
  const ranked = [...entries, entry].sort((a, b) => b.score - a.score || a.moveCount - b.moveCount);
  const bestOfEachPlayer = ranked.filter(
    (candidate) => candidate === ranked.find((other) => isSamePlayer(other, candidate)),
  );
  return { date, entries: bestOfEachPlayer.slice(0, PLACES) };
}
