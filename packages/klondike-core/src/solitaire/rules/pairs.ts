import type { StandardCard } from '../../cards/card';
import type { LandRule, Pairing } from '../definition';
import { pileOf, refusal, topCards, transfer } from '../piles';

export function pairs(
  match: (card: StandardCard, other: StandardCard) => boolean,
  leavesAlone?: (card: StandardCard) => boolean,
): LandRule {
  const check: Pairing['check'] = (position, { from, count }, other, referee) => {
    const cards = topCards(position, from, count);
    const [card] = cards;
    const onto = pileOf(position, other).at(-1);
    if (cards.length > 1) return refusal('one-at-a-time', cards);
    const refused = referee.checkLift(position, other, 1);
    if (refused || !card || !onto) return refused;
    if (!match(card, onto)) return refusal('not-a-pair', cards, { onto });
  };

  const pairing: Pairing = {
    check,
    movesOf: (position, move, referee) =>
      Object.keys(position.piles)
        .filter((other) => other !== move.from && other !== move.to)
        .filter((other) => !check(position, move, other, referee))
        .map((other) => ({ ...move, with: other })),
    moveFor(position, move, onto) {
      const isOtherCard = onto !== move.from && onto !== move.to && pileOf(position, onto)[0];
      return isOtherCard ? { ...move, with: onto } : undefined;
    },
    perform(before, move, other) {
      const { from, to } = move;
      const position = transfer(transfer(before, move), { from: other, to, count: 1 });
      return { position, events: [{ type: 'moved', from, to, cards: topCards(position, to, 2) }] };
    },
  };

  const alone: LandRule = ({ cards, card }) =>
    (cards.length === 1 && !!leavesAlone?.(card)) || { code: 'needs-a-pair' };
  return Object.assign(alone, { pairing });
}
