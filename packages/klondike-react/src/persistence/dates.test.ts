// @vitest-environment node
import { expect, it, vi } from 'vitest';
import { klondike } from '#core/games/klondike/klondike';
import { drawn } from '#core/saves/testing/records';
import { dateAt, nextMidnight, withDailyDate } from './dates';

it.each([
  [undefined, '2026-12-31'],
  ['Europe/Berlin', '2027-01-01'],
  ['Pacific/Honolulu', '2026-12-31'],
])('dates half past eleven UTC on 31 December in %s', (timeZone, date) => {
  expect(dateAt(Date.parse('2026-12-31T23:30Z'), timeZone)).toBe(date);
});

it.each([
  [undefined, '2026-12-27T00:00Z', '2026-12-28T00:00Z'],
  ['Asia/Kathmandu', '2026-12-27T18:14:59Z', '2026-12-27T18:15Z'],
  ['Europe/Berlin', '2026-10-24T22:00Z', '2026-10-25T23:00Z'],
])('finds the next midnight in %s', (timeZone, now, midnight) => {
  expect(nextMidnight(Date.parse(now), timeZone)).toBe(Date.parse(midnight));
});

it('finds the date of a version 1 daily game that was played on after midnight', () => {
  vi.setSystemTime('2027-02-01');
  const daily = drawn(1, { deal: 102621, changedAt: Date.parse('2026-12-29T00:30Z') });
  expect(withDailyDate(klondike, daily).date).toBe('2026-12-27');
  vi.useRealTimers();
});
