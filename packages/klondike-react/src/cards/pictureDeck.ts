// The decks that need no React, so that a host of the custom element can do without its types.
import type { Card, Rank, Suit } from '#core/cards/card';

/** The card whose face a host's deck is asked for. From `<PlayingCard>`, it has its own fields too. */
export interface DeckCard extends Card {
  /** The rank and the suit's initial, like `AS` or `10H`, whatever id the game gave the card. */
  id: string;
  suit: Suit;
  rank: Rank;
  /** 1 for the ace to 13 for the king. */
  value: number;
}

/** Our own faces. `four-colour` has blue diamonds and green clubs. */
export type BuiltInDeck = 'classic' | 'four-colour';

/**
 * A host's pictures, stretched to the card's 5:7. One that fails to load is replaced by ours.
 * @example { face: (card) => `/cards/${card.id}.png`, back: '/cards/back.png' }
 */
export interface ImageDeck<C = DeckCard> {
  /** The URL of that card's picture. */
  face(card: C): string;
  /** The URL of the back. Without it, ours is used. */
  back?: string;
}

/**
 * Our cards with some parts replaced. Each part is optional.
 * @example { back: '/cards/back.png', ranks: { J: 'B', Q: 'D' } }
 */
export interface PartialDeck<C = DeckCard> extends Partial<ImageDeck<C>> {
  /** One or two characters to print in place of a rank. */
  ranks?: Partial<Record<Rank, string>>;
}
