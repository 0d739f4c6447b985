import { describe, expect, test } from 'vitest';
import {
  acesUp,
  bakersGame,
  beleagueredCastle,
  blackHole,
  canfield,
  defineSolitaire,
  fortyThieves,
  freeCell,
  golf,
  laBelleLucie,
  scorpion,
  seahavenTowers,
  yukon,
  type PlainSolitaire,
  type Position,
} from '../index';
import { numberedDeck } from '../solitaire/numberedDeal';
import { replay, valueOf } from '../testing/randomPlay';
import { verdictOn } from '../testing/refusals';
import { idsOf, move, sketchPiles } from '../testing/sketch';
import { CATALOGUE, strictCanfield } from './testing/catalogue';

const times = (count: number, text: string) => Array(count).fill(text).join(' ');
const run = (suit: string) => 'K Q J 10 9 8 7 6 5 4 3 2 A '.replaceAll(' ', `${suit} `);

/** The size of each pile that is not empty, with any face-down cards after a slash. */
const shapeOf = ({ piles }: Position) =>
  Object.values(piles)
    .filter((pile) => pile.length)
    .map((pile) => [pile.length, pile.filter((card) => !card.faceUp).length || []].flat().join('/'))
    .join(' ');

/** Tries the top `count` cards of the first pile of a sketch on its second. */
function attempt(game: PlainSolitaire, sketch: Record<string, string>, count = 1) {
  const [from, to] = Object.keys(sketch);
  return verdictOn(game.play(sketchPiles(game, sketch), move(from!, to!, count)));
}

test.each(CATALOGUE)("$name passes the checks that a host's definition gets", (game) => {
  expect(defineSolitaire(game.table.definition).deal(24)).toEqual(game.deal(24));
});

describe('the deal', () => {
  test.each([
    [golf, `16/16 1 ${times(7, '5')}`],
    [canfield, '34/34 13/12 1 1 1 1 1'],
    [bakersGame, '7 7 7 7 6 6 6 6'],
    [seahavenTowers, `1 1 ${times(10, '5')}`],
    [beleagueredCastle, `1 1 1 1 ${times(8, '6')}`],
    [blackHole, `${times(17, '3')} 1`],
    [fortyThieves, `64/64 ${times(10, '4')}`],
    [scorpion, '3/3 7/3 7/3 7/3 7/3 7 7 7'],
    [acesUp, '48/48 1 1 1 1'],
    [laBelleLucie, `${times(17, '3')} 1`],
    [yukon, '1 6/1 7/2 8/3 9/4 10/5 11/6'],
  ])('of $0.name has its shape', (game, shape) => {
    expect(shapeOf(game.deal(24))).toBe(shape);
  });

  test.each([
    [golf, 'tableau', 7, ''],
    [canfield, 'tableau', 4, ''],
    [seahavenTowers, 'tableau', 10, ''],
    [beleagueredCastle, 'tableau', 8, 'AS AH AD AC'],
    [blackHole, 'fan', 17, 'AS'],
    [scorpion, 'tableau', 7, ''],
    [acesUp, 'tableau', 4, ''],
    [laBelleLucie, 'fan', 18, ''],
  ])('of $0.name goes row by row from the left', (game, kind, count, setAside) => {
    const { piles } = game.deal(24);
    const firstRow = Array.from({ length: count }, (_, at) => piles[`${kind}-${at + 1}`]![0]!);
    const deck = numberedDeck(24).filter(({ id }) => !setAside.includes(id));
    expect(idsOf(firstRow)).toBe(idsOf(deck.slice(0, count)));
  });

  test("of Baker's Game is FreeCell's", () => {
    expect(bakersGame.toLayout(bakersGame.deal(617))).toEqual(
      freeCell.toLayout(freeCell.deal(617)),
    );
  });
});

