// @vitest-environment node
import { expect, it } from 'vitest';
import { dateAt, nextMidnight } from './dates';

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
