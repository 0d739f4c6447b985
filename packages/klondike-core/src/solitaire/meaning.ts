import type { Rank } from '../cards/card';

/** What a rule about neighbouring cards asks. With `wraps`, the king and the ace are neighbours. */
export interface OrderMeaning {
  rule: 'downInAnySuit' | 'downInSuit' | 'downInAlternatingColours' | 'upOrDown';
  wraps?: boolean;
}

/**
 * Which named rule a rule is, and what it was made with. How to play is worded from this, and the
 * general search takes its shortcuts from it. A host's own function has none.
 */
export type Meaning =
  | OrderMeaning
  | { rule: 'anyFaceUp' | 'topCard' | 'noCard' }
  | { rule: 'run'; order: OrderMeaning }
  | { rule: 'upInSuit' | 'upFromBase' | 'kingsOnly' | 'staysEmpty' | 'noBuilding' }
  | { rule: 'oneAtATime' | 'oneCard' }
  | { rule: 'coveredBy' }
  | { rule: 'roomToMove'; cells?: string }
  | { rule: 'outranked' | 'notOnBase'; kind: string }
  | { rule: 'drawToWaste'; cards: number; passes: number }
  | { rule: 'dealToColumns'; kind: string; noSpaces: boolean }
  | { rule: 'reshuffle'; kind: string; cards: number; times: number }
  | { rule: 'removeRuns'; columns: string; foundations: string }
  | { rule: 'fillSpaces'; columns: string; reserve: string }
  | { rule: 'cleared' | 'inRuns'; kind: string }
  | { rule: 'allHomeBut'; rank: Rank }
  | { rule: 'standardScoring' | 'vegasScoring' }
  | { rule: 'onlyMove' | 'moveHome' | 'homeIfUnneeded' };

/** The property is not enumerable, so a rule that a host copies and alters does not keep it. */
export const named = <Rule extends object>(meaning: Meaning | undefined, rule: Rule): Rule =>
  Object.defineProperty(rule, 'meaning', { value: meaning });

export const meaningOf = (rule: unknown): Meaning | undefined =>
  Object.getOwnPropertyDescriptor(Object(rule), 'meaning')?.value;

export const isOrder = (meaning: Meaning | undefined): meaning is OrderMeaning =>
  /^(downIn|upOrDown)/.test(meaning?.rule ?? '');

export function orderOf(rule: unknown): OrderMeaning | undefined {
  const meaning = meaningOf(rule);
  return isOrder(meaning) ? meaning : undefined;
}
