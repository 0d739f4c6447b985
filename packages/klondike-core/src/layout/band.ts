import type { Size } from './geometry';

// A card's index is its rank and suit. Lengths here are in hundredths of the card's width.

/** The band at the top of a card that the index takes in large print: half of the card. */
const LARGE_BAND = 70;

/** The band that a small card's usual index takes. */
const COMPACT_BAND = 31;

/** Where ten piles stand side by side, the index is this tall, however small the cards are. */
const LEAST_BAND_PX = 14;

/** The band for an index that is fitted to what shows of its card, or none for the usual faces. */
export function bandOf({ width }: Size, isLarge: boolean, isCrowded: boolean): number | undefined {
  const band = Math.min(LARGE_BAND, Math.round((100 * LEAST_BAND_PX) / width));
  if (isLarge) return LARGE_BAND;
  return isCrowded && band > COMPACT_BAND ? band : undefined;
}
