// A date is a calendar day written `2026-12-27`, which is the same in every time zone.
const DAY_MS = 86_400_000;

const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string =>
  dateAt(Date.parse(date) + days * DAY_MS);

/** The same day of another month, or that month's last day if it is shorter. */
export function addMonths(date: string, months: number): string {
  const from = new Date(date);
  const at = (month: number, day: number): number =>
    Date.UTC(from.getUTCFullYear(), from.getUTCMonth() + month, day);
  return dateAt(Math.min(at(months, from.getUTCDate()), at(months + 1, 0)));
}
