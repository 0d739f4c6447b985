import { dayNumber } from '../solitaire/numberedDeal';
import type { DailyResults, UnfinishedDay } from './types';

/** How the player is doing at the daily deal. */
export interface DailyStats {
  /** How many days in a row, up to today or yesterday, were each won on the day itself. */
  streak: number;
  bestStreak: number;
  /** The days whose deal was won, as `YYYY-MM-DD`, in order. */
  won: readonly string[];
}

/** A backend that stores JSON as data, as PostgreSQL's `jsonb` does, may reorder the fields. */
const rulesText = ({ options }: UnfinishedDay<unknown>): string =>
  `${Object.entries(options ?? {}).sort()}`;

/** Whether two daily games are of the same day and the same rules. */
export const isSameDay = (one: UnfinishedDay<unknown>, other: UnfinishedDay<unknown>): boolean =>
  one.date === other.date && rulesText(one) === rulesText(other);

/** Lists a day's game as unfinished when it is begun, and takes it off the list when it ends. */
export function withUnfinished(
  daily: DailyResults,
  day: UnfinishedDay,
  isUnfinished: boolean,
): DailyResults {
  const others = daily.unfinished.filter((other) => !isSameDay(other, day));
  return { ...daily, unfinished: isUnfinished ? [...others, day] : others };
}

/** Notes that a day's deal was won on the date `today`. A repeat returns `daily` itself. */
export function withDayWon(daily: DailyResults, date: string, today: string): DailyResults {
  const { won, late } = daily;
  if (!won.includes(date)) {
    return { ...daily, won: [...won, date].sort(), late: date === today ? late : [...late, date] };
  }
  // A deal that was first won ahead of its day still counts if it is won again on the day.
  return date === today && late.includes(date)
    ? { ...daily, late: late.filter((other) => other !== date) }
    : daily;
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
