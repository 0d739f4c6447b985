import { describe, expect, it } from 'vitest';
import { convergence, isFoundation, type ConvergencePosition } from '../convergence';
import { winnableDeal } from '../winnableDeals';
import { convergenceVerdicts } from '../../../testing/knownAnswers';
import { plainSearch } from '../../../testing/plainSearch';
import { randomPlay, replay } from '../../../testing/randomPlay';
import { move, sketchConvergence } from '../../../testing/sketch';
import { toBoard } from './board';
import { estimate } from './estimate';
import { createConvergenceSearch } from './search';

/** The verdict, once any winning line has been replayed. */
function decide(position: ConvergencePosition) {
  const solution = createConvergenceSearch(position).advance(Infinity);
  if (solution?.verdict === 'winnable') {
    expect(convergence.isWon(replay(convergence, position, solution.moves))).toBe(true);
  }
  return solution?.verdict;
}

const range = (first: number, count: number) => Array.from({ length: count }, (_, i) => first + i);

describe('on numbered deals', () => {
  const lost = convergenceVerdicts().unwinnableByFreeCells[4];

  it('proves the 14 known losses, and wins each with a fifth cell', () => {
    expect(lost).toHaveLength(14);
    for (const deal of lost) {
      expect(decide(convergence.deal(deal)), `deal ${deal}`).toBe('unwinnable');
      expect(decide(convergence.deal(deal, { freeCells: 5 })), `deal ${deal}`).toBe('winnable');
    }
  });

  it.each([4, 5, 6, 7] as const)('wins deals 1 to 50 with %i cells', (freeCells) => {
    for (const deal of range(1, 50)) {
      expect(decide(convergence.deal(deal, { freeCells })), `deal ${deal}`).toBe('winnable');
    }
  });

  it('finds that the verified deals are 1,001 to 6,000 and all winnable', () => {
    const deals = range(0, 5000).map(winnableDeal);
    expect(deals).toEqual(range(1001, 5000));
    expect([-1, 5000, 20_000].map(winnableDeal)).toEqual([6000, 1001, 1001]);
    expect(deals.filter((deal) => lost.includes(deal))).toEqual([]);
    for (const deal of deals.filter((deal) => deal % 25 === 0)) {
      expect(decide(convergence.deal(deal)), `deal ${deal}`).toBe('winnable');
    }
  });

  it('gives the same answer however the work is sliced', () => {
    for (const position of [convergence.deal(617), convergence.deal(10605)]) {
      const search = createConvergenceSearch(position);
      let solution;
      while (!solution) solution = search.advance(3);
      expect(solution).toEqual(createConvergenceSearch(position).advance(Infinity));
      expect(search.advance(10)).toEqual(solution);
    }
  });
});

describe('a winning line', () => {
  it('swallows a run in one move and sends the last card of a suit up', () => {
    const position = sketchConvergence({
      tableau: ['KS QS JS', '7H'],
      up: [10, 6, 13, 13],
      down: [0, 6],
    });
    expect(createConvergenceSearch(position).advance(1)).toEqual({
      verdict: 'winnable',
      moves: [move('tableau-1', 'down-1', 3), move('tableau-2', 'up-2')],
      nodes: 1,
    });
  });

  it('is shortened in steps of its own, which count as no positions', () => {
    const { nodes } = createConvergenceSearch(convergence.deal(1)).advance(Infinity);
    const search = createConvergenceSearch(convergence.deal(1));
    expect(search.advance(nodes + 8)).toBeUndefined();
    expect(search.nodes).toBe(nodes - 1);
    expect(search.advance(Infinity)).toMatchObject({ verdict: 'winnable', nodes });
  });

  it('is empty for a game already won', () => {
    const won = sketchConvergence({ tableau: [], down: [13, 13, 13, 13] });
    expect(createConvergenceSearch(won).advance(1)).toMatchObject({
      verdict: 'winnable',
      moves: [],
    });
  });

  it('is short, and never returns to a position', () => {
    const lengths = range(1, 41).map((deal) => {
      let position = convergence.deal(deal);
      const solution = createConvergenceSearch(position).advance(Infinity);
      const moves = solution?.verdict === 'winnable' ? solution.moves : expect.unreachable();
      const boards = moves.map(
        (next) => `${toBoard((position = replay(convergence, position, [next])))}`,
      );
      expect(new Set(boards).size).toBe(moves.length);
      return moves.length;
    });
    expect(lengths.sort((a, b) => a - b)[20]).toBeLessThanOrEqual(66);
  });
});

describe('against a search that assumes nothing', () => {
  const plain = (position: ConvergencePosition) =>
    plainSearch(convergence, position, 250, (at) => estimate(toBoard(at)));

  // Careless play with four cells leaves games on both sides of the line between won and lost.
  const games = range(1, 150).map((seed) =>
    randomPlay(convergence, convergence.deal(seed), seed, 24),
  );

  it('agrees on positions from random play', () => {
    const agreed = { winnable: 0, unwinnable: 0 };
    for (const { last } of games) {
      const canWin = plain(last);
      if (canWin === undefined) continue;
      const verdict = canWin ? 'winnable' : 'unwinnable';
      expect(decide(last)).toBe(verdict);
      agreed[verdict]++;
    }
    expect(Math.min(agreed.winnable, agreed.unwinnable)).toBeGreaterThanOrEqual(15);
  });

  it('finds every foundation move safe: where one ends in a loss, the game was already lost', () => {
    let lostAfter = 0;
    for (const { positions } of games) {
      for (const position of positions.slice(-12)) {
        for (const home of convergence.legalMoves(position).filter(({ to }) => isFoundation(to))) {
          if (decide(replay(convergence, position, [home])) === 'winnable') continue;
          const before = plain(position);
          expect(before).not.toBe(true);
          if (before === false) lostAfter++;
        }
      }
    }
    expect(lostAfter).toBeGreaterThanOrEqual(30);
  });
});
