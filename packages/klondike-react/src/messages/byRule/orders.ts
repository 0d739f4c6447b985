import type { OrderMeaning } from '#core/solitaire/meaning';
import type { SuitRule } from '../ruleTypes';

/** What an order says of suits. Where another rule has a say, it cannot promise that any will do. */
export function suitRuleOf({ rule }: OrderMeaning, isAlone: boolean): SuitRule {
  if (rule === 'downInSuit') return 'same';
  if (rule === 'downInAlternatingColours') return 'alternating';
  return isAlone ? 'any' : 'unknown';
}

/** Three cards in that order, from the bottom up. */
export const EXAMPLES: Record<OrderMeaning['rule'], string[]> = {
  downInSuit: ['9S', '8S', '7S'],
  downInAlternatingColours: ['9H', '8C', '7D'],
  downInAnySuit: ['9H', '8D', '7S'],
  upOrDown: ['7C', '8D', '7S'],
};
