import type { Grade } from './grades';

// This is apart from dealList.ts, which is in every host's first load.

/** Graded deals start far above the daily ones, so that nobody meets a daily deal before its day. */
export const FIRST_GRADED = 1_000_001;
/** The code of the character that leaves no deal out. */
const ZERO = 40;
/** A character that leaves this many out lists none, so that any gap can be written. */
const LONG_GAP = 86;

/** A packed list for each grade, under one set of rules. */
export type GradedLists = Readonly<Record<Grade, string>>;

/** Each character says how many deals are left out before the next, as its code minus 40. */
export function unpackGraded(lists: GradedLists | undefined, grade: Grade): number[] {
  const deals: number[] = [];
  let next = FIRST_GRADED;
  for (const character of lists?.[grade] ?? '') {
    const gap = character.charCodeAt(0) - ZERO;
    next += gap;
    if (gap < LONG_GAP) deals.push(next++);
  }
  return deals;
}

/** The list that `unpackGraded` reads, given its deals in rising order. */
export function packGraded(deals: readonly number[]): string {
  const characterFor = (gap: number): string => String.fromCharCode(ZERO + gap);
  return deals
    .map((deal, index) => deal - (deals[index - 1] ?? FIRST_GRADED - 1) - 1)
    .map(
      (gap) =>
        characterFor(LONG_GAP).repeat(Math.floor(gap / LONG_GAP)) + characterFor(gap % LONG_GAP),
    )
    .join('');
}
