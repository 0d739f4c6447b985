import type { ReactNode } from 'react';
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

/** A host's own markup, drawn inside a blank card and clipped to it. */
export interface RenderedDeck<C = DeckCard> {
  /** Draws that card's face, or the back for `null`. */
  render(card: C | null): ReactNode;
}

/**
 * Our cards with some parts replaced. Each part is optional.
 * @example { back: '/cards/back.png', ranks: { J: 'B', Q: 'D' } }
 */
export interface PartialDeck<C = DeckCard> extends Partial<ImageDeck<C>> {
  /** One or two characters to print in place of a rank. */
  ranks?: Partial<Record<Rank, string>>;
}

/** What the cards look like. For cards of your own in `<PlayingCard>`, `C` is their type. */
export type Deck<C = DeckCard> = BuiltInDeck | ImageDeck<C> | PartialDeck<C> | RenderedDeck<C>;

/** The parts of a deck that the host supplies. One of our own decks has none. */
export const customParts = <C>(
  deck: Deck<C> | undefined,
): PartialDeck<C> & Partial<RenderedDeck<C>> => (deck && typeof deck === 'object' ? deck : {});

/** Whether the faces are ours, and not a host's pictures or markup. */
export const hasOurFaces = <C>(deck: Deck<C> | undefined): boolean =>
  !customParts(deck).face && !customParts(deck).render;

/** Our patterns for the back of a card, the default first. The theme gives them their colours. */
export const CARD_BACKS = ['rings', 'lattice', 'waves', 'plain'] as const satisfies CardBackName[];

/** One of our patterns for the back of a card. */
export type CardBackName = 'rings' | 'lattice' | 'waves' | 'plain';
