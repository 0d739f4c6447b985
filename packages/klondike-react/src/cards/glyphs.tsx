import type { ReactNode } from 'react';
import type { Suit } from '#core/cards/card';
import { SUIT_SHAPES } from './shapes';

/** 1em tall, in the colour of the text. Needs `cards.css` and `glyphs.css`. */
export function SuitIcon({ suit }: { suit: Suit }): ReactNode {
  return (
    <svg className="kl-glyph" viewBox="-52 -52 104 104" aria-hidden>
      <path className="kl-pips" d={SUIT_SHAPES[suit]} />
    </svg>
  );
}

/** 1em tall, in the colour of the text. Needs `cards.css` and `glyphs.css`. */
export function RankIcon({ glyph }: { glyph: string }): ReactNode {
  return (
    <svg className="kl-glyph" viewBox="-64 -64 128 128" aria-hidden>
      <path className="kl-stroke" d={glyph} strokeWidth={20} />
    </svg>
  );
}