describe('a move', () => {
  const fullCells = { 'cell-1': '2C', 'cell-2': '3C', 'cell-3': '4C' };
  const filled = (from: number, to: number) =>
    Object.fromEntries(
      Array.from({ length: to - from + 1 }, (_, at) => [`tableau-${from + at}`, 'KD']),
    );

  test.each<[PlainSolitaire, Record<string, string>, string, number?]>([
    [golf, { 'tableau-1': 'QH', waste: 'KS' }, 'accepted'],
    [golf, { 'tableau-1': '8H', waste: '7S' }, 'accepted'],
    [golf, { 'tableau-1': 'AH', waste: 'KS' }, 'wrong-rank AH onto KS'],
    [golf, { 'tableau-1': 'KH', waste: 'AS' }, 'wrong-rank KH onto AS'],
    [golf, { 'tableau-1': '7H', 'tableau-2': '8S' }, 'closed-pile 7H'],
    [golf, { waste: '7H', 'tableau-2': '' }, 'stays-home 7H'],
    [blackHole, { 'fan-1': 'KH', hole: 'AS' }, 'accepted'],
    [blackHole, { 'fan-1': 'AH', hole: 'KS' }, 'accepted'],
    [blackHole, { 'fan-1': '3H', hole: 'AS' }, 'wrong-rank 3H onto AS'],
    [canfield, { 'tableau-1': 'KH QS', 'tableau-2': 'AS' }, 'accepted', 2],
    [canfield, { 'tableau-1': '2S AH KC', 'tableau-2': '2C' }, 'accepted', 2],
    [canfield, { reserve: 'KC', 'tableau-2': 'AS' }, 'wrong-colour KC onto AS'],
    [canfield, { reserve: 'AH', 'tableau-2': 'KS' }, 'wrong-rank AH onto KS'],
    [canfield, { waste: 'JH', 'tableau-1': 'QC', 'foundation-1': 'QS' }, 'accepted'],
    [
      strictCanfield,
      { waste: 'JH', 'tableau-1': 'QC', 'foundation-1': 'QS' },
      'on-base-rank JH onto QC',
    ],
    [strictCanfield, { waste: 'KH', 'tableau-1': 'AC', 'foundation-1': 'QS' }, 'accepted'],
    [canfield, { waste: '5H', 'tableau-2': '' }, 'accepted'],
    [canfield, { waste: 'AS', 'foundation-1': 'QS KS' }, 'accepted'],
    [canfield, { waste: 'QH', 'foundation-3': '', 'foundation-1': 'QS' }, 'accepted'],
    [
      canfield,
      { waste: 'AH', 'foundation-2': '', 'foundation-1': 'QS' },
      'out-of-order AH wanted QH',
    ],
    [canfield, { waste: 'KH', 'foundation-1': 'QS' }, 'wrong-foundation KH'],
    [canfield, { 'foundation-1': 'QS', 'tableau-1': 'KH' }, 'stays-home QS'],
    [bakersGame, { 'tableau-1': '7H', 'tableau-2': '8S' }, 'wrong-suit 7H onto 8S'],
    [
      bakersGame,
      { 'tableau-1': '7H 6H 5H 4H', 'tableau-2': '8H', ...fullCells, ...filled(3, 7) },
      'accepted',
      4,
    ],
    [seahavenTowers, { 'tableau-1': 'QH', 'tableau-2': '' }, 'king-only QH'],
    [seahavenTowers, { 'tableau-1': 'KH QH', 'tableau-2': '', ...fullCells }, 'accepted', 2],
    [
      seahavenTowers,
      { 'tableau-1': '7H 6H 5H', 'tableau-2': '8H', ...fullCells },
      'run-too-long 7H 6H 5H limit 2',
      3,
    ],
    [
      beleagueredCastle,
      { 'tableau-1': '7H 6S', 'tableau-2': '8C', ...filled(3, 7) },
      'accepted',
      2,
    ],
    [
      beleagueredCastle,
      { 'tableau-1': '7H 6S', 'tableau-8': '', ...filled(2, 7) },
      'run-too-long 7H 6S limit 1',
      2,
    ],
    [
      fortyThieves,
      { 'tableau-1': '7H 6H', 'tableau-2': '8H', ...filled(3, 10) },
      'run-too-long 7H 6H limit 1',
      2,
    ],
    [fortyThieves, { waste: 'AH', 'foundation-6': '' }, 'accepted'],
    [scorpion, { 'tableau-1': '7H KS 2C', 'tableau-2': '8H' }, 'accepted', 3],
    [scorpion, { 'tableau-1': 'QH', 'tableau-2': '' }, 'king-only QH'],
    [acesUp, { 'tableau-1': 'KH', discard: '', 'tableau-4': 'AH' }, 'accepted'],
    [acesUp, { 'tableau-1': 'AH', discard: '', 'tableau-4': 'KH' }, 'not-outranked AH'],
    [acesUp, { 'tableau-1': '9H 5H', discard: '', 'tableau-4': 'KH KS' }, 'not-outranked 5H'],
    [acesUp, { 'tableau-1': '5H', 'tableau-2': '6H' }, 'no-building 5H'],
    [acesUp, { 'tableau-1': '9S 5H', 'tableau-2': '' }, 'accepted'],
    [laBelleLucie, { 'fan-1': 'KH', 'fan-2': '' }, 'stays-empty KH'],
    [laBelleLucie, { 'fan-1': '7H 6H', 'fan-2': '8H' }, 'top-card-only 7H 6H', 2],
    [yukon, { 'tableau-1': '7H KS 2C', 'tableau-2': '8S' }, 'accepted', 3],
  ])('in $0.name, case %#: $2', (game, sketch, verdict, count = 1) => {
    expect(attempt(game, sketch, count)).toBe(verdict);
  });
});

