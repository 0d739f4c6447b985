import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { klondike } from '../klondike';
import { verifiedDeal } from '../winnableDeals';
import { drawMove } from '../stock';
import { klondikeVerdicts, klondikeWins } from '../../../testing/knownAnswers';
import { latePosition } from '../../../testing/latePositions';
import { plainSearch } from '../../../testing/plainSearch';
import { replay, seeded, valueOf } from '../../../testing/randomPlay';
import { sketchKlondike } from '../../../testing/sketch';
import { createKlondikeSearch, createQuickKlondikeSearch } from './search';

/** The verdict, once any winning line has been replayed. */
function decide(position, nodes = Infinity, createSearch = createKlondikeSearch) {
  const solution = createSearch(position).advance(nodes);
  if (solution?.verdict === 'winnable') {
    expect(klondike.isWon(replay(klondike, position, solution.moves))).toBe(true);
  }
  return solution?.verdict;
}

const cardsOut = ({ piles }) =>
  Object.entries(piles)
    .filter(([id]) => !id.startsWith('foundation'))
    .flatMap(([id, pile]) => pile.map((card) => (card.faceUp || id === 'stock' ? 1 : 2)))
    .reduce((sum, weight) => sum + weight, 0);

describe.each([1, 3])('draw %i', (draw) => {
  it('agrees with the known verdicts', () => {
    const known = klondikeVerdicts().filter((row) => row.draw === draw && row.deal <= 150);
    const decided = known
      .map((row) => ({ ...row, verdict: decide(klondike.deal(row.deal, { draw }), 30_000) }))
      .filter(({ verdict, winnable }) => verdict && winnable !== null);
    expect(decided.length).toBeGreaterThan(140);
    expect(decided.filter((row) => row.winnable !== (row.verdict === 'winnable'))).toEqual([]);
  });

  it.each(['unlimited', 1, 2, 3])(
    'gives the same verdicts with longer lines, in %s passes',
    (passes) => {
      const verdicts = Array.from({ length: 12 }, (_, index) => {
        const position = klondike.deal(index + 1, { draw, passes });
        return [decide(position, 8000), decide(position, 8000, createQuickKlondikeSearch)];
      }).filter((pair) => pair.every(Boolean));
      expect(verdicts.length).toBeGreaterThanOrEqual(3);
      expect(verdicts.filter(([short, quick]) => short !== quick)).toEqual([]);
    },
  );

  it('agrees with a search that prunes nothing, on late positions', () => {
    const agreed = { winnable: 0, unwinnable: 0 };
    fc.assert(
      fc.property(fc.noBias(fc.nat()), fc.integer({ min: 10, max: 20 }), (seed, left) => {
        const position = latePosition(seed, draw, left);
        const verdict = decide(position);
        const canWin = plainSearch(klondike, position, 600, cardsOut);
        fc.pre(canWin !== undefined);
        expect(verdict).toBe(canWin ? 'winnable' : 'unwinnable');
        expect(decide(position, Infinity, createQuickKlondikeSearch)).toBe(verdict);
        agreed[verdict]++;
      }),
      seeded(150),
    );
    expect(Math.min(agreed.winnable, agreed.unwinnable)).toBeGreaterThanOrEqual(10);
  });

  it('agrees with that search when passes are limited', () => {
    const agreed = { winnable: 0, unwinnable: 0, lostToTheLimit: 0 };
    fc.assert(
      fc.property(fc.noBias(fc.nat()), fc.integer({ min: 8, max: 18 }), (seed, left) => {
        const unlimited = latePosition(seed, draw, left);
        const passes = 1 + (seed % 3);
        const redeals = Math.max(0, passes - 1 - Number(seed % 4 === 0));
        // Drawing first puts cards where only a redeal, or emptying the waste, reaches them.
        let position = { ...unlimited, options: { draw, scoring: 'none', passes }, redeals };
        while (position.piles.stock.length > seed % 5) {
          position = replay(klondike, position, [drawMove(position)]);
        }
        const verdict = decide(position);
        const canWin = plainSearch(klondike, position, 500, cardsOut);
        fc.pre(canWin !== undefined);
        expect(verdict).toBe(canWin ? 'winnable' : 'unwinnable');
        expect(decide(position, Infinity, createQuickKlondikeSearch)).toBe(verdict);
        agreed[verdict]++;
        if (!canWin && decide({ ...position, options: { draw } }) === 'winnable')
          agreed.lostToTheLimit++;
      }),
      seeded(120),
    );
    expect(Math.min(...Object.values(agreed))).toBeGreaterThanOrEqual(3);
  });

  it('never finds a deal harder with more passes, and keeps its lines within the limit', () => {
    for (let deal = 1; deal <= 12; deal++) {
      const verdicts = [1, 2, 3, 'unlimited']
        .map((passes) => decide(klondike.deal(deal, { draw, passes }), 5000))
        .filter(Boolean);
      expect(verdicts).toEqual([...verdicts].sort());
    }
  });

  it("finds a win from along another solver's winning lines", () => {
    for (const { deal, moves } of klondikeWins().filter((win) => win.draw === draw)) {
      for (let made = 0; made <= moves.length; made += 13) {
        const position = replay(klondike, klondike.deal(deal, { draw }), moves.slice(0, made));
        expect(decide(position), `deal ${deal} after ${made} moves`).toBe('winnable');
      }
    }
  });

  it('gives short lines that never come back to a position', () => {
    const lengths = [];
    for (let index = 0; index < 41; index++) {
      let position = klondike.deal(verifiedDeal(index), { draw });
      const { moves } = createKlondikeSearch(position).advance(Infinity);
      const seen = new Set([JSON.stringify(position)]);
      for (const move of moves) {
        position = valueOf(klondike.play(position, move));
        seen.add(JSON.stringify(position));
      }
      expect(seen.size).toBe(moves.length + 1);
      lengths.push(moves.length);
    }
    expect(lengths.sort((a, b) => a - b)[20]).toBeLessThanOrEqual(draw === 1 ? 160 : 130);
  });

  it('gives the same answer however the work is sliced', () => {
    for (const deal of [1, 12, 37]) {
      const position = klondike.deal(deal, { draw });
      const search = createKlondikeSearch(position);
      let solution;
      while (!solution) solution = search.advance(7);
      expect(solution).toEqual(createKlondikeSearch(position).advance(Infinity));
    }
  });

  it('has nothing to do in a game that is won', () => {
    const won = sketchKlondike({ tableau: [''], home: [13, 13, 13, 13], draw });
    expect(createKlondikeSearch(won).advance(10)).toMatchObject({ verdict: 'winnable', moves: [] });
  });

  it('takes a card back from a foundation when nothing else wins', () => {
    // A red ten has to come down for the nine of spades.
    const position = sketchKlondike({
      tableau: ['KH KD KS KC QH QD QS QC JH JD 10C 10S 8S | 9S', 'JS', 'JC'],
      home: [7, 10, 10, 9],
      draw,
    });
    const { moves } = createKlondikeSearch(position).advance(Infinity);
    expect(moves[0].from).toMatch(/^foundation/);
    expect(decide(position)).toBe('winnable');
  });

  it('copes with a talon of all 52 cards', () => {
    const stock = Object.values(klondike.deal(5).piles).flatMap((pile) => pile.map(({ id }) => id));
    const layout = { tableau: [[], [], [], [], [], [], []], stock };
    expect(decide(valueOf(klondike.fromLayout(layout, { draw })))).toBe('winnable');
  });
});

describe('the verified deals', () => {
  const deals = Array.from({ length: 2336 }, (_, index) => verifiedDeal(index));

  it('never change, since the daily deal reads them', () => {
    expect(deals.reduce((sum, deal) => (sum * 31 + deal) % 1_000_000_007)).toBe(700776634);
    expect(new Set(deals).size).toBe(2336);
    expect([-1, 2336].map(verifiedDeal)).toEqual([deals.at(-1), deals[0]]);
  });

  it('can be won in both draws', () => {
    for (const deal of deals.filter((_, index) => index % 25 === 0)) {
      for (const draw of [1, 3]) {
        expect(decide(klondike.deal(deal, { draw })), `deal ${deal}`).toBe('winnable');
      }
    }
  });
});
