import { expect, it } from 'vitest';
import { convergence } from './convergence';
import { toBoard, toKey } from './search/board';
import { plainSearch } from '../../testing/plainSearch';
import { randomPlay, replay } from '../../testing/randomPlay';
import { move, sketchConvergence } from '../../testing/sketch';
import { guess, isStuck } from './advice';

const starts = Array.from({ length: 80 }, (_, index) => {
  const deal = convergence.deal(index + 1, { freeCells: ([4, 4, 5, 7] as const)[index % 4] });
  return randomPlay(convergence, deal, index, (index % 3) * 12).last;
});

it('leads, without a circle, to a win or to a position that a plain search proves lost', () => {
  const ends = { won: 0, lost: 0 };
  for (let position of starts) {
    const seen = new Set<string>();
    for (let next = guess(position); next; next = guess(position)) {
      expect(isStuck(position)).toBe(false);
      const key = toKey(toBoard(position));
      expect(seen.has(key)).toBe(false);
      seen.add(key);
      position = replay(convergence, position, [next]);
    }
    const won = convergence.isWon(position);
    expect(isStuck(position)).toBe(!won);
    expect(plainSearch(convergence, position, 1000)).toBe(won);
    ends[won ? 'won' : 'lost']++;
  }
  expect(Math.min(ends.won, ends.lost)).toBeGreaterThan(15);
});

it('sends a card home before anything else', () => {
  const position = sketchConvergence({ tableau: ['2C 8D', '9D', '5H KS QS', '3H'] });
  expect(guess(position)).toEqual(move('tableau-3', 'down-1', 2));
});

it('calls it stuck when a run can only go to the last cell and back', () => {
  const position = sketchConvergence({
    cells: '3S 3H 3D',
    tableau: [
      'AS 6S 5S',
      'AH 6H 5H',
      'AD 6D 5D',
      'AC 6C 5C',
      'KS 10S 9S',
      'KH 10H 9H',
      'KD 10D 9D',
      '10C 9C',
    ],
  });
  expect(convergence.legalMoves(position).length).toBeGreaterThan(8);
  expect(isStuck(position)).toBe(true);
  expect(guess(position)).toBeUndefined();
});
