import { describe, expect, it } from 'vitest';
import { UndoStack } from '../../history/undoStack';
import { klondikeWins } from '../../testing/knownAnswers';
import { replay } from '../../testing/randomPlay';
import { verdictOn } from '../../testing/refusals';
import { move, sketchKlondike } from '../../testing/sketch';
import { klondike, type KlondikePosition } from './klondike';

const draw = (at: KlondikePosition) => replay(klondike, at, [klondike.table.draw(at)]);

it.each([
  [{}, { draw: 1 }],
  [{ draw: 3, scoring: 'none', passes: 'unlimited' }, { draw: 3 }],
  [{ passes: '2' }, { draw: 1, scoring: 'none', passes: 2 }],
  [{ scoring: 'standard' }, { draw: 1, scoring: 'standard', passes: 'unlimited' }],
  [{ scoring: 'vegas' }, { draw: 1, scoring: 'vegas', passes: 1 }],
  [
    { scoring: 'vegas', draw: 3 },
    { draw: 3, scoring: 'vegas', passes: 3 },
  ],
  [
    { scoring: 'vegas', passes: 'unlimited' },
    { draw: 1, scoring: 'vegas', passes: 'unlimited' },
  ],
])('reads the options %j', (given, options) => {
  expect(klondike.deal(1, given).options).toStrictEqual(options);
  expect(klondike.readOptions(options)).toStrictEqual(options);
});

it('leaves an unscored, unlimited position with its three fields', () => {
  expect(Object.keys(draw(klondike.deal(1)))).toEqual(['game', 'options', 'piles']);
});

it('starts at 0, or at −52 in Vegas', () => {
  expect(['standard', 'vegas'].map((scoring) => klondike.deal(24, { scoring }).score)).toEqual([
    0, -52,
  ]);
});

describe.each([
  ['to a foundation', move('tableau-1', 'foundation-1'), 10, 5],
  ['from the waste to a foundation', move('waste', 'foundation-2'), 10, 5],
  ['off a foundation', move('foundation-2', 'tableau-2'), -15, -5],
  ['from the waste to a column', move('waste', 'tableau-3'), 5, 0],
  ['that uncovers a card', move('tableau-4', 'tableau-3'), 5, 0],
  ['home that uncovers a card', move('tableau-5', 'foundation-4'), 15, 5],
  ['between columns', move('tableau-2', 'tableau-6'), 0, 0],
  ['from the stock', move('stock', 'waste'), 0, 0],
])('a move %s', (_, made, standard, vegas) => {
  it.each([
    ['standard', standard],
    ['vegas', vegas],
  ])('scores in %s, and undo restores the score', (scoring, points) => {
    const tableau = ['AS', '5D 4S', '5C', '9C | 4D', '8C | AC', '5H', 'KS'];
    const start = {
      ...sketchKlondike({ tableau, waste: '4H', stock: '9S', home: [0, 3], scoring }),
      score: 100,
    };
    const stack = UndoStack.push(UndoStack.start(start), made, replay(klondike, start, [made]));
    expect(UndoStack.position(stack).score).toBe(100 + points);
    expect(UndoStack.position(UndoStack.undo(stack)).score).toBe(100);
  });
});

it.each([
  [{ scoring: 'standard', draw: 1 }, [150, 50, 0, 0]],
  [{ scoring: 'standard', draw: 3 }, [250, 250, 230, 210]],
  [{ scoring: 'vegas', passes: 'unlimited' }, [250, 250, 250, 250]],
])('charges for turning the waste over with %j, down to the floor', (options, scores) => {
  let position = { ...sketchKlondike({ tableau: ['KS'], stock: '2C', ...options }), score: 250 };
  expect(scores.map(() => (position = draw(draw(position))).score)).toEqual(scores);
});

it('pays 208 for a whole game of Vegas', () => {
  const [{ deal, draw, moves }] = klondikeWins();
  const played = klondike.replay(deal, { draw, scoring: 'vegas', passes: 'unlimited' }, moves);
  expect(played.value.score).toBe(208);
});

it.each([1, 2, 3])('allows %i passes and no more', (passes) => {
  let position = draw(sketchKlondike({ tableau: ['KS'], stock: '2C', passes }));
  for (let left = passes - 1; left > 0; left--) {
    expect(klondike.table.redealsLeft(position)).toBe(left);
    position = draw(draw(position));
  }
  expect(klondike.table.redealsLeft(position)).toBe(0);
  expect(verdictOn(klondike.play(position, move('waste', 'stock')))).toBe(
    `no-passes-left limit ${passes}`,
  );
});
