import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainSearch } from '../../testing/plainSearch';
import { seeded } from '../../testing/randomPlay';
import { move, sketchConvergence } from '../../testing/sketch';
import { playHome, sentTo } from '../../testing/tableMoves';
import { convergence, isFoundation, type ConvergencePosition } from './convergence';

const { table } = convergence;

describe('a tap', () => {
  const position = sketchConvergence({
    tableau: ['2C KS QS JS', '7H', '9D 8D 7D', '5S 4S', '9C'],
    cells: 'AC',
    up: [0, 6, 6],
    down: [0, 6, 4],
  });

  it.each([
    ['sends a card up', 'cell-1', 1, move('cell-1', 'up-4')],
    ['sends a tie up', 'tableau-2', 1, move('tableau-2', 'up-2')],
    ['on the top of a wanted run swallows it all', 'tableau-1', 1, move('tableau-1', 'down-1', 3)],
    ['on the foot of a wanted run swallows it all', 'tableau-1', 3, move('tableau-1', 'down-1', 3)],
    [
      'on a card of a wanted run that can go up sends it up',
      'tableau-3',
      1,
      move('tableau-3', 'up-3'),
    ],
    ['deeper in that run swallows it', 'tableau-3', 2, move('tableau-3', 'down-3', 3)],
    ['beneath a wanted run does nothing', 'tableau-1', 4, undefined],
    ['on any other card lifts it', 'tableau-4', 1, undefined],
    ['on a foundation does nothing', 'down-2', 1, undefined],
    ['on an empty pile does nothing', 'cell-2', 0, undefined],
  ])('%s', (_, pile, count, expected) =>
    expect(table.tap(position, pile, count)).toEqual(expected),
  );
});

describe('sending', () => {
  const position = sketchConvergence({ tableau: ['', '2C 8H', '9H', '5S 4S', '9C'], cells: '5D' });

  it.each([
    ['onto a card before an empty column', 'tableau-2', 1, 'tableau-3'],
    ['to an empty column before a cell', 'tableau-4', 1, 'tableau-1'],
    ["a column's only card to a cell", 'tableau-3', 1, 'cell-2'],
    ['nowhere a run that is a whole column', 'tableau-4', 2, undefined],
    ['from a cell to a column', 'cell-1', 1, 'tableau-1'],
  ])('sends %s', (_, from, count, to) =>
    expect(sentTo(convergence, position, from, count)).toBe(to),
  );

  it('never sends from one cell to another', () => {
    const full = sketchConvergence({ tableau: '2C 4C 6C 8C 2H 4H 6H 8H'.split(' '), cells: '5D' });
    expect(sentTo(convergence, full, 'cell-1', 1)).toBeUndefined();
  });
});

it("aims a drop on a foundation at the card's suit, keeping the direction", () => {
  const position = sketchConvergence({ tableau: ['7C'] });
  const aims = ['up-1', 'down-2', 'cell-1'].map(
    (pile) => table.moveFor(position, 'tableau-1', 1, pile).to,
  );
  expect(aims).toEqual(['up-4', 'down-4', 'cell-1']);
});

describe('the finish', () => {
  it('empties the cells and swallows runs', () => {
    const start = sketchConvergence({ tableau: ['KS QS JS'], cells: '9S', up: [8, 13, 13, 13] });
    expect(playHome(convergence, start).moves).toEqual([
      move('cell-1', 'up-1'),
      move('tableau-1', 'down-1', 3),
      move('tableau-1', 'up-1'),
    ]);
  });

  it('starts exactly when some order of foundation moves wins', () => {
    const homeOnly = {
      ...convergence,
      legalMoves: (at: ConvergencePosition) =>
        convergence.legalMoves(at).filter(({ to }) => isFoundation(to)),
    };
    const left = '6S 7S 8S 9S 6H 7H 8H 9H'.split(' ');
    const outcomes = new Set<boolean>();
    fc.assert(
      fc.property(fc.shuffledSubarray(left, { minLength: 8 }), (cards) => {
        const tableau = [cards.slice(0, 3), cards.slice(3, 6), cards.slice(6)].map((ids) =>
          ids.join(' '),
        );
        const start = sketchConvergence({ tableau, up: [5, 5, 13, 13], down: [4, 4] });
        const finishes = table.finishesItself(start);
        expect(finishes).toBe(plainSearch(homeOnly, start, 1000));
        expect(finishes).toBe(convergence.isWon(playHome(convergence, start).last));
        outcomes.add(finishes);
      }),
      seeded(100),
    );
    expect(outcomes.size).toBe(2);
  });
});
