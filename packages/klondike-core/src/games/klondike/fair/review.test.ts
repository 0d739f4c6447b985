import { describe, expect, it } from 'vitest';
import { reviewExactly } from '../../../review/review';
import { advise, solve, updateSeen } from '../../../solve';
import { replay } from '../../../testing/randomPlay';
import { move } from '../../../testing/sketch';
import { klondike } from '../klondike';
import { reviewFairly } from './review';

const review = (start, moves, seen = []) =>
  [...reviewFairly({ start, moves, seen })].filter(Boolean);
const marksOf = (findings) => findings.flatMap(({ mark }) => mark ?? []);
const luckOf = (findings) => findings.flatMap(({ badLuck }) => badLuck ?? []);

function hindsightOf(start, moves) {
  const search = reviewExactly(moves.length, false);
  let next = search.next();
  while (!next.done) {
    next = search.next(solve(replay(klondike, start, moves.slice(0, next.value.position))));
  }
  return next.value.hindsight;
}

describe('a game thrown away by its last move', () => {
  const start = klondike.deal(52, { draw: 3 });
  const moves = [
    ...Array(8).fill(move('stock', 'waste', 3)),
    ...['711', '531', '751', '671', '621', '512', '752', '352', '431'].map(([from, to, count]) =>
      move(`tableau-${from}`, `tableau-${to}`, Number(count)),
    ),
    move('waste', 'tableau-7'),
  ];
  const findings = review(start, moves);

  it('has that move marked, with a better one that keeps the game alive', () => {
    const mark = marksOf(findings).at(-1);
    expect(mark).toMatchObject({ move: 17, severity: 'blunder' });
    expect(mark.drop).toBeLessThanOrEqual(findings.at(-2).chance);
    expect(findings.at(-1).chance).toBeLessThan(0.05);
    expect(findings.at(-1).badLuck).toBeUndefined();
    const instead = replay(klondike, start, [...moves.slice(0, 17), ...mark.better]);
    expect(solve(instead).verdict).toBe('winnable');
  });

  it('is lost at the same move in hindsight', () => {
    expect(hindsightOf(start, moves)).toMatchObject({ outcome: 'thrown-away', move: 17 });
  });

  it('gets one chance for each position, in order', () => {
    const positions = findings.flatMap(({ first, last }) =>
      Array.from({ length: last - first + 1 }, (_, index) => first + index),
    );
    expect(positions).toEqual(Array.from({ length: 19 }, (_, index) => index));
  });

  it('is judged the same however the cards lie that were never turned', () => {
    const end = replay(klondike, start, moves);
    const hidden = Object.values(end.piles).flatMap((pile) => pile.filter(({ faceUp }) => !faceUp));
    const swap = (card) => hidden.at(hidden.findIndex(({ id }) => id === card.id) - 1);
    const piles = Object.entries(start.piles).map(([id, pile]) => [
      id,
      pile.map((card) => (hidden.some((other) => other.id === card.id) ? swap(card) : card)),
    ]);
    expect(hidden.length).toBeGreaterThan(10);
    expect(review({ ...start, piles: Object.fromEntries(piles) }, moves)).toEqual(findings);
  });

  it('blames a drop on luck if it comes from the card that a good move turns', () => {
    const before = replay(klondike, start, moves.slice(0, 16));
    const seen = before.piles.waste.map(({ id }) => id);
    const turned = before.piles['tableau-4'].at(-2);
    const hidden = Object.values(before.piles).flatMap((pile) =>
      pile.filter(({ faceUp }) => !faceUp),
    );
    const outcomes = hidden.map((other) => {
      const swap = (card) => (card === turned ? other : card === other ? turned : card);
      const piles = Object.entries(before.piles).map(([id, pile]) => [id, pile.map(swap)]);
      const found = review({ ...before, piles: Object.fromEntries(piles) }, [moves[16]], seen);
      expect(marksOf(found)).toEqual([]);
      return { fell: found[0].chance - found[1].chance, isBlamedOnLuck: luckOf(found).length > 0 };
    });
    outcomes.sort((one, other) => one.fell - other.fell);
    expect(outcomes[0].fell).toBeLessThan(0);
    expect([outcomes[0].isBlamedOnLuck, outcomes.at(-1).isBlamedOnLuck]).toEqual([false, true]);
  });
});

it.each([
  [1, { draw: 3 }],
  [2, { draw: 1 }],
  [3, { draw: 3, passes: 3 }],
])('finds no mistake in deal %i with %o as advise plays it', (deal, rules) => {
  const start = klondike.deal(deal, rules);
  const moves = [];
  let position = start;
  let seen = [];
  for (let advice; (advice = advise(position, { seen, maxNodes: 10_000 })).moves.length;) {
    for (const next of advice.moves) {
      position = replay(klondike, position, [next]);
      seen = updateSeen(seen, position);
      moves.push(next);
    }
  }
  expect(moves.length).toBeGreaterThan(20);
  expect(marksOf(review(start, moves))).toEqual([]);
});

it('names a move that the rules refuse', () => {
  expect(() => review(klondike.deal(1), [move('waste', 'tableau-1')])).toThrow(
    /moves\[0\] is refused/,
  );
});
