import type { Strip } from '#core/layout/strips';
import { isCourt, type Face, type FaceDrawing } from './faceDrawing';
import { CROWN_SHAPE, place, SUIT_SHAPES } from './shapes';

/** The room that a face has for its rank and suit, in hundredths of the card's width. */
export interface Fit extends Strip {
  /** The most height that they take. The rest of the face lies beneath it. */
  band: number;
}

/** The foot of a court's picture, as on a compact face. */
const FOOT = 134;

/** A face whose rank and suit fill the part of the card that shows. */
export function fittedDrawing(face: Face, glyph: string, fit: Fit): FaceDrawing {
  const { band, stripWidth = 100, stripHeight = 140 } = fit;
  const pip = SUIT_SHAPES[face.suit];
  const isTen = face.rank === '10';
  // In a sideways fan only the left edge shows, so the suit goes beneath the rank.
  const isEdge = stripWidth < 90;
  const strip = Math.min(band, stripHeight, stripWidth * 1.6);
  const left = Math.min(5, stripWidth * 0.1);
  const tall = strip * 0.86;
  const y = strip * 0.09 + tall / 2;
  const wide = isEdge ? stripWidth - left * 1.5 : isTen ? 52 : 47;
  // A narrow rank has a lighter line, or its counters would close.
  const weight = Math.min(tall * 0.19, wide * (isTen ? 0.155 : 0.2));
  const size = tall - weight;
  const breadth = isTen ? 1.08 : 0.8;
  const stretch = Math.min(1.26, (wide - weight) / (size * breadth));
  const x = left + (size * breadth * stretch + weight) / 2;
  const suit = Math.min(tall, 40);
  const type = Math.min(tall * 1.2, wide * 1.1);
  // A mere sliver of the picture would only clutter a fan, so there it starts out of sight.
  const top = 3 + (stripHeight < band * 1.4 ? Math.max(band, stripHeight) : band);
  const middle = (top + FOOT) / 2;
  const rest = FOOT - top;
  // A picture is cut off at its foot, and a wider one would lose its chin.
  const across = Math.min(88, rest * 1.08);
  const centre = isCourt(face.rank)
    ? place(CROWN_SHAPE, 50, middle, rest * 0.6)
    : place(pip, 50, middle, Math.min(68, rest * 0.95));
  return {
    rank: place(glyph, x, y, size, stretch),
    weight,
    text: { x, y: y + type * 0.35, size: type, width: Math.min(wide, tall * 1.4) },
    pips: isEdge
      ? place(pip, left + wide / 2, strip + 6 + wide / 2, wide)
      : place(pip, 96 - suit * 0.47, y, suit) + centre,
    court: isEdge ? null : [50 - across / 2, top, across, rest],
  };
}
