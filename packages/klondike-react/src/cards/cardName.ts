import type { Rank, Suit } from '#core/cards/card';

const RANK_NAMES: Partial<Record<Rank, string>> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

/** In English and in lower case, to fit inside a sentence: "7 of hearts", "ace of spades". */
export const cardName = ({ rank, suit }: { rank: Rank; suit: Suit }): string =>
  `${RANK_NAMES[rank] ?? rank} of ${suit}`;
