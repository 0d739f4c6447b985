import type { Rank, Suit } from '#core/cards/card';

// Every shape is SVG path data about 100 tall, centred on 0 0, and made of absolute "x y" pairs
// only, so that `place` can move it.

/** Centre lines, to be stroked with round ends. Curves overshoot a little, as in any typeface. */
export const RANK_SHAPES: Record<Rank, string> = {
  A: 'M-36 50L-2 -50 2 -50 36 50M-25 22L25 22',
  2: 'M-29 -27C-26 -60 29 -59 29 -23C29 0 -4 20 -29 50L31 50',
  3: 'M-28 -32C-20 -59 28 -57 28 -26C28 -10 14 -3 -4 -3C16 -3 31 5 31 23C31 58 -24 59 -31 30',
  4: 'M17 50L17 -50 13 -50 -35 24 35 24',
  5: 'M25 -50L-22 -50 -27 -2C-8 -22 31 -16 31 17C31 58 -22 59 -30 32',
  6: 'M24 -42C-4 -62 -32 -44 -32 6C-32 38 -20 51 0 51C42 51 42 -13 2 -13Q-26 -13 -31 16',
  7: 'M-30 -50L31 -50Q0 -6 -11 50',
  8: 'M0 -4C-37 -4 -37 -51 0 -51S37 -4 0 -4C-43 -4 -43 51 0 51S43 -4 0 -4',
  9: 'M-24 42C4 62 32 44 32 -6C32 -38 20 -51 0 -51C-42 -51 -42 13 -2 13Q26 13 31 -16',
  10: 'M-54 -37L-37 -50 -35 -50 -35 50M24 -51C4 -51 -3 -30 -3 0S4 51 24 51 51 30 51 0 44 -51 24 -51',
  J: 'M-2 -50L24 -50 24 20C24 60 -28 60 -29 26',
  Q: 'M-2 -51C-27 -51 -39 -30 -39 -2S-27 47 -2 47 35 26 35 -2 23 -51 -2 -51M3 10L45 48',
  K: 'M-29 -50L-29 50M28 -50L-28 14M-6 -9L32 50',
};

/** The other letters that German and French cards bear, in the same line. */
export const LETTER_SHAPES: Partial<Record<string, string>> = {
  B: 'M-28 -3L0 -3C36 -3 36 -50 0 -50L-28 -50 -28 50 3 50C42 50 42 -3 0 -3',
  D: 'M-31 -50L-31 50 -8 50C20 50 34 30 34 0S20 -50 -8 -50L-31 -50',
  R: 'M-28 50L-28 -50 0 -50C39 -50 39 4 0 4L-28 4M2 4L31 50',
  V: 'M-35 -50L-2 50 2 50 35 -50',
};

/** Outlines, to be filled. */
export const SUIT_SHAPES: Record<Suit, string> = {
  spades:
    'M0 -50C-14 -28 -44 -14 -44 10C-44 34 -16 38 -4 21Q-5 40 -16 50L16 50Q5 40 4 21C16 38 44 34 44 10C44 -14 14 -28 0 -50',
  hearts: 'M0 48C-14 24 -47 6 -47 -21C-47 -52 -8 -55 0 -26C8 -55 47 -52 47 -21C47 6 14 24 0 48',
  diamonds: 'M0 -52Q-17 -23 -41 0Q-17 23 0 52Q17 23 41 0Q17 -23 0 -52',
  clubs:
    'M0 -49C-21 -49 -30 -24 -12 -7C-30 -18 -48 -7 -48 11C-48 35 -16 41 -4 17Q-4 40 -16 50L16 50Q4 40 4 17C16 41 48 35 48 11C48 -7 30 -18 12 -7C30 -24 21 -49 0 -49',
};

export const CROWN_SHAPE =
  'M-42 34L-54 -26 -24 0 0 -44 24 0 54 -26 42 34M-42 42L42 42 42 52 -42 52';

/** The shape centred on x, y and `size` tall. A negative size turns it upside down. */
export const place = (shape: string, x: number, y: number, size: number, stretch = 1): string =>
  shape.replace(/(-?\d+) (-?\d+)/g, (_, dx: string, dy: string) =>
    [x * 100 + +dx * size * stretch, y * 100 + +dy * size]
      .map((n) => Math.round(n) / 100)
      .join(' '),
  );
