import { parseCard, type Card } from './card';

/** What everyone may know of a card: all of a face-up one, and of any other nothing of its face. */
export function publicView<C extends Card>(card: C): C | Card {
  if (card.faceUp) return card;
  return {
    id: parseCard(card.id) ? 'hidden' : card.id,
    ...(card.owner !== undefined && { owner: card.owner }),
    faceUp: false,
  };
}

/** The same cards under ids that tell only where each lay, so call it after a shuffle. */
export const conceal = <C extends Card>(cards: readonly C[]): C[] =>
  cards.map((card, index) => ({ ...card, id: `card-${index + 1}` }));
