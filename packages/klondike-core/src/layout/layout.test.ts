import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { convergence } from '../convergence/convergence';
import { convergenceTable } from '../convergence/table';
import { klondike } from '../klondike/klondike';
import { klondikeTable } from '../klondike/table';
import type { TableGame } from '../solitaire/tableGame';
import type { Position } from '../solitaire/types';
import { convergenceGames, klondikeGames, seeded, valueOf } from '../testing/randomPlay';
import { longestConvergenceColumn, longestKlondikeColumn } from '../testing/situations';
import { sketchKlondike } from '../testing/sketch';
import type { Hand } from './arrange';
import { overlap, type Size } from './geometry';
import { findPile, pileBeneath, spotAt } from './hitTest';
import { layOut } from './layout';

// The chrome can leave the felt a little less than the table's 320 px.
const sizes = fc.record({
  width: fc.oneof(fc.integer({ min: 266, max: 900 }), fc.integer({ min: 320, max: 3840 })),
  height: fc.oneof(fc.integer({ min: 234, max: 700 }), fc.integer({ min: 320, max: 2160 })),
});
const hands = fc.constantFrom<Hand>('right', 'left');

function expectSound(game: TableGame, position: Position, size: Size, hand: Hand) {
  const layout = layOut(game, position, size, hand);
  const { width, height } = layout.card;
  // The strip at the top of a face that holds its rank and suit.
  const index = height * (width < 76 ? 0.235 : 0.19);
  const faults: string[] = [];
  for (const { pile, cards, slot, area, role } of layout.piles) {
    for (const { x, y } of [slot, ...cards]) {
      if (!(x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height)) {
        faults.push(`${pile} is outside`);
      }
    }
    if (layout.piles.some((other) => other.pile !== pile && overlap(other.area, area) > 0)) {
      faults.push(`${pile} overlaps`);
    }
    for (const [at, card] of position.piles[pile]!.entries()) {
      if (role !== 'column' || !card.faceUp) continue;
      const foot = { x: slot.x + 1, y: cards[at]!.y + index - 0.01 };
      if (spotAt(layout, foot)?.count !== cards.length - at) faults.push(`${card.id} is covered`);
    }
  }
  expect(faults).toEqual([]);
  expect(layout.piles.flatMap(({ cards }) => cards)).toHaveLength(52);
}

describe('every card is inside the table and no rank in a column is covered', () => {
  const longest = {
    klondike: valueOf(klondike.fromLayout(longestKlondikeColumn)),
    convergence: valueOf(convergence.fromLayout(longestConvergenceColumn, { freeCells: 7 })),
  };
  test.each([
    ['Klondike', klondikeTable, klondikeGames(120), longest.klondike],
    ['Convergence', convergenceTable, convergenceGames(40), longest.convergence],
  ] as const)('%s', (_, game, games, longColumn) => {
    const played: fc.Arbitrary<{ last: Position }> = games;
    fc.assert(
      fc.property(played, fc.array(sizes, { minLength: 10 }), hands, ({ last }, all, hand) => {
        for (const size of [...all, { width: 320, height: 320 }, { width: 3840, height: 2160 }]) {
          expectSound(game, last, size, hand);
          expectSound(game, longColumn, size, hand);
        }
      }),
      seeded(40),
    );
  });
});

describe('a column', () => {
  const measure = (run: string) => {
    const position = sketchKlondike({
      tableau: [`2C 3C 4C | ${run}`, '| KD'],
      stock:
        'AC 5C 6C 7C 8C 9C 10C JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD AH 3H 5H 7H 9H JH',
    });
    const layout = layOut(klondikeTable, position, { width: 1000, height: 730 }, 'right');
    const ys = findPile(layout, 'tableau-1')!.cards.map(({ y }) => y);
    return { width: layout.card.width, down: ys[1]! - ys[0]!, up: ys[4]! - ys[3]! };
  };

  test('tightens its face-down cards, then its face-up ones, and only then do cards shrink', () => {
    expect(measure('KS QH')).toEqual({ width: 130, down: 19, up: 53 });
    expect(measure('KS QH JS 10H 9S 8H')).toEqual({ width: 130, down: 17, up: 53 });
    expect(measure('KS QH JS 10H 9S 8H 7S 6H')).toEqual({ width: 130, down: 11, up: 40 });
    expect(measure('KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S').width).toBeLessThan(130);
  });
});

test('cards keep their size however many lie on the waste', () => {
  const cardAt = (position: Position) =>
    layOut(klondikeTable, position, { width: 1000, height: 730 }, 'right').card;
  const dealt = klondike.deal(1);
  let drawn = dealt;
  for (let draws = 0; draws < 24; draws++) {
    drawn = valueOf(klondike.play(drawn, { from: 'stock', to: 'waste', count: 1 }));
  }
  expect(cardAt(drawn)).toEqual(cardAt(dealt));
});

describe('the waste in draw three', () => {
  const position = sketchKlondike({ tableau: ['| KD'], waste: '2C 3C 4C 5C', draw: 3 });

  test.each(['right', 'left'] as const)('fans its top three rightwards for the %s hand', (hand) => {
    const layout = layOut(klondikeTable, position, { width: 800, height: 2000 }, hand);
    const xs = findPile(layout, 'waste')!.cards.map(({ x }) => x);
    expect(xs.map((x) => x - xs[0]!)).toEqual([0, 0, 33, 66]);
  });
});

test('the left hand mirrors the top row and keeps the columns in order', () => {
  const { piles } = layOut(klondikeTable, klondike.deal(1), { width: 800, height: 600 }, 'left');
  expect(piles.map(({ pile }) => pile.replace(/(.)\w+-/, '$1')).join(' ')).toBe(
    'f4 f3 f2 f1 waste stock t1 t2 t3 t4 t5 t6 t7',
  );
});

test('a drop goes to the largest overlap, and a whole column is a target', () => {
  const layout = layOut(klondikeTable, klondike.deal(1), { width: 800, height: 900 }, 'right');
  const [first, second] = ['tableau-1', 'tableau-2'].map((id) => findPile(layout, id)!.slot.x);
  const between = (first! + second!) / 2;
  expect(pileBeneath(layout, { x: between - 2, y: 750 })).toBe('tableau-1');
  expect(pileBeneath(layout, { x: between + 2, y: 750 })).toBe('tableau-2');
  expect(pileBeneath(layout, { x: -200, y: 750 })).toBeUndefined();
});
