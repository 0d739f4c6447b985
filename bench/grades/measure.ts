import type { Move } from 'klondike-core';
import { createRandom } from '#core/cards/random';
import { GRADES } from '#core/solitaire/grades';
import { describeRate } from '../shared/tally';
import { wins } from '../shared/trial';
import type { DealsByGrade } from './findDeals';
import { labelOf, type RuleSet } from './ruleSets';
import { playGame, type Player } from './table/playGame';
import { toMove } from './table/sight';

/** These stand for any deal, winnable or not. */
const UNGRADED = Array.from({ length: 2000 }, (_, index) => 10_001 + index);

/** Plays each deal once. A win counts only if the real rules accept all its moves. */
function resultsOf(set: RuleSet, player: Player, deals: readonly number[]): boolean[] {
  return deals.map((deal) => {
    const start = set.game.deal(deal, set.options);
    const moves: Move[] = [];
    const won = playGame(set, start, player, createRandom(deal), (step) =>
      moves.push(toMove(step)),
    );
    if (won && !wins(set.game, start, moves)) {
      throw new Error(`The real rules refuse a win of deal ${deal} in ${labelOf(set)}`);
    }
    return won;
  });
}

/** Prints the players' win rates, and says whether the checking player's fall from grade to grade. */
export function measure(set: RuleSet, deals: DealsByGrade): boolean {
  const report = (title: string, player: Player, sample: readonly number[]): number => {
    const results = resultsOf(set, player, sample);
    console.log(`  ${title}: ${describeRate(results, 95)} of ${sample.length}`);
    return results.filter(Boolean).length / sample.length;
  };
  report('Grading player, any deal', set.grader, UNGRADED);
  report('Checking player, any deal', set.checker, UNGRADED);
  const rates = GRADES.map((grade) =>
    report(`Checking player, ${grade}`, set.checker, deals[grade]),
  );
  return rates.every((rate, index) => rate < (rates[index - 1] ?? Infinity));
}
