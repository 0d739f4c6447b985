import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seeded } from '../testing/randomPlay';
import { emptyFairReview, reviewExactly, severityOf, withFinding } from './review';

const lineFrom = (position) => [{ from: `position-${position}`, to: 'home', count: 1 }];

/** Reviews a game whose positions are each written as won (W), lost (L) or too hard (?). */
function review(text: string, isWon = false) {
  const verdicts = { W: 'winnable', L: 'unwinnable', '?': 'unknown' };
  const search = reviewExactly(text.length - 1, isWon);
  const asked = [];
  let next = search.next();
  while (!next.done) {
    const { position } = next.value;
    asked.push(position);
    next = search.next({ verdict: verdicts[text[position]], moves: lineFrom(position), nodes: 1 });
  }
  const shown = next.value.verdicts.map((verdict) =>
    Object.keys(verdicts).find((key) => verdicts[key] === verdict),
  );
  return { hindsight: next.value.hindsight, shown: shown.join(''), asked };
}

describe('reviewExactly', () => {
  it('finds the losing move of any game in a logarithmic number of searches', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 300 }),
        fc.integer({ min: 1, max: 300 }),
        (good, bad) => {
          const text = 'W'.repeat(good) + 'L'.repeat(bad);
          const { hindsight, shown, asked } = review(text);
          expect(hindsight).toEqual({
            outcome: 'thrown-away',
            move: good - 1,
            better: lineFrom(good - 1),
          });
          expect(shown).toBe(text);
          expect(asked.length).toBeLessThanOrEqual(Math.ceil(Math.log2(text.length)) + 1);
        },
      ),
      seeded(100),
    );
  });

  it.each([
    ['W', 'still-winnable', 'W'],
    ['??W', 'still-winnable', 'WWW'],
    ['L', 'never-winnable', 'L'],
    ['LLLLL', 'never-winnable', 'LLLLL'],
    ['???WWLLL', 'thrown-away', 'WWWWWLLL'],
    ['WWW??LLL', 'undecided', 'WWW??LLL'],
    ['???LL', 'undecided', '???LL'],
    ['WW???', 'undecided', 'WW???'],
  ])('calls %s %s, and claims only what is proved', (text, outcome, shown) => {
    const found = review(text);
    expect([found.hindsight.outcome, found.shown]).toEqual([outcome, shown]);
    expect(new Set(found.asked).size).toBe(found.asked.length);
  });

  it('needs no search for a game that was won', () => {
    expect(review('????', true)).toEqual({
      hindsight: { outcome: 'won' },
      shown: 'WWWW',
      asked: [],
    });
  });
});

it('names drops of 5, 10 and 15 points', () => {
  expect([0.05, 0.099, 0.1, 0.15].map(severityOf)).toEqual([
    'inaccuracy',
    'inaccuracy',
    'mistake',
    'blunder',
  ]);
});

it('takes a finding once, since a worker that fails starts again', () => {
  const finding = { first: 1, last: 2, chance: 0.4, badLuck: { move: 0, drop: 0.2 } };
  const once = withFinding(emptyFairReview(3), finding);
  expect(once).toEqual({
    chances: [undefined, 0.4, 0.4, undefined],
    marks: [],
    badLuck: [finding.badLuck],
  });
  expect(withFinding(once, finding)).toBe(once);
});
