import { overlap, type Point } from './geometry';
import type { BoardLayout, PlacedPile } from './layout';

/** The part of a card that shows, from its top left corner, in hundredths of its width. */
export interface Strip {
  stripWidth?: number;
  stripHeight?: number;
}

/** What the next card of its pile, or a pile that lies on it, leaves of a card that has a fitted index. */
export function stripOf(layout: BoardLayout, place: PlacedPile, index: number): Strip {
  const { band, card, piles } = layout;
  const at = place.cards[index];
  if (!band || !at) return {};
  const later = piles.slice(piles.indexOf(place) + 1).map(({ cards }) => cards[0]);
  let [stripWidth, stripHeight] = [100, 140];
  const share = (pixels: number): number => Math.floor((100 * pixels) / card.width);
  const covers = (other: Point): boolean => overlap({ ...at, ...card }, { ...other, ...card }) > 0;
  for (const other of [place.cards[index + 1], ...later]) {
    if (!other || !covers(other)) continue;
    if (other.y > at.y) stripHeight = Math.min(stripHeight, share(other.y - at.y));
    else if (other.x > at.x) stripWidth = Math.min(stripWidth, share(other.x - at.x));
  }
  return { stripWidth, stripHeight };
}
