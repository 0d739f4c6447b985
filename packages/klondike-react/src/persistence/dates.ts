const MINUTE_MS = 60_000;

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
