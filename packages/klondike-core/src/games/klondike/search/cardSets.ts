import { isRed, type StandardCard } from '../../../cards/card';

/*
 * Building down in alternating colours splits the deck into two families that never mix in a run:
 * black odd with red even ranks, and the rest. A card's code is 32 × family + 2 × (rank − 1) + which
 * twin it is, and a set of cards is one 26-bit word for each family. So a card builds on the pair of
 * bits above its own, and the next card of its suit is two bits up in the other word.
 */

export const ALL = 0x3ffffff;
export const ACES = 3;
export const KINGS = 0x3000000;
export const NO_CARD = -1;
const FIRST_TWINS = 0x1555555;

export function codeOf(card: StandardCard): number {
  const family = (card.value + Number(isRed(card))) & 1;
  return (
    family * 32 + (card.value - 1) * 2 + Number(card.suit === 'diamonds' || card.suit === 'clubs')
  );
}

export const isKing = (card: number): boolean => (card & 31) >= 24;

/**
 * The card's bit in the first word of a set, or 0 if it belongs in the second. These three do not
 * branch, because a processor cannot predict a card's family.
 */
export const bitA = (card: number): number => (1 << card) & ((card >> 5) - 1);
export const bitB = (card: number): number => (1 << card) & -(card >> 5);

export const has = (a: number, b: number, card: number): boolean =>
  (((a ^ ((a ^ b) & -(card >> 5))) >> card) & 1) === 1;

/** The lowest card of a set that is not empty. */
export const lowest = (a: number, b: number): number =>
  a ? 31 - Math.clz32(a & -a) : 63 - Math.clz32(b & -b);

/** Both twins, wherever the word has either. */
export const either = (word: number): number => ((word | (word >> 1)) & FIRST_TWINS) * 3;

/** Both twins, wherever the word has both. */
const both = (word: number): number => (word & (word >> 1) & FIRST_TWINS) * 3;

/** Both twins, wherever `word` has more of the two than `other` has. */
export const outnumbers = (word: number, other: number): number =>
  (either(word) & ~either(other)) | (both(word) & ~both(other));

export function count(word: number): number {
  const twos = word - ((word >> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

const ODD_RANKS = 0x3333333;

/** Every higher card of the same suit, where a word holds two whole suits. */
function higher(word: number): number {
  let spread = word << 2;
  spread |= spread << 2;
  spread |= spread << 4;
  spread |= spread << 8;
  return (spread | (spread << 16)) & ALL;
}

/** The cards of `own`'s family that have a lower card of their suit in the set. */
export const above = (own: number, other: number): number =>
  (higher((own & ODD_RANKS) | (other & ~ODD_RANKS)) & ODD_RANKS) |
  (higher((other & ODD_RANKS) | (own & ~ODD_RANKS)) & ~ODD_RANKS);

/** Cards of one family that nothing could need on the tableau, given the other family's cards at home. */
export function safeCards(otherHome: number): number {
  const oppositeTwoBelow = (both(otherHome) << 4) | 0xf;
  const sameThreeBelow = (both(otherHome) << 6) | 0x3f;
  return oppositeTwoBelow & sameThreeBelow;
}

export const countKings = (a: number, b: number): number => count((a >> 24) | ((b >> 24) << 2));
