import type { GameRecord } from '#core/saves/types';
import type { SolitaireGame } from '#core/solitaire/game';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** The date at a time in epoch milliseconds, as `YYYY-MM-DD`. The default time zone is UTC. */
export function dateAt(time: number, timeZone?: string): string {
  if (timeZone === undefined) return new Date(time).toISOString().slice(0, 10);
  const fields = { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  const parts = new Intl.DateTimeFormat('en', fields).formatToParts(time);
  return ['year', 'month', 'day']
    .map((field) => parts.find(({ type }) => type === field)?.value)
    .join('-');
}

/** When the date next changes. It is searched for, since a day may have 23 or 25 hours. */
export function nextMidnight(time: number, timeZone?: string): number {
  const today = dateAt(time, timeZone);
  let minute = Math.floor(time / MINUTE_MS);
  for (let step = 1024; step >= 1; step /= 2) {
    if (dateAt((minute + step) * MINUTE_MS, timeZone) === today) minute += step;
  }
  return (minute + 1) * MINUTE_MS;
}

/**
 * Version 1 saved a daily game without its date. This finds the date by the deal, looking back from
 * the last change, since a table could stay open on one day's deal long after midnight.
 */
export function withDailyDate(game: SolitaireGame, record: GameRecord): GameRecord {
  if (record.date || !record.changedAt) return record;
  const changedAt = Math.min(record.changedAt, Date.now() + DAY_MS);
  for (let daysAgo = 0; daysAgo < 400; daysAgo++) {
    const date = dateAt(changedAt - daysAgo * DAY_MS);
    if (game.dailyDeal(date, record.start.options) === record.deal) return { ...record, date };
  }
  return { ...record, date: dateAt(changedAt) };
}
