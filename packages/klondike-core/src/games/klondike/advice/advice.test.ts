import { describe, expect, it } from 'vitest';
import { klondike, type KlondikePosition } from '../klondike';
import { FOUNDATIONS } from '../piles';
import { drawMove, drawableCards } from '../stock';
import { solve } from '../../../solve';
import { plainSearch } from '../../../testing/plainSearch';
import { randomPlay, replay } from '../../../testing/randomPlay';
import { idsOf, move, sketchKlondike } from '../../../testing/sketch';
import { guess } from './guess';
import { isStuck } from './stuck';

/** Follows guesses to their end, failing if a position comes round again. */
function followGuesses(start: KlondikePosition) {
  const seen = new Set<string>();
  let position = start;
  for (let next = guess(position); next; next = guess(position)) {
    const key = Object.values(position.piles).map(idsOf).join();
    if (seen.has(key)) expect.unreachable('The guesses went round in a circle');
    seen.add(key);
    position = replay(klondike, position, [next]);
  }
  return position;
}

const starts = Array.from({ length: 160 }, (_, index) => {
  const deal = klondike.deal(index + 1, { draw: index % 2 ? 3 : 1 });
  return randomPlay(klondike, deal, index, (index % 5) * 20).last;
});
const ends = starts.map(followGuesses);

describe('guess', () => {
  it('always ends, and wins a fair share of games', () => {
    expect(ends.filter(klondike.isWon).length).toBeGreaterThan(20);
  });

  it('keeps within a pass limit', () => {
    for (let deal = 1; deal <= 24; deal++) {
      const end = followGuesses(
        klondike.deal(deal, { draw: deal % 2 ? 3 : 1, passes: 1 + (deal % 3) }),
      );
      if (isStuck(end)) expect(solve(end).verdict).toBe('unwinnable');
    }
  });

  it('knows exactly which cards drawing reaches', () => {
    for (const start of starts) {
      const reached = new Set();
      let position = start;
      for (let draws = 0; draws < 52 && drawMove(position).count; draws++) {
        for (const card of position.piles.waste.slice(-1)) reached.add(card.id);
        position = replay(klondike, position, [drawMove(position)]);
      }
      expect(new Set(drawableCards(start).map(({ id }) => id))).toEqual(reached);
    }
  });

  it.each([
    ['sends an ace home first', { tableau: ['AH', '9S', '8H'] }, move('tableau-1', 'foundation-2')],
    [
      'digs in the deepest pile',
      { tableau: ['2C | 8D', '9S', '8H'] },
      move('tableau-3', 'tableau-2'),
    ],
    ['plays the waste', { tableau: ['9S', '4H'], waste: '8H' }, move('waste', 'tableau-1')],
    ['draws towards a card', { tableau: ['9S', '4H'], stock: '8H 2D' }, move('stock', 'waste')],
    [
      'turns the waste over for one',
      { tableau: ['9S', '4H'], waste: '8H 2D' },
      move('waste', 'stock', 2),
    ],
    [
      'moves part of a run to free a card',
      { tableau: ['4S 3H', '4C', '9D'], home: [3] },
      move('tableau-1', 'tableau-2'),
    ],
    [
      'empties a pile for a waiting king',
      { tableau: ['8H', '9S', '2C', '2D', '2H', '2S', 'KD'] },
      move('tableau-1', 'tableau-2'),
    ],
    [
      'takes a card back to turn another',
      { tableau: ['6S', '4C'], home: [0, 5] },
      move('foundation-2', 'tableau-1'),
    ],
  ])('%s', (_, sketch, expected) => {
    const position = sketchKlondike(sketch);
    expect(guess(position)).toEqual(expected);
    expect(isStuck(position)).toBe(false);
  });
});

describe('isStuck', () => {
  it.each([
    ['only draws', { tableau: ['9S', '4H'], stock: '2D 7C', waste: 'QH' }],
    ['a card that draw three never reaches', { tableau: ['9S', '4H'], stock: '2D AH 7C', draw: 3 }],
    ['a card that can hop between twins', { tableau: ['9S 8H', '9C', '4H'] }],
    ['a king that can hop between empty piles', { tableau: ['KS QH', '4H'] }],
    ['a pile that can be emptied for no king', { tableau: ['8H', '9S', '4H'] }],
    ['take-backs that lead nowhere', { tableau: ['6S', '5C', 'QD'], home: [0, 5] }],
  ])('catches %s', (_, sketch) => {
    const position = sketchKlondike(sketch);
    expect(klondike.legalMoves(position)).not.toEqual([]);
    expect(isStuck(position)).toBe(true);
    expect(guess(position)).toBeUndefined();
  });

  it('counts a card under the waste only while a pass is left', () => {
    const sketch = { tableau: ['9S', '4H'], waste: '8H 2D' };
    const lastPass = sketchKlondike({ ...sketch, passes: 1 });
    expect([isStuck(lastPass), guess(lastPass)]).toEqual([true, undefined]);
    const firstPass = sketchKlondike({ ...sketch, passes: 2 });
    expect([isStuck(firstPass), guess(firstPass)]).toEqual([false, move('waste', 'stock', 2)]);
  });

  it('sees a way on that takes two cards back', () => {
    expect(isStuck(sketchKlondike({ tableau: ['6S', '3D'], home: [4, 5] }))).toBe(false);
  });

  it('misses none of the dead ends that guesses run into', () => {
    const unseen = ({ piles }: KlondikePosition) =>
      Object.values(piles)
        .flat()
        .filter((card) => !card.faceUp).length + piles.waste.length;
    const open = ends.filter((end) => !klondike.isWon(end) && !isStuck(end));
    expect(open).not.toEqual([]);
    for (const end of open) {
      // It takes two or more shuffles or take-backs, which is further than a guess looks.
      const madeProgress = (position: KlondikePosition) =>
        unseen(position) < unseen(end) ||
        FOUNDATIONS.some((id) => position.piles[id].length > end.piles[id].length);
      expect(plainSearch({ ...klondike, isWon: madeProgress }, end, 5000)).toBe(true);
    }
  });

  it('is false for a won game', () => {
    expect(isStuck(sketchKlondike({ tableau: [], home: [13, 13, 13, 13] }))).toBe(false);
  });

  it('is true only where both the solver and a plain search find no win', () => {
    const stuck = [...starts, ...ends].filter(isStuck);
    for (const position of stuck) expect(solve(position).verdict).toBe('unwinnable');
    const verdicts = stuck.slice(0, 60).map((position) => plainSearch(klondike, position, 300));
    expect(verdicts).not.toContain(true);
    expect(verdicts.filter((canWin) => canWin === false).length).toBeGreaterThan(40);
  });
});
