import { describe, expect, it } from 'vitest';
import { createRandom } from '../cards/random';
import { shuffle } from '../cards/zones';
import type { SolitaireGame } from '../solitaire/game';
import { GRADES, type Grade, type GradedDeals } from '../solitaire/grades';
import { solve } from '../solve';
import { replay } from '../testing/randomPlay';
import { convergence } from './convergence/convergence';
import { gradedDeals as convergenceDeals } from './convergence/gradedDeals';
import { freeCell } from './freeCell/freeCell';
import { gradedDeals as freeCellDeals } from './freeCell/gradedDeals';
import { gradedDeals as klondikeDeals } from './klondike/gradedDeals';
import { klondike } from './klondike/klondike';
import { gradedDeals as pyramidDeals } from './pyramid/gradedDeals';
import { pyramid } from './pyramid/pyramid';
import { gradedDeals as spiderDeals } from './spider/gradedDeals';
import { spider } from './spider/spider';
import { gradedDeals as triPeaksDeals } from './triPeaks/gradedDeals';
import { triPeaks } from './triPeaks/triPeaks';

function describeGrades<Options, Layout, Given>(
  game: SolitaireGame<Options, Layout, Given>,
  gradedDeals: GradedDeals<Options>,
  graded: NoInfer<Given>[],
  ungraded: NoInfer<Given>[] = [],
): void {
  const listOf = (grade: Grade, given: Given) => gradedDeals(grade, game.readOptions(given));

  describe.each(graded)(`${game.name} with %j`, (given) => {
    it('has 1,000 deals of each grade, and none twice', () => {
      const lists = GRADES.map((grade) => listOf(grade, given));
      expect(lists.map(({ length }) => length)).toEqual([1000, 1000, 1000]);
      expect(new Set(lists.flat()).size).toBe(3000);
    });

    it.each(GRADES)('has %s deals that a short search wins', (grade) => {
      const list = listOf(grade, given);
      // A slip in unpacking would shift every later deal, so the last is always tried.
      for (const deal of [...shuffle(list, createRandom(grade)).slice(0, 4), ...list.slice(-1)]) {
        const start = game.deal(deal, given);
        const solution = solve(start, { maxNodes: 8000, shorten: false });
        const moves = solution.verdict === 'winnable' ? solution.moves : [];
        expect(game.isWon(replay(game, start, moves)), `deal ${deal}`).toBe(true);
      }
    });
  });

  it.each(ungraded)(`${game.name} with %j has no graded deals`, (given) => {
    expect(GRADES.flatMap((grade) => listOf(grade, given))).toEqual([]);
  });
}

describeGrades(
  klondike,
  klondikeDeals,
  [{ draw: 1 }, { draw: 3 }, { draw: 3, passes: 3 }],
  [
    { draw: 1, scoring: 'vegas' },
    { draw: 1, passes: 2 },
    { draw: 1, passes: 3 },
    { draw: 3, passes: 1 },
    { draw: 3, passes: 2 },
  ],
);
describeGrades(
  freeCell,
  freeCellDeals,
  [{ freeCells: 4 }, { freeCells: 3 }, { freeCells: 2 }],
  [{ freeCells: 1 }],
);
describeGrades(spider, spiderDeals, [{ suits: 1 }, { suits: 2 }], [{ suits: 4 }]);
describeGrades(pyramid, pyramidDeals, [{}]);
describeGrades(triPeaks, triPeaksDeals, [{}]);
describeGrades(
  convergence,
  convergenceDeals,
  [{ freeCells: 4 }, { freeCells: 5 }, { freeCells: 6 }],
  [{ freeCells: 7 }],
);

it('grades Klondike by its draw and its passes, whatever the scoring', () => {
  const easy = (given: Parameters<typeof klondike.readOptions>[0]) =>
    klondikeDeals('easy', klondike.readOptions(given));
  expect(easy({ draw: 1, scoring: 'standard' })).toEqual(easy({ draw: 1 }));
  expect(easy({ draw: 3, scoring: 'vegas', passes: 'unlimited' })).toEqual(easy({ draw: 3 }));
  expect(easy({ draw: 3, scoring: 'vegas' })).toEqual(easy({ draw: 3, passes: 3 }));
});
