import { describe, expect, test } from 'vitest';
import { beleagueredCastle } from '../games/catalogue/beleagueredCastle';
import { laBelleLucie } from '../games/catalogue/laBelleLucie';
import { convergence } from '../games/convergence/convergence';
import { klondike } from '../games/klondike/klondike';
import { pyramid } from '../games/pyramid/pyramid';
import { spider } from '../games/spider/spider';
import type { SolitaireGame } from '../solitaire/game';
import type { Position } from '../solitaire/types';
import { valueOf } from '../testing/randomPlay';
import { longestConvergenceColumn, longestKlondikeColumn } from '../testing/situations';
import { sketchKlondike, sketchPiles } from '../testing/sketch';
import { expectSoundLayouts } from '../testing/soundLayout';
import { longSpiderColumn } from '../testing/spiderLayouts';
import { findPile, pileBeneath } from './hitTest';
import { computeLayout } from './layout';
import { hitTest, layOut } from './publicLayout';
import { spritesOf } from './sprites';

test.each<[string, SolitaireGame, object, object?]>([
  ['Klondike', klondike, longestKlondikeColumn, { draw: 3 }],
  ['Convergence', convergence, longestConvergenceColumn, { freeCells: 7 }],
  ['Spider', spider, longSpiderColumn],
])('the longest column of %s fits and shows every rank', (_, game, layout, options = undefined) => {
  expectSoundLayouts(game, [valueOf(game.fromLayout(layout, options))]);
});

describe('a column', () => {
  const measure = (run: string) => {
    const position = sketchKlondike({
      tableau: [`2C 3C 4C | ${run}`, '| KD'],
      stock:
        'AC 5C 6C 7C 8C 9C 10C JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD AH 3H 5H 7H 9H JH',
    });
    const layout = computeLayout(klondike, position, { width: 1000, height: 730 }, 'right');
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
    computeLayout(klondike, position, { width: 1000, height: 730 }, 'right').card;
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
    const layout = computeLayout(klondike, position, { width: 800, height: 2000 }, hand);
    const xs = findPile(layout, 'waste')!.cards.map(({ x }) => x);
    expect(xs.map((x) => x - xs[0]!)).toEqual([0, 0, 33, 66]);
  });
});

test('the left hand mirrors the top row and keeps the columns in order', () => {
  const { piles } = computeLayout(klondike, klondike.deal(1), { width: 800, height: 600 }, 'left');
  expect(piles.map(({ pile }) => pile.replace(/(.)\w+-/, '$1')).join(' ')).toBe(
    'f4 f3 f2 f1 waste stock t1 t2 t3 t4 t5 t6 t7',
  );
});

test('a drop goes to the largest overlap, and a whole column is a target', () => {
  const layout = computeLayout(klondike, klondike.deal(1), { width: 800, height: 900 }, 'right');
  const [first, second] = ['tableau-1', 'tableau-2'].map((id) => findPile(layout, id)!.slot.x);
  const between = (first! + second!) / 2;
  expect(pileBeneath(layout, { x: between - 2, y: 750 })).toBe('tableau-1');
  expect(pileBeneath(layout, { x: between + 2, y: 750 })).toBe('tableau-2');
  expect(pileBeneath(layout, { x: -200, y: 750 })).toBeUndefined();
});

const DESKTOP = { width: 1044, height: 762 };

test('Convergence spends one row on slots beside a desktop panel', () => {
  const { card, piles } = layOut(convergence, convergence.deal(1), DESKTOP);
  expect(card.width).toBeGreaterThanOrEqual(100);
  expect(piles.find(({ role }) => role === 'column')!.slot.y).toBeLessThan(card.height * 1.6);
});

test("Spider's stock shows a packet for each deal that is left", () => {
  const packets = (position: Position) =>
    new Set(
      findPile(computeLayout(spider, position, DESKTOP, 'right'), 'stock')!.cards.map(({ x }) => x),
    );
  const dealt = spider.deal(1);
  expect(packets(dealt).size).toBe(5);
  expect(packets(valueOf(spider.play(dealt, spider.table.draw!(dealt)))).size).toBe(4);
});

test('a long column of Spider moves the top row aside on a phone that lies on its side', () => {
  const size = { width: 422, height: 295 };
  const long = valueOf(spider.fromLayout(longSpiderColumn));
  expect(layOut(spider, spider.deal(1), size).card.width).toBe(38);
  expect(layOut(spider, long, size).card.width).toBe(33);
});

