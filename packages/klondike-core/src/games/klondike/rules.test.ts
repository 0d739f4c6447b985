import { describe, expect, it } from 'vitest';
import { klondikeWins } from '../../testing/knownAnswers';
import { replay } from '../../testing/randomPlay';
import { verdictOn } from '../../testing/refusals';
import { idsOf, move, sketchKlondike } from '../../testing/sketch';
import { klondike, type KlondikePosition } from './klondike';

const drawMove = klondike.table.draw;

it.each(klondikeWins())(
  'replays the known win of deal $deal, draw $draw',
  ({ deal, draw, moves }) => {
    const almost = replay(klondike, klondike.deal(deal, { draw }), moves.slice(0, -1));
    expect(klondike.isWon(almost)).toBe(false);
    expect(klondike.isWon(replay(klondike, almost, moves.slice(-1)))).toBe(true);
  },
);

const position = sketchKlondike({
  tableau: ['2C | 6S 5H 4S', '6D', '6C', '', 'KS QH', '5S', 'AD'],
  stock: '9C 9D',
  waste: '10C 5D',
  home: [0, 4],
  draw: 3,
});

it.each([
  ['tableau-1', 'tableau-3', 2, 'accepted'],
  ['tableau-5', 'tableau-4', 2, 'accepted'],
  ['waste', 'tableau-3', 1, 'accepted'],
  ['tableau-7', 'foundation-3', 1, 'accepted'],
  ['foundation-2', 'tableau-6', 1, 'accepted'],
  ['stock', 'waste', 2, 'accepted'],
  ['tableau-8', 'tableau-1', 1, 'unknown-pile'],
  ['tableau-1', '__proto__', 1, 'unknown-pile'],
  ['tableau-1', 'tableau-1', 1, 'same-pile'],
  ['tableau-4', 'tableau-1', 1, 'empty-pile'],
  ['tableau-1', 'tableau-3', 5, 'bad-count limit 4'],
  ['tableau-1', 'tableau-3', '2', 'bad-count limit 4'],
  ['stock', 'waste', 3, 'bad-count limit 2'],
  ['tableau-1', 'tableau-3', 4, 'face-down'],
  ['stock', 'tableau-3', 1, 'face-down'],
  ['waste', 'tableau-3', 2, 'top-card-only 10C 5D'],
  ['foundation-2', 'tableau-6', 2, 'top-card-only 3H 4H'],
  ['tableau-2', 'waste', 1, 'closed-pile 6D'],
  ['tableau-2', 'stock', 1, 'closed-pile 6D'],
  ['tableau-1', 'foundation-2', 2, 'one-at-a-time 5H 4S'],
  ['tableau-1', 'tableau-2', 1, 'wrong-rank 4S onto 6D'],
  ['tableau-1', 'tableau-2', 2, 'wrong-colour 5H 4S onto 6D'],
  ['tableau-7', 'foundation-1', 1, 'wrong-foundation AD'],
  ['tableau-6', 'foundation-1', 1, 'out-of-order 5S wanted AS'],
  ['tableau-5', 'tableau-4', 1, 'king-only QH'],
  ['waste', 'stock', 2, 'stock-not-empty'],
])('%s to %s with %j: %s', (from, to, count, expected) => {
  expect(verdictOn(klondike.play(position, move(from, to, count)))).toBe(expected);
});

it('turns a card over only when it is left uncovered', () => {
  const faces = (at: KlondikePosition) => at.piles['tableau-1'].map((card) => card.faceUp);
  const start = sketchKlondike({ tableau: ['2C 3C | 6S 5H', '6C', '7D'] });
  const partly = replay(klondike, start, [move('tableau-1', 'tableau-2')]);
  expect(faces(partly)).toEqual([false, false, true]);
  expect(faces(replay(klondike, partly, [move('tableau-1', 'tableau-3')]))).toEqual([false, true]);
});

describe('the stock', () => {
  const draw = (at: KlondikePosition) => replay(klondike, at, [drawMove(at)]);
  const start = sketchKlondike({ tableau: ['KS'], stock: '2C 3C 4C 5C', draw: 3 });

  it('turns three one by one, then what is left, and comes back face down as it was', () => {
    expect(idsOf(draw(start).piles.waste)).toBe('5C 4C 3C');
    const drawn = draw(draw(start));
    expect(idsOf(drawn.piles.waste)).toBe('5C 4C 3C 2C');
    expect(drawn.piles.waste.every((card) => card.faceUp)).toBe(true);
    expect(verdictOn(klondike.play(drawn, move('stock', 'waste')))).toBe('empty-pile');
    expect(drawMove(drawn)).toEqual(move('waste', 'stock', 4));
    expect(draw(drawn)).toEqual(start);
  });

  it('has nothing to draw once the waste is empty too', () => {
    const spent = sketchKlondike({ tableau: ['KS'] });
    expect(verdictOn(klondike.play(spent, drawMove(spent)))).toBe('nothing-to-draw');
  });
});
