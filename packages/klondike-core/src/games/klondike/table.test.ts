import { describe, expect, it } from 'vitest';
import { klondikeWins } from '../../testing/knownAnswers';
import { replay } from '../../testing/randomPlay';
import { move, sketchKlondike } from '../../testing/sketch';
import { playHome, sentTo } from '../../testing/tableMoves';
import { klondike } from './klondike';

const { table } = klondike;

describe('sending', () => {
  const position = sketchKlondike({
    tableau: ['3C', '3S 2H', '4D', '4H', '', 'KS QH', 'KD'],
    waste: '2D',
    home: [2, 1],
  });

  it.each([
    ['a card home before a pile', 'tableau-2', 1, 'foundation-2'],
    [
      'a run to the leftmost pile, though its first card could go home',
      'tableau-2',
      2,
      'tableau-3',
    ],
    ['the waste to a pile', 'waste', 1, 'tableau-1'],
    ['a king off other cards to an empty pile', 'tableau-7', 1, 'tableau-5'],
    ['nowhere a king that leads a whole pile', 'tableau-6', 2, undefined],
    ['nowhere a card that fits nowhere', 'tableau-3', 1, undefined],
    ['nothing from an empty pile', 'tableau-5', 1, undefined],
  ])('sends %s', (_, from, count, to) => expect(sentTo(klondike, position, from, count)).toBe(to));
});

it('draws on a tap of the stock, and lifts on any other', () => {
  const deal = klondike.deal(1, { draw: 3 });
  expect(table.tap(deal, 'stock', 1)).toEqual(move('stock', 'waste', 3));
  expect(table.tap(deal, 'tableau-7', 1)).toBeUndefined();
  const spent = sketchKlondike({ tableau: ['KS'], waste: '2C 3C' });
  expect(table.tap(spent, 'stock', 0)).toEqual(move('waste', 'stock', 2));
});

it("aims a drop on any foundation at the card's own", () => {
  const position = sketchKlondike({ tableau: ['KS'], waste: 'AD' });
  expect(table.moveFor(position, 'waste', 1, 'foundation-1').to).toBe('foundation-3');
  expect(table.moveFor(position, 'waste', 1, 'tableau-1').to).toBe('tableau-1');
});

describe('the finish', () => {
  const home = [11, 11, 13, 13];

  it('waits for the stock, the waste and every face-down card', () => {
    const finishes = (sketch) => table.finishesItself(sketchKlondike({ home, ...sketch }));
    expect(finishes({ tableau: ['KS QH', 'KH QS'] })).toBe(true);
    expect(finishes({ tableau: ['KS | QH', 'KH QS'] })).toBe(false);
    expect(finishes({ tableau: ['KS', 'KH QS'], waste: 'QH' })).toBe(false);
    expect(finishes({ tableau: ['KS', 'KH QS'], stock: 'QH' })).toBe(false);
  });

  it('wins real games, lowest rank first', () => {
    for (const { deal, draw, moves } of klondikeWins()) {
      let position = klondike.deal(deal, { draw });
      for (const next of moves) {
        if (!table.finishesItself(position)) position = replay(klondike, position, [next]);
      }
      const ranks = playHome(klondike, position).moves.map((next) => {
        position = replay(klondike, position, [next]);
        return position.piles[next.to].length;
      });
      expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
      expect(klondike.isWon(position)).toBe(true);
    }
  });
});
