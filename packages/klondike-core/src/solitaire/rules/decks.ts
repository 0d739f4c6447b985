import { standardCard, type StandardCard } from '../../cards/card';
import { unshuffledDeck } from '../numberedDeal';

/** The second card with a face has an id like `7S-2`. */
export function decks(
  count: number,
  faces: readonly Pick<StandardCard, 'rank' | 'suit'>[] = unshuffledDeck(),
): StandardCard[] {
  const copies: Record<string, number> = {};
  return Array.from({ length: count }, () => faces)
    .flat()
    .map(({ suit, rank }) => {
      const card = standardCard(suit, rank, false);
      const copy = (copies[card.id] = (copies[card.id] ?? 0) + 1);
      return copy > 1 ? { ...card, id: `${card.id}-${copy}` } : card;
    });
}
