import { describe, expect, it } from 'vitest';
import type { SolitaireGame } from '../solitaire/game';
import { pilesOfKind } from '../solitaire/piles';
import type { Position } from '../solitaire/types';
import { solve } from '../solve';
import { moreVerdicts } from '../testing/knownAnswers';
import { plainSearch } from '../testing/plainSearch';
import { randomPlay, replay } from '../testing/randomPlay';
import * as freeCellAdvice from './freeCell/advice';
import { freeCell } from './freeCell/freeCell';
import { klondike } from './klondike/klondike';
import * as pyramidAdvice from './pyramid/advice';
import { pyramid } from './pyramid/pyramid';
import * as spiderAdvice from './spider/advice';
import { spider } from './spider/spider';
import * as triPeaksAdvice from './triPeaks/advice';
import { triPeaks } from './triPeaks/triPeaks';

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Solves a position, and replays the line if there is one. */
function verdictOf(game: SolitaireGame, position: Position, options = {}) {
  const solution = solve(position, { shorten: false, ...options });
  if (solution.verdict === 'winnable') {
    expect(game.isWon(replay(game, position, solution.moves))).toBe(true);
  }
  return solution.verdict;
}

describe('known verdicts', () => {
  const known = moreVerdicts();

  // `npm run bench:games` takes the hard deals further.
  it.each([
    { game: freeCell, options: { freeCells: 2 }, ...known.freeCellTwoCells },
    { game: pyramid, options: {}, ...known.pyramid },
    { game: triPeaks, options: {}, ...known.triPeaks },
  ])('never differ in $game.name', ({ game, options, deals: [first, last], unwinnable }) => {
    const found = { winnable: 0, unwinnable: 0, unknown: 0 };
    for (const deal of range(first, last)) {
      const verdict = verdictOf(game, game.deal(deal, options), { maxNodes: 5000 });
      expect(verdict, `deal ${deal}`).not.toBe(
        unwinnable.includes(deal) ? 'winnable' : 'unwinnable',
      );
      found[verdict]++;
    }
    expect(found.unknown).toBeLessThan(last / 4);
    expect(verdictOf(game, game.deal(unwinnable[0], options))).toBe('unwinnable');
  });

  // A run moves only as a shortcut for single cards, so a win must not depend on the shortcut.
  const twoCellDeals = [56, 83, 106, 111, 116, 132, 140, 209, 229, 251, 294, 338, 394, 410, 438];
  it.each(twoCellDeals)('call two-cell deal %d winnable, and single cards win it', (deal) => {
    expect(known.freeCellTwoCells.unwinnable).not.toContain(deal);
    let position = freeCell.deal(deal, { freeCells: 2 });
    const empty = (kind: string) =>
      pilesOfKind(position, kind).filter((id) => !position.piles[id][0]);

    function carry(from: string, to: string, count: number, columns: string[]) {
      const cells = empty('cell');
      const [park, ...others] = count <= cells.length + 1 ? cells : columns;
      if (count === 1) position = replay(freeCell, position, [{ from, to, count }]);
      else {
        const [parked, spare] = park === cells[0] ? [1, columns] : [count >> 1, others];
        carry(from, park, parked, spare);
        carry(from, to, count - parked, spare);
        carry(park, to, parked, spare);
      }
    }

    for (const { from, to, count } of solve(position, { shorten: false }).moves) {
      carry(
        from,
        to,
        count,
        empty('tableau').filter((id) => id !== to),
      );
    }
    expect(freeCell.isWon(position)).toBe(true);
  });

  // `npm run bench:freecell -- --deals 1-32000` solves them all.
  it('hold for FreeCell, where 11982 is lost', () => {
    const deals = [...range(1, 500), ...range(11_900, 12_000)];
    expect(deals.filter((deal) => verdictOf(freeCell, freeCell.deal(deal)) !== 'winnable')).toEqual(
      [11_982],
    );
    expect(verdictOf(freeCell, freeCell.deal(11_982))).toBe('unwinnable');
  });
});

/** Winning lines, left part of the way along for random play, which often throws the game away. */
function latePositions(game: SolitaireGame, options: object, deals: number): Position[] {
  return range(1, deals).flatMap((deal) => {
    const start = game.deal(game.table.winnableDeal(deal, options), options);
    const line = solve(start, { shorten: false }).moves;
    return [0.2, 0.45, 0.7].map((share, index) => {
      const along = replay(game, start, line.slice(0, line.length * share));
      return randomPlay(game, along, deal * 3 + index, game === freeCell ? 4 + (deal % 12) : 30)
        .last;
    });
  });
}

const GAMES = [
  { game: freeCell, options: { freeCells: 4 }, advice: freeCellAdvice, deals: 25 },
  { game: freeCell, options: { freeCells: 2 }, advice: freeCellAdvice, deals: 25 },
  { game: freeCell, options: { freeCells: 1 }, advice: freeCellAdvice, deals: 25 },
  { game: pyramid, options: {}, advice: pyramidAdvice, deals: 30 },
  { game: triPeaks, options: {}, advice: triPeaksAdvice, deals: 30 },
  { game: spider, options: { suits: 2 }, advice: spiderAdvice, deals: 8 },
  { game: spider, options: { suits: 4 }, advice: spiderAdvice, deals: 8 },
];

