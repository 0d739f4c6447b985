export type Suit = 'spades' | 'hearts' | 'diamonds' | 'clubs';
export type Rank = 'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | '10' | 'J' | 'Q' | 'K';
export type PlayerId = string;

/** A card of any game. A zone is an array of these, with its top card last. */
export interface Card {
  /** Stable, so that a view can follow the card for as long as it is in sight. */
  id: string;
  suit?: Suit;
  rank?: Rank;
  value?: number;
  /** A card without it is face down. */
  faceUp?: boolean;
  /** Whose card it is now. Everyone may see it, even on a face-down card. */
  owner?: PlayerId | null;
  /** A game's own fields. Every helper but `publicView` keeps them. */
  [extra: string]: unknown;
}

/** One of the 52 French-suited cards. */
export interface StandardCard extends Card {
  suit: Suit;
  rank: Rank;
  /** 1 for the ace to 13 for the king. */
  value: number;
  faceUp: boolean;
}

/** In the order of the foundations. */
export const SUITS: readonly Suit[] = ['spades', 'hearts', 'diamonds', 'clubs'];
// prettier-ignore
export const RANKS: readonly Rank[] = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

export const isRed = (card: { suit: Suit }): boolean =>
  card.suit === 'hearts' || card.suit === 'diamonds';

export const suitSymbol = (suit: Suit): string => '♠♥♦♣'.charAt(SUITS.indexOf(suit));

/** A card's face, such as `7S`. It is also the card's id, unless the deck has that face twice. */
export const faceOf = ({ rank, suit }: { rank: Rank; suit: Suit }): string =>
  rank + suit.charAt(0).toUpperCase();

export const standardCard = (suit: Suit, rank: Rank, faceUp: boolean): StandardCard => ({
  id: faceOf({ rank, suit }),
  suit,
  rank,
  value: RANKS.indexOf(rank) + 1,
  faceUp,
});

/** The face-up card of that value, if there is one. */
export function cardOfValue(suit: Suit, value: number): StandardCard | undefined {
  const rank = RANKS[value - 1];
  return rank && standardCard(suit, rank, true);
}

/** 52 face-down cards with ids like `AS`, `10H` and `KH`. */
export const standard52 = (): StandardCard[] =>
  SUITS.flatMap((suit) => RANKS.map((rank) => standardCard(suit, rank, false)));

/** Reads an id as people type it: `10H`, `th`, `10 ♥`. The card is face down. */
export function parseCard(text: unknown): StandardCard | undefined {
  if (typeof text !== 'string') return undefined;
  // Phones add a variation selector after a suit symbol, and pasted text may hold direction marks.
  const typed = text
    .normalize('NFKC')
    .replace(/[\s\p{DI}]/gu, '')
    .toUpperCase();
  const suit = SUITS['SHDC♠♥♦♣♤♡♢♧'.indexOf(typed.slice(-1)) % 4];
  const rankText = typed.slice(0, -1).replace(/^T$/, '10');
  const rank = RANKS.find((candidate) => candidate === rankText);
  return suit && rank && standardCard(suit, rank, false);
}