describe('Canfield', () => {
  test('fills a space from the reserve within the move, and turns up the next card', () => {
    const dealt = canfield.deal(7);
    const { position, events } = valueOf(canfield.perform(dealt, move('tableau-1', 'tableau-3')));
    expect(idsOf(position.piles['tableau-1'])).toBe('7S');
    expect(events).toMatchObject([
      { type: 'moved', from: 'tableau-1' },
      { type: 'moved', from: 'reserve', to: 'tableau-1' },
      { type: 'uncovered', pile: 'reserve', turned: true },
    ]);
  });

  test('marks an empty foundation with the base rank', () => {
    expect(canfield.table.markOf(canfield.deal(7), 'foundation-2')).toEqual({ rank: 'Q' });
  });

  test('refuses a layout whose foundations start with different ranks', () => {
    const { stock, foundations, ...rest } = canfield.toLayout(canfield.deal(7));
    const stray = stock.find((id: string) => !id.startsWith('Q'));
    const layout = {
      ...rest,
      stock: stock.filter((id: string) => id !== stray),
      foundations: foundations.with(1, [stray]),
    };
    expect(canfield.fromLayout(layout)).toMatchObject({ error: { code: 'impossible-pile' } });
  });
});

test.each([
  [scorpion, 3],
  [acesUp, 4],
])('the stock of $0.name deals from the left, to empty columns too', (game, count) => {
  const start = sketchPiles(game, { stock: ['5C', '4C', '3C', '2C'].slice(-count).join(' ') });
  const { piles } = replay(game, start, [move('stock', 'tableau-1', count)]);
  expect([1, 2, 3].map((number) => idsOf(piles[`tableau-${number}`]))).toEqual(['2C', '3C', '4C']);
});

describe('the redeal of La Belle Lucie', () => {
  const redeal = move('stock', 'fan-1');

  test('deals in threes, in an order that saved games depend on', () => {
    const start = sketchPiles(laBelleLucie, { 'fan-3': '2S 3S 4S 5S', 'fan-9': '6S 7S 8S' });
    const { piles } = replay(laBelleLucie, start, [redeal]);
    expect([1, 2, 3, 4, 9].map((number) => idsOf(piles[`fan-${number}`]))).toEqual([
      '4S 7S 3S',
      '2S 8S 6S',
      '5S',
      '',
      '',
    ]);
  });

  test('is allowed twice', () => {
    const twice = replay(laBelleLucie, laBelleLucie.deal(7), [redeal, redeal]);
    expect(shapeOf(twice)).toBe(`${times(17, '3')} 1`);
    expect(verdictOn(laBelleLucie.play(twice, redeal))).toBe('no-redeals-left');
  });

  test('differs from deal to deal', () => {
    const firstFan = (deal: number) =>
      idsOf(replay(laBelleLucie, laBelleLucie.deal(deal), [redeal]).piles['fan-1']);
    expect(new Set([1, 2, 3, 4, 5].map(firstFan)).size).toBe(5);
  });
});

describe('the win', () => {
  const aces = { 'tableau-1': 'AS AH', 'tableau-2': 'AD', 'tableau-3': 'AC' };
  const runs = { 'tableau-1': run('S'), 'tableau-3': run('H'), 'tableau-4': run('D') };

  test.each<[PlainSolitaire, Record<string, string>, boolean]>([
    [golf, { stock: '2C', waste: '3C' }, true],
    [golf, { 'tableau-7': '2C' }, false],
    [acesUp, { ...aces, discard: '2C' }, true],
    [acesUp, { ...aces, stock: '2C' }, false],
    [scorpion, { ...runs, 'tableau-7': run('C') }, true],
    [scorpion, { ...runs, 'tableau-7': run('C').replace('AC', ''), 'tableau-6': 'AC' }, false],
  ])('of $0.name, case %#', (game, sketch, isWon) => {
    expect(game.isWon(sketchPiles(game, sketch))).toBe(isWon);
  });

  test.each([
    [golf, 35],
    [blackHole, 51],
    [acesUp, 48],
  ])('of $0.name takes $1 cards', (game, total) => {
    expect(game.table.progress(game.deal(7))).toEqual({ done: 0, total });
  });
});

test.each([
  [bakersGame, { 'foundation-1': 'AS 2S', 'tableau-1': '3S', 'tableau-2': '2H' }, 'tableau-1'],
  [
    beleagueredCastle,
    { 'foundation-1': 'AS 2S', 'tableau-1': '3S', 'tableau-2': '2H KD' },
    undefined,
  ],
  [
    beleagueredCastle,
    { 'foundation-1': 'AS 2S', 'tableau-1': '3S', 'tableau-2': '3H' },
    'tableau-1',
  ],
])('$0.name sends a card home unasked only if none could be built on it', (game, sketch, from) => {
  expect(game.table.nextSafe!(sketchPiles(game, sketch))?.from).toBe(from);
});