describe.each(GAMES)('$game.name with $options', ({ game, options, advice, deals }) => {
  const daily = game.deal(game.dailyDeal('2027-01-01', options), options);

  it('calls a late position lost only if a search that prunes nothing finds no win', () => {
    const stuck = range(1, deals).map((deal) =>
      randomPlay(game, game.deal(deal, options), deal, 70),
    );
    const agreed = { winnable: 0, unwinnable: 0 };
    for (const position of [
      ...latePositions(game, options, deals),
      ...stuck.map(({ last }) => last),
    ]) {
      const verdict = verdictOf(game, position, { maxNodes: 3000 });
      if (advice.isStuck(position)) expect(verdict).toBe('unwinnable');
      if (verdict === 'winnable') agreed.winnable++;
      if (verdict !== 'unwinnable') continue;
      const plain = plainSearch(game, position, 150);
      expect(plain).not.toBe(true);
      if (plain === false) agreed.unwinnable++;
      // A pruned move that wins would show here, however long the rest of its line.
      for (const move of game.legalMoves(position)) {
        expect(verdictOf(game, replay(game, position, [move]), { maxNodes: 500 })).not.toBe(
          'winnable',
        );
      }
    }
    expect(Math.min(agreed.winnable, agreed.unwinnable), JSON.stringify(agreed)).toBeGreaterThan(2);
  });

  it('guesses legal moves that never circle, and is not stuck while it has one', () => {
    let guesses = 0;
    for (const deal of range(1, deals / 4)) {
      let position = randomPlay(game, game.deal(deal, options), deal, (deal % 2) * 20).last;
      const seen = new Set<string>();
      for (let move = advice.guess(position); move; move = advice.guess(position), guesses++) {
        const key = JSON.stringify([position.piles, position.redeals]);
        expect([seen.has(key), advice.isStuck(position)]).toEqual([false, false]);
        seen.add(key);
        position = replay(game, position, [move]);
      }
    }
    expect(guesses).toBeGreaterThan(deals / 2);
  });

  it('gives one answer for a limit, and a line that still wins once shortened', () => {
    const solution = solve(daily);
    expect(game.isWon(replay(game, daily, solution.moves))).toBe(true);
    expect(solve(JSON.parse(JSON.stringify(daily)), { maxNodes: 1e6 })).toEqual(solution);
    expect(solve(daily, { maxNodes: 5 })).toEqual({ verdict: 'unknown', nodes: 5 });
    const won = replay(game, daily, solution.moves);
    expect(solve(won)).toMatchObject({ verdict: 'winnable', moves: [] });
    expect([advice.guess(won), advice.isStuck(won)]).toEqual([undefined, false]);
  });
});

// `npm run deals` proves every one of them.
describe.each([
  { game: freeCell, options: { freeCells: 4 }, count: 2192, sum: 221_603_528 },
  { game: freeCell, options: { freeCells: 3 }, count: 1461, sum: 147_192_920 },
  { game: freeCell, options: { freeCells: 2 }, count: 1096, sum: 110_529_109 },
  { game: freeCell, options: { freeCells: 1 }, count: 366, sum: 37_148_317 },
  { game: pyramid, options: {}, count: 2192, sum: 222_978_434 },
  { game: triPeaks, options: {}, count: 2192, sum: 221_769_081 },
  { game: spider, options: { suits: 1 }, count: 1096, sum: 110_212_664 },
  { game: spider, options: { suits: 2 }, count: 731, sum: 73_497_306 },
  { game: spider, options: { suits: 4 }, count: 366, sum: 36_730_029 },
  { game: klondike, options: { draw: 1, scoring: 'vegas' }, count: 366, sum: 37_726_927 },
  { game: klondike, options: { draw: 3, passes: 2 }, count: 366, sum: 37_458_601 },
])('the winnable deals of $game.name with $options', ({ game, options, count, sum }) => {
  const listed = (index: number) => game.table.winnableDeal(index, game.readOptions(options));

  it('are frozen, since the daily deal reads them', () => {
    const deals = range(0, count - 1).map(listed);
    expect([new Set(deals).size, deals.reduce((a, b) => a + b), listed(count)]).toEqual([
      count,
      sum,
      deals[0],
    ]);
  });

  it('can be won', () => {
    for (const index of [0, count >> 1, count - 1]) {
      expect(verdictOf(game, game.deal(listed(index), options))).toBe('winnable');
    }
  });
});

it('calls no deal winnable in one pass of threes, for which there is no list', () => {
  expect(
    klondike.table.winnableDeal(0, klondike.readOptions({ draw: 3, passes: 1 })),
  ).toBeUndefined();
});
