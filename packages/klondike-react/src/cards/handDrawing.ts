import { faceDrawing, isCourt, type Face, type FaceDrawing } from './faceDrawing';
import { CROWN_SHAPE, place, RANK_SHAPES, SUIT_SHAPES } from './shapes';

/**
 * A face for a card that may be held in a hand, where the next card covers all but its left edge.
 * The table's small faces are made for columns, and have their suit only at the top right.
 */
export function handDrawing(
  face: Face,
  compact: boolean,
  glyph: string = RANK_SHAPES[face.rank],
): FaceDrawing {
  if (!compact) return faceDrawing(face, false, glyph);
  const pip = SUIT_SHAPES[face.suit];
  return {
    rank: place(glyph, 17, 17.4, 21, face.rank === '10' ? 0.9 : 1.05),
    weight: face.rank === '10' ? 4.8 : 5.2,
    text: { x: 17, y: 30.4, size: 34, width: 25 },
    pips:
      place(pip, 17, 48, 24) +
      place(pip, 79, 17.6, 24) +
      (isCourt(face.rank)
        ? place(CROWN_SHAPE, 63.5, 66, 28) + place(pip, 63.5, 105, 40)
        : place(pip, 63, 98, 58)),
  };
}
