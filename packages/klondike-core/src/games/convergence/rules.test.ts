import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RANKS } from '../../cards/card';
import { plainSearch } from '../../testing/plainSearch';
import { replay, seeded } from '../../testing/randomPlay';
import { verdictOn } from '../../testing/refusals';
import { idsOf, move, sketchConvergence } from '../../testing/sketch';
import { convergence, isFoundation, wantedBy, type ConvergencePosition } from './convergence';

const position = sketchConvergence({
  tableau: ['2C KS QS JS', '5H 9H 8H 7H', '10H', '10D', '3H 2H', '6H', 'AD', '5C'],
  cells: '9D 4C 7C',
  up: [0, 1],
});

it.each([
  ['cell-1', 'tableau-4', 1, 'accepted'],
  ['tableau-6', 'tableau-2', 1, 'accepted'],
  ['tableau-1', 'cell-4', 1, 'accepted'],
  ['tableau-5', 'up-2', 1, 'accepted'],
  ['tableau-1', 'down-1', 3, 'accepted'],
  ['tableau-1', 'cell-5', 1, 'unknown-pile'],
  ['cell-1', 'cell-1', 1, 'same-pile'],
  ['cell-4', 'tableau-1', 1, 'empty-pile'],
  ['cell-1', 'tableau-4', 2, 'bad-count limit 1'],
  ['up-2', 'tableau-5', 1, 'stays-home AH'],
  ['tableau-2', 'tableau-6', 4, 'not-a-run 5H 9H 8H 7H'],
  ['cell-1', 'tableau-3', 1, 'wrong-suit 9D onto 10H'],
  ['tableau-2', 'tableau-3', 1, 'wrong-rank 7H onto 10H'],
  ['tableau-2', 'tableau-3', 3, 'run-too-long 9H 8H 7H limit 2'],
  ['tableau-5', 'up-2', 2, 'one-at-a-time 3H 2H'],
  ['tableau-5', 'cell-4', 2, 'one-at-a-time 3H 2H'],
  ['tableau-3', 'cell-1', 1, 'cell-taken 10H onto 9D'],
  ['tableau-7', 'up-1', 1, 'wrong-foundation AD'],
  ['tableau-1', 'down-1', 2, 'out-of-order QS JS wanted KS'],
  ['tableau-6', 'up-2', 1, 'out-of-order 6H wanted 2H'],
])('%s to %s with %j: %s', (from, to, count, expected) => {
  expect(verdictOn(convergence.play(position, move(from, to, count)))).toBe(expected);
});

describe('the foundations', () => {
  it('swallow all thirteen with no cell free, which finishes the suit', () => {
    const spades = RANKS.map((rank) => `${rank}S`)
      .reverse()
      .join(' ');
    const start = sketchConvergence({ tableau: [spades, '9H'], cells: '2D 4D 6D 8D' });
    const after = replay(convergence, start, [move('tableau-1', 'down-1', 13)]);
    expect(idsOf(after.piles['down-1'])).toBe(spades);
    expect([wantedBy(after, 'up-1'), wantedBy(after, 'down-1')]).toEqual([undefined, undefined]);
    expect(convergence.isWon(after)).toBe(false);
  });

  it.each(['up-2', 'down-2'])("take a suit's last card either way: %s", (to) => {
    const start = sketchConvergence({ tableau: ['7H'], up: [13, 6, 0, 1], down: [0, 6, 13, 12] });
    expect(wantedBy(start, to)?.id).toBe('7H');
    expect(convergence.isWon(replay(convergence, start, [move('tableau-1', to)]))).toBe(true);
  });
});

describe('the run limit', () => {
  /** Spades from the queen down on a stray card, bound for the second column. */
  function runToMove(length: number, emptyCells: number, emptyColumns: number, ontoKing: boolean) {
    const run = RANKS.slice(12 - length, 12)
      .map((rank) => `${rank}S`)
      .reverse()
      .join(' ');
    const blockers = ['2D', '4D', '6D', '8D', '10D', 'QD'].slice(emptyColumns);
    return sketchConvergence({
      tableau: [`2C ${run}`, ontoKing ? 'KS' : '', ...Array(emptyColumns).fill(''), ...blockers],
      cells: ['2H', '4H', '6H', '8H'].slice(emptyCells).join(' '),
    });
  }

  /** The game cut down to moving the run's cards singly, and won once they all lie together again. */
  const cardByCard = (start: ConvergencePosition) => {
    const run = idsOf(start.piles['tableau-1'].slice(1));
    const isSpade = (at: ConvergencePosition, pile: string) => {
      const card = at.piles[pile].at(-1);
      return card?.suit === 'spades' && card.rank !== 'K';
    };
    return {
      play: convergence.play,
      legalMoves: (at: ConvergencePosition) =>
        convergence
          .legalMoves(at)
          .filter(({ from, to, count }) => count === 1 && isSpade(at, from) && !isFoundation(to)),
      isWon: ({ piles }: ConvergencePosition) =>
        Object.values(piles).some(
          (pile) => idsOf(pile) === (start.piles['tableau-2'].length ? `KS ${run}` : run),
        ),
    };
  };

  it('lets a run move exactly when it could go card by card', () => {
    const outcomes = new Set<boolean>();
    const rooms = fc.constantFrom([0, 0], [1, 0], [2, 0], [4, 0], [0, 1], [1, 1], [2, 1], [0, 2]);
    fc.assert(
      fc.property(
        rooms,
        fc.integer({ min: 1, max: 7 }),
        fc.boolean(),
        ([cells, columns], length, ontoKing) => {
          const start = runToMove(length, cells, columns, ontoKing);
          const { ok } = convergence.play(start, move('tableau-1', 'tableau-2', length));
          expect(ok).toBe(plainSearch(cardByCard(start), start, 20_000));
          outcomes.add(ok);
        },
      ),
      seeded(120),
    );
    expect(outcomes.size).toBe(2);
  });
});
