import type { Board, Entry } from '../shared/api';

const PLACES = 50;

/** The board with that win added. A name keeps its best win, and a tie goes to the earlier one. */
export function withEntry({ date, entries }: Board, entry: Entry): Board {
  const ranked = [...entries, entry].sort((a, b) => b.score - a.score || a.moveCount - b.moveCount);
  const bestOfEachName = ranked.filter(
    (candidate) => candidate === ranked.find(({ name }) => name === candidate.name),
  );
  return { date, entries: bestOfEachName.slice(0, PLACES) };
}
