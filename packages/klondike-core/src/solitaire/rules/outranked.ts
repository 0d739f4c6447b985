import type { StandardCard } from '../../cards/card';
import type { LandRule } from '../definition';
import { named } from '../meaning';
import { pileOf, pilesOfKind } from '../piles';

const acesHigh = ({ value }: StandardCard): number => (value === 1 ? 14 : value);

export function outranked(kind: string): LandRule {
  const rule: LandRule = ({ cards, card, position }) => {
    if (cards.length > 1) return { code: 'one-at-a-time' };
    const isBeaten = pilesOfKind(position, kind).some((pile) => {
      const top = pileOf(position, pile).at(-1);
      return top?.suit === card.suit && acesHigh(top) > acesHigh(card);
    });
    return isBeaten || { code: 'not-outranked' };
  };
  rule.anyOrder = true;
  return named({ rule: 'outranked', kind }, rule);
}