describe('overlapping places', () => {
  const start = pyramid.deal(24);
  const cleared = { ...start, piles: { ...start.piles, 'pyramid-22': [] } };
  const layout = computeLayout(pyramid, cleared, DESKTOP, 'right');
  const corner = (pile: string) => findPile(layout, pile)!.slot;

  test('a point belongs to the card on top, and to nothing where a card has gone', () => {
    const { x, y, width, height } = corner('pyramid-22');
    const shared = { x: x + width - 2, y: y + 2 };
    expect(hitTest(layOut(pyramid, start, DESKTOP), shared)).toEqual({
      pile: 'pyramid-22',
      count: 1,
    });
    expect(hitTest(layout, shared)).toEqual({ pile: 'pyramid-16', count: 1 });
    expect(hitTest(layout, { x: x + 2, y: y + height - 2 })).toBeUndefined();
  });

  test('a drop goes to a free card rather than to one that it covers', () => {
    expect(pileBeneath(layout, corner('pyramid-16'))).toBe('pyramid-23');
    expect(pileBeneath(layout, corner('pyramid-1'))).toBe('pyramid-1');
  });

  test('a card that comes back to its place stays beneath the cards that overlap it', () => {
    const draw = (position: Position) => ({ game: pyramid, position, start, layout });
    const { 'pyramid-1': apex, ...others } = start.piles;
    const without = { ...start, piles: { ...others, discard: apex! } };
    const sprites = spritesOf(draw(start), spritesOf(draw(without)));
    const zOf = (pile: string) => sprites.find((sprite) => sprite.pile === pile)!.z;
    expect(zOf('pyramid-1')).toBeLessThan(zOf('pyramid-2'));
    expect(zOf('pyramid-2')).toBeLessThan(zOf('pyramid-4'));
  });
});

describe('layOut and hitTest', () => {
  const position = klondike.deal(24);
  const size = { width: 800, height: 600 };
  const table = layOut(klondike, position, size);

  test('find the cards that a drag would take, also after a trip through JSON', () => {
    const { cards, slot } = table.piles.find(({ pile }) => pile === 'tableau-3')!;
    const copy = JSON.parse(JSON.stringify(table));
    expect(cards.map(({ x, y }) => hitTest(copy, { x: x + 1, y: y + 1 })?.count)).toEqual([
      3, 2, 1,
    ]);
    expect(hitTest(table, { x: slot.x, y: 599 })).toEqual({ pile: 'tableau-3', count: 0 });
    expect(hitTest(table, { x: 0, y: 0 })).toBeUndefined();
    expect(layOut(klondike, position, size, { hand: 'left' }).piles[0]!.pile).toBe('foundation-4');
  });

  test.each([
    [() => layOut('klondike' as never, position, size), 'game must be a game'],
    [() => layOut(spider, position as never, size), 'position.game must be "spider"'],
    [() => layOut(klondike, null as never, size), 'position.game must be "klondike"'],
    [() => layOut(klondike, { ...position, piles: {} }, size), 'position.piles.stock must be'],
    [() => layOut(klondike, position, { width: NaN, height: 1 }), 'size.width must be'],
    [() => layOut(klondike, position, { width: 1, height: Infinity }), 'size.height must be'],
    [() => layOut(klondike, position, size, 'left' as never), 'options must be an object'],
    [() => layOut(klondike, position, size, { hand: 'up' as never }), 'hand must be "right" or'],
    [() => hitTest(undefined as never, { x: 0, y: 0 }), 'table.piles must be'],
    [() => hitTest(table, { clientX: 1 } as never), 'point.x must be a number'],
  ])('name a bad argument: %#', (call, message) => expect(call).toThrow(message));
});

describe('columns in several rows', () => {
  const phone = { width: 320, height: 450 };
  const longFan = '2H 3H KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S';
  const topOf = (fan: string, pile: string) => {
    const position = sketchPiles(laBelleLucie, { 'fan-1': fan });
    const layout = computeLayout(laBelleLucie, position, phone, 'right');
    return findPile(layout, pile)!.slot.y;
  };

  test('stay where they are until a column outgrows its row', () => {
    expect(topOf('2H 3H KS QS', 'fan-12')).toBe(topOf('2H', 'fan-12'));
    expect(topOf(longFan, 'fan-12')).toBeGreaterThan(topOf('2H', 'fan-12'));
  });

  test('show every rank of the longest fans', () => {
    const other = longFan.replaceAll('H', 'D').replaceAll('S', 'C');
    const position = sketchPiles(laBelleLucie, { 'fan-1': longFan, 'fan-18': other });
    expectSoundLayouts(laBelleLucie, [position]);
  });
});

describe('a sideways fan', () => {
  const row = '2H 3H 4H 5H 6H KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S';
  const position = sketchPiles(beleagueredCastle, { 'tableau-1': row });
  const directionAt = (width: number, height: number) => {
    const { piles } = layOut(beleagueredCastle, position, { width, height });
    const [first, second] = piles.find(({ pile }) => pile === 'tableau-1')!.cards;
    return second!.x > first!.x ? 'sideways' : 'down';
  };

  test('is used only where the cards are of full size', () => {
    expect(directionAt(1040, 760)).toBe('sideways');
    expect(directionAt(320, 450)).toBe('down');
    expect(directionAt(420, 300)).toBe('down');
  });

  test('shows every rank of the longest row', () => {
    expectSoundLayouts(beleagueredCastle, [position]);
  });

  test('keeps its shape in the hand', () => {
    const layout = computeLayout(
      beleagueredCastle,
      position,
      { width: 1040, height: 760 },
      'right',
    );
    const held = { pile: 'tableau-1', count: 2 };
    const carried = { held, cursor: held, dragFrom: { x: 500, y: 300 } };
    const input = { game: beleagueredCastle, position, start: position, layout, carried };
    const { cards } = findPile(layout, 'tableau-1')!;
    expect(spritesOf(input).slice(-2)).toMatchObject([
      { x: 500, y: 300 },
      { x: 500 + cards[1]!.x - cards[0]!.x, y: 300 },
    ]);
  });
});
