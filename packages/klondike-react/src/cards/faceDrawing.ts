import { RANKS, type Rank, type Suit } from '#core/cards/card';
import { CROWN_SHAPE, place, RANK_SHAPES, SUIT_SHAPES } from './shapes';

/** All that decides what a face looks like. */
export interface Face {
  suit: Suit;
  rank: Rank;
}

export type Box = [x: number, y: number, width: number, height: number];

/** A face as path data on a card of 100 by 140, for SVG and canvas alike. */
export interface FaceDrawing {
  /** Stroked, `weight` wide. */
  rank: string;
  /** The rank in the opposite corner, which only large faces have. */
  turnedRank?: string;
  weight: number;
  /** Filled. A court's emblem is here too, and its picture covers that once it has loaded. */
  pips: string;
  /** Where a host's own label for the rank goes: the middle of its baseline, and its widest. */
  text: { x: number; y: number; size: number; width: number };
  /** Where the upper half of a court goes, if not where `cards.css` puts it. `null` leaves it out. */
  court?: Box | null;
}

/** For 2 to 10, the heights of the pips in each side column, and then in the middle one. */
// prettier-ignore
const PIP_ROWS: [sides: number[], middle: number[]][] = [
  [[], [34, 106]],
  [[], [34, 70, 106]],
  [[34, 106], []],
  [[34, 106], [70]],
  [[34, 70, 106], []],
  [[34, 70, 106], [52]],
  [[34, 70, 106], [52, 88]],
  [[34, 58, 82, 106], [70]],
  [[34, 58, 82, 106], [46, 94]],
];

export const isCourt = (rank: Rank): boolean => RANKS.indexOf(rank) > 9;

function largeCentre({ suit, rank }: Face): string {
  const pip = SUIT_SHAPES[suit];
  if (isCourt(rank)) return place(CROWN_SHAPE, 50, 51, 25) + place(pip, 50, 85, 32);
  const rows = PIP_ROWS[+rank - 2];
  if (!rows) return place(pip, 50, 70, 58);
  const size = +rank > 8 ? 18 : 20;
  const column = (x: number, heights: number[]): string =>
    heights.map((y) => place(pip, x, y, y > 70 ? -size : size)).join('');
  return column(31, rows[0]) + column(50, rows[1]) + column(69, rows[0]);
}

export function faceDrawing(
  face: Face,
  compact: boolean,
  glyph: string = RANK_SHAPES[face.rank],
): FaceDrawing {
  const pip = SUIT_SHAPES[face.suit];
  const wide = face.rank === '10';
  if (compact) {
    return {
      rank: place(glyph, wide ? 23.5 : 19.5, 17.4, 21, 1.26),
      weight: 5.6,
      text: { x: 21, y: 30.4, size: 36, width: 36 },
      pips:
        place(pip, 79, 17.6, 26.5) +
        (isCourt(face.rank)
          ? place(CROWN_SHAPE, 50, 63, 30) + place(pip, 50, 105, 42)
          : place(pip, 50, 87, 68)),
    };
  }
  const inset = wide ? 13.5 : 11.5;
  return {
    rank: place(glyph, inset, 14.5, 15),
    turnedRank: place(glyph, 100 - inset, 125.5, -15),
    weight: 2.9,
    text: { x: 12, y: 23.2, size: 24, width: 19 },
    pips:
      place(pip, 11.5, 32.5, 11) +
      place(pip, 88.5, 107.5, -11) +
      place(pip, 87.5, 14, 15) +
      place(pip, 12.5, 126, -15) +
      largeCentre(face),
  };
}
