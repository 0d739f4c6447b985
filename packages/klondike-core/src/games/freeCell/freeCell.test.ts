import { expect, it } from 'vitest';
import { replay, valueOf } from '../../testing/randomPlay';
import { verdictOn } from '../../testing/refusals';
import { idsOf, move, sketchConvergence } from '../../testing/sketch';
import { freeCell } from './freeCell';

function sketch(tableau: string[], cells = '', home: number[] = []) {
  const { piles } = sketchConvergence({ tableau, cells, up: home });
  const lists = (kind: string, count: number) =>
    Array.from({ length: count }, (_, index) => piles[`${kind}-${index + 1}`].map(({ id }) => id));
  const layout = {
    tableau: lists('tableau', 8),
    cells: lists('cell', 4).flat(),
    foundations: lists('up', 4),
  };
  return valueOf(freeCell.fromLayout(layout));
}

const position = sketch(
  ['2C 9S 8H 7C 6D 5S', '10H', '10C', '9C', '', '7S', 'AD', 'KC'],
  '2H 4C 4D',
  [0, 1],
);

it.each([
  ['cell-1', 'foundation-2', 1, 'accepted'],
  ['cell-2', 'tableau-5', 1, 'accepted'],
  ['tableau-1', 'cell-4', 1, 'accepted'],
  ['tableau-1', 'tableau-4', 4, 'accepted'],
  ['tableau-1', 'tableau-5', 2, 'accepted'],
  ['tableau-1', 'tableau-5', 3, 'run-too-long 7C 6D 5S limit 2'],
  ['tableau-1', 'tableau-2', 5, 'run-too-long 9S 8H 7C 6D 5S limit 4'],
  ['tableau-1', 'tableau-2', 6, 'not-a-run 2C 9S 8H 7C 6D 5S'],
  ['tableau-4', 'tableau-3', 1, 'wrong-colour 9C onto 10C'],
  ['tableau-1', 'cell-1', 1, 'cell-taken 5S onto 2H'],
  ['tableau-1', 'cell-4', 2, 'one-at-a-time 6D 5S'],
  ['foundation-2', 'cell-4', 1, 'stays-home AH'],
  ['cell-2', 'foundation-4', 1, 'out-of-order 4C wanted AC'],
])('%s to %s with %j: %s', (from, to, count, expected) => {
  expect(verdictOn(freeCell.play(position, move(from, to, count)))).toBe(expected);
});

it('has one to four cells, and four by default', () => {
  const cells = (options?) =>
    Object.keys(freeCell.deal(617, options).piles).filter((id) => /cell/.test(id));
  expect([cells(), cells({ freeCells: '1' })]).toEqual([
    ['cell-1', 'cell-2', 'cell-3', 'cell-4'],
    ['cell-1'],
  ]);
  expect(() => cells({ freeCells: 5 })).toThrow('freeCells must be 4, 3, 2 or 1, but is 5');
});

it('makes only the move that it is given', () => {
  const after = replay(freeCell, position, [move('tableau-1', 'cell-4')]);
  expect(idsOf(after.piles['tableau-7'])).toBe('AD');
});

it.each([
  ['an ace', 'AS', [], true],
  ['a two', '2S', [1], true],
  ['a three while a red two is out', '3S', [2, 2, 1], false],
  ['a three once both red twos are home', '3S', [2, 2, 2], true],
])('judges whether %s is safe', (_, card, home, isSafe) => {
  const next = freeCell.table.nextSafe(sketch([card, 'KC'], '', home));
  expect(next).toEqual(isSafe ? move('tableau-1', 'foundation-1') : undefined);
});
