import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from './cards/random';
import { convergence } from './games/convergence/convergence';
import { isStuck } from './games/klondike/advice/stuck';
import { klondike } from './games/klondike/klondike';
import { advise, solve, updateSeen } from './solve';
import { deepFreeze } from './testing/deepFreeze';
import { replay, seeded } from './testing/randomPlay';
import { move, sketchKlondike } from './testing/sketch';

const RULES = [{ draw: 1 }, { draw: 3 }, { draw: 1, passes: 1 }, { draw: 3, passes: 3 }];
const allIds = (position) =>
  Object.values(position.piles).flatMap((pile) => pile.map(({ id }) => id));
const stockIds = (position) => position.piles.stock.map(({ id }) => id);

/** The position with its unknown cards shuffled among their places. */
function shuffleUnknown(position, seen, seed) {
  const random = createRandom(seed);
  const isUnknown = (card) => !card.faceUp && !seen.includes(card.id);
  const unknown = Object.values(position.piles).flat().filter(isUnknown);
  const take = () => unknown.splice(Math.floor(random() * unknown.length), 1)[0];
  const piles = Object.entries(position.piles).map(([id, pile]) => [
    id,
    pile.map((card) => (isUnknown(card) ? take() : card)),
  ]);
  return { ...position, piles: Object.fromEntries(piles) };
}

/** Follows the advice to its end, and checks that only the last move of each shows a new card. */
function follow(start, { seen = [], maxNodes = 200, oneAtATime = false } = {}) {
  const met = new Set();
  let position = start;
  seen = updateSeen(seen, start);
  for (;;) {
    const key = JSON.stringify([klondike.toLayout(position), seen.length]);
    if (met.has(key)) expect.unreachable('The advice went round in a circle');
    met.add(key);
    const { moves, chance } = advise(position, { seen, maxNodes });
    expect(chance >= 0 && chance <= 1).toBe(true);
    if (!moves.length) return { position, seen, chance };
    const known = seen.length;
    for (const next of oneAtATime ? moves.slice(0, 1) : moves) {
      expect(seen.length).toBe(known);
      position = replay(klondike, position, [next]);
      seen = updateSeen(seen, position);
    }
  }
}

describe('advise', () => {
  it('gives the same answer however the unseen cards lie', () => {
    fc.assert(
      fc.property(
        fc.noBias(fc.integer({ min: 1, max: 1e6 })),
        fc.constantFrom(...RULES),
        fc.nat(60),
        (deal, rules, length) => {
          const random = createRandom(deal);
          let position = klondike.deal(deal, rules);
          // Some players know the stock, or part of the tableau, from before an undo.
          let seen = [[], stockIds(position), allIds(position).filter(() => random() < 0.5)][
            deal % 3
          ];
          for (let made = 0; made < length; made++) {
            const moves = klondike.legalMoves(position);
            if (moves.length)
              position = replay(klondike, position, [moves[Math.floor(random() * moves.length)]]);
            seen = updateSeen(seen, position);
          }
          const options = { seen, maxNodes: 1500 };
          expect(advise(shuffleUnknown(position, seen, deal), options)).toEqual(
            advise(deepFreeze(position), options),
          );
        },
      ),
      seeded(60),
    );
  });

  it.each(RULES)('ends in a win or where no useful move is left, with %o', (rules) => {
    for (let deal = 1; deal <= 4; deal++) {
      const { position, chance } = follow(klondike.deal(deal, rules), { oneAtATime: deal === 4 });
      expect(chance).toBe(Number(klondike.isWon(position)));
      if (!chance) expect(solve(position).verdict).toBe('unwinnable');
    }
  });

  it.each([1, 3])('wins a winnable deal in draw %i if every card is known', (draw) => {
    const start = klondike.deal(klondike.dailyDeal('2026-12-27'), { draw });
    const seen = allIds(start);
    expect(advise(start, { seen }).chance).toBe(1);
    expect(klondike.isWon(follow(start, { seen, maxNodes: 50_000 }).position)).toBe(true);
  });

  it('looks through an unseen stock before it commits, one new card at a time', () => {
    const position = sketchKlondike({ tableau: ['2C | 8D', '9S', '4H'], stock: '5C 7H JD' });
    expect(advise(position, { maxNodes: 500 }).moves).toEqual([move('stock', 'waste')]);
    expect(advise(position, { seen: ['JD'], maxNodes: 500 }).moves).toHaveLength(2);
    expect(advise(position, { seen: stockIds(position), maxNodes: 500 }).moves).toEqual([
      move('tableau-1', 'tableau-2'),
    ]);
  });

  it('sends an ace home without looking first', () => {
    const position = sketchKlondike({ tableau: ['2C | AD', '4H'], stock: '5C 7H' });
    expect(advise(position, { maxNodes: 0 }).moves).toEqual([move('tableau-1', 'foundation-3')]);
  });

  it('does not say that a stock is useless before the player has seen it', () => {
    const position = sketchKlondike({ tableau: ['9S', '4H'], stock: '2D 7C' });
    expect(isStuck(position)).toBe(true);
    expect(advise(position, { maxNodes: 500 }).moves).toEqual([move('stock', 'waste')]);
    expect(advise(position, { seen: ['2D', '7C'] })).toEqual({ moves: [], chance: 0 });
  });

  it('ends at each draw when passes are limited, and never asks for one pass too many', () => {
    const sketch = { tableau: ['9S', '4H'], waste: '8H 2D' };
    const options = { maxNodes: 500 };
    expect(advise(sketchKlondike({ ...sketch, passes: 1 }), options).moves).toEqual([]);
    expect(advise(sketchKlondike({ ...sketch, passes: 2 }), options).moves).toEqual([
      move('waste', 'stock', 2),
    ]);
    expect(advise(sketchKlondike(sketch), options).moves).toHaveLength(3);
  });

  it('stops when it is told to, and still has a move', () => {
    const position = klondike.deal(24, { draw: 3 });
    let asked = 0;
    const { moves } = advise(position, {
      seen: stockIds(position),
      shouldStop: () => ++asked >= 3,
    });
    expect([asked, moves.length > 0]).toEqual([3, true]);
  });

  const dealt = klondike.deal(1);
  it.each([
    [null, {}, /position must be a position from deal/],
    [klondike.play(dealt, move('stock', 'waste')), {}, /is a Result/],
    [convergence.deal(1), {}, /position.game must be "klondike"/],
    [{ ...dealt, piles: { ...dealt.piles, stock: [] } }, {}, /52/],
    [{ ...dealt, options: { draw: 2 } }, {}, /draw must be/],
    [dealt, null, /options must be an object/],
    [dealt, { seen: 'AS' }, /seen must be a list of card ids/],
    [dealt, { seen: ['AS', 'ZZ'] }, /seen\[1\] must be the id of a card/],
    [dealt, { maxNodes: -1 }, /maxNodes must be a whole number/],
    [dealt, { shouldStop: 100 }, /shouldStop must be a function/],
  ])('names what is wrong with its input (%#)', (position, options, message) => {
    expect(() => advise(position, options)).toThrow(message);
  });
});

it.each([
  [undefined, klondike.deal(1), /^seen must be a list of card ids/],
  ['AS', klondike.deal(1), /^seen must be a list of card ids/],
  [[], null, /^position must be a position from deal/],
  [[], klondike.play(klondike.deal(1), move('stock', 'waste')), /is a Result/],
])('updateSeen names what is wrong with its input (%#)', (seen, position, message) => {
  expect(() => updateSeen(seen, position)).toThrow(message);
});
