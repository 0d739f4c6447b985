import type { ReactNode } from 'react';
import type { BuiltInDeck, DeckCard, ImageDeck, PartialDeck } from './pictureDeck';

/** A host's own markup, drawn inside a blank card and clipped to it. */
export interface RenderedDeck<C = DeckCard> {
  /** Draws that card's face, or the back for `null`. */
  render(card: C | null): ReactNode;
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
