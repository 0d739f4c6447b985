import type { ReactNode } from 'react';
import type { Rank, Suit } from '#core/cards/card';

/** The card whose face a host's deck is asked for. */
export interface DeckCard {
  /** The rank and the suit's initial, like `AS` or `10H`, whatever id the game gave the card. */
  id: string;
  suit: Suit;
  rank: Rank;
  /** 1 for the ace to 13 for the king. */
  value: number;
}

/** Our own faces. `four-colour` has blue diamonds and green clubs. */
type BuiltInDeck = 'classic' | 'four-colour';

/**
 * A host's pictures, stretched to the card's 5:7. One that fails to load is replaced by ours.
 * @example { face: (card) => `/cards/${card.id}.png`, back: '/cards/back.png' }
 */
export interface ImageDeck {
  /** The URL of that card's picture. */
  face(card: DeckCard): string;
  /** The URL of the back. Without it, ours is used. */
  back?: string;
}

/** A host's own markup, drawn inside a blank card and clipped to it. */
export interface RenderedDeck {
  /** Draws that card's face, or the back for `null`. */
  render(card: DeckCard | null): ReactNode;
}

/** What the cards look like. */
export type Deck = BuiltInDeck | ImageDeck | RenderedDeck;
