import { solve } from 'klondike-core/solver';
import type { Position } from 'klondike-core';
import { createRandom } from '#core/cards/random';
import { FIRST_GRADED } from '#core/solitaire/gradedDealList';
import { GRADES, type Grade } from '#core/solitaire/grades';
import { dealsOf } from '../shared/sample';
import { wins } from '../shared/trial';
import { PLAYS, labelOf, type RuleSet } from './ruleSets';
import { playGame } from './table/playGame';

const DEALS_PER_GRADE = 1000;

export type DealsByGrade = Record<Grade, readonly number[]>;

/** The deal's grade, if it is a wanted one. Play stops as soon as it can be none of those. */
function gradeOf(set: RuleSet, start: Position, deal: number, wanted: Grade[]): Grade | undefined {
  const random = createRandom(deal);
  let possible = wanted;
  for (let left = PLAYS - 1, won = 0; left >= 0 && possible.length > 0; left--) {
    if (playGame(set, start, set.grader, random)) won++;
    possible = possible.filter((grade) => {
      const [fewest, most] = set.bands[grade];
      return won <= most && won + left >= fewest;
    });
  }
  return possible[0];
}

/** A deal counts as proved only once the real rules have accepted the solver's whole line. */
function isProved({ game, maxNodes }: RuleSet, start: Position): boolean {
  const solution = solve(start, { maxNodes, shorten: false });
  return solution.verdict === 'winnable' && wins(game, start, solution.moves);
}

/** The first deals of each grade that are proved winnable. */
export function findDeals(set: RuleSet): DealsByGrade {
  const found: Record<Grade, number[]> = { easy: [], medium: [], hard: [] };
  const progress = dealsOf({ first: 1, last: DEALS_PER_GRADE * GRADES.length }, labelOf(set));
  for (let deal = FIRST_GRADED, isDone = progress.next().done; !isDone; deal++) {
    const start = set.game.deal(deal, set.options);
    const wanted = GRADES.filter((grade) => found[grade].length < DEALS_PER_GRADE);
    const grade = gradeOf(set, start, deal, wanted);
    if (!grade || !isProved(set, start)) continue;
    found[grade].push(deal);
    isDone = progress.next().done;
  }
  return found;
}
