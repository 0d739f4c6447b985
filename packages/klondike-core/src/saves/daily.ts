import { dayNumber } from '../solitaire/numberedDeal';
import type { DailyResults, SavedMonth, SavedResult } from './types';

/** How the player is doing at the daily deal. */
export interface DailyStats {
  /** How many days in a row, up to today or yesterday, were each won on the day itself. */
  streak: number;
  bestStreak: number;
  /** The days whose deal was won, as `YYYY-MM-DD`, in order. */
  won: readonly string[];
}

/** One day's win, as an entry that merges with the rest of its month. */
export function monthOf(origin: string, date: string, isLate: boolean): SavedMonth {
  const won = 1 << (Number(date.slice(8)) - 1);
  return { origin, month: date.slice(0, 7), won, wonOnTheDay: isLate ? 0 : won };
}

export const monthsOf = (results: readonly SavedResult[]): SavedMonth[] =>
  results.flatMap(({ origin, date, late }) => (date ? monthOf(origin, date, late) : []));

export function dailyResults(months: readonly SavedMonth[]): DailyResults {
  const isOnTime = new Map<string, boolean>();
  for (const { month, won, wonOnTheDay } of months) {
    for (let bit = 0; won >>> bit; bit++) {
      const date = `${month}-${`${bit + 1}`.padStart(2, '0')}`;
      if ((won >>> bit) & 1)
        isOnTime.set(date, isOnTime.get(date) || !!((wonOnTheDay >>> bit) & 1));
    }
  }
  const won = [...isOnTime.keys()].sort();
  return { won, late: won.filter((date) => !isOnTime.get(date)) };
}

export function dailyStats({ won, late }: DailyResults, today: string): DailyStats {
  const lateDays = new Set(late);
  /** The length of the streak that ends on each day, by the day's number. */
  const streaks = new Map<number, number>();
  for (const date of won) {
    const day = dayNumber(date);
    if (!lateDays.has(date)) streaks.set(day, (streaks.get(day - 1) ?? 0) + 1);
  }
  const now = streaks.size && dayNumber(today);
  return {
    streak: streaks.get(now) ?? streaks.get(now - 1) ?? 0,
    bestStreak: Math.max(0, ...streaks.values()),
    won,
  };
}
