import type { RuleWords } from '../ruleTypes';
import type { SomeWords } from '../types';
import { has, ordersIn, runsIn, targetsIn } from './pileKinds';
import { alwaysDraws, type Traits } from './traits';

/** A refusal does not say which pile gave it, so a closer wording must be true of every pile. */
export function refusalsByRule(traits: Traits, words: Partial<RuleWords>): SomeWords['refusals'] {
  const { kinds, draws } = traits;
  const { staysThere, onlyOnto, notNeighbours, notInSuit, nothingToDeal, onePassOnly } = words;
  const targets = targetsIn(kinds);
  const [target, another] = targets;
  // A plain function may give any code, for reasons of its own.
  const areLandsKnown = targets.every(({ land }) => land?.isKnown);
  const areLiftsKnown = kinds.every(({ lift }) => lift.isKnown);

  const refusals: SomeWords['refusals'] = {};
  if (staysThere && kinds.some(({ lift, term }) => has(lift, 'noCard') && term !== 'foundation')) {
    refusals['stays-home'] = ({ card }) => staysThere(card);
  }
  if (onlyOnto && areLandsKnown && target && !another && target.role !== 'single') {
    refusals['closed-pile'] = () => onlyOnto(target.term);
  }
  const orders = targets.flatMap(({ land }) => ordersIn(land));
  if (notNeighbours && areLandsKnown && orders.every(({ rule }) => rule === 'upOrDown')) {
    refusals['wrong-rank'] = ({ card, onto }) => notNeighbours(card, onto);
  }
  const runs = kinds.flatMap(({ lift }) => runsIn(lift));
  if (notInSuit && areLiftsKnown && runs.every(({ rule }) => rule === 'downInSuit')) {
    refusals['not-a-run'] = ({ card }) => notInSuit(card);
  }
  if (nothingToDeal && (alwaysDraws(traits, 'dealToColumns') || alwaysDraws(traits, 'reshuffle'))) {
    refusals['nothing-to-draw'] = () => nothingToDeal;
  }
  if (onePassOnly && draws.every((draw) => draw?.rule === 'drawToWaste' && draw.passes === 1)) {
    refusals['no-passes-left'] = () => onePassOnly;
  }
  return refusals;
}
