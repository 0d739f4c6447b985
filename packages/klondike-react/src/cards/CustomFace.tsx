import type { ReactNode } from 'react';
import { SUITS, type Card } from '#core/cards/card';
import { Paper } from './CardFace';
import type { Deck } from './deck';
import { place, SUIT_SHAPES } from './shapes';

const STAR_SHAPE: string = 'M0 -50L12 -14 50 -14 19 9 31 45 0 23 -31 45 -19 9 -50 -14 -12 -14';

/** The room along the card's edge, and the height of the letters that fit beside a neighbour. */
const NAME_LENGTH: number = 124;
const NAME_SIZE: number = 24;

/** What to call a face-up card that is not one of the 52. */
export function customName({ name, joker, rank, suit }: Card): string {
  if (typeof name === 'string' && name) return name;
  return joker ? 'Joker' : [rank, suit].filter(Boolean).join(' of ') || 'Face-up card';
}

interface CustomFaceProps {
  card: Card;
  name: string;
  deck?: Deck<Card>;
}

/** A joker, or a game's own card. Our art for it is its name along the left edge, and an emblem. */
export function CustomFace({ card, name, deck }: CustomFaceProps): ReactNode {
  const suit = SUITS.find((known) => known === card.suit);
  // A letter is at most about 0.64 em wide.
  const size = Math.min(NAME_SIZE, NAME_LENGTH / (0.64 * name.length));
  return (
    <Paper
      className={`kl-${suit ?? 'custom'}${deck === 'four-colour' ? ' kl-four-colour' : ''}`}
      deck={deck}
      card={card}
      own={() => (
        <svg className="kl-art" viewBox="0 0 100 140">
          <text
            className="kl-lettering kl-name"
            transform="translate(10 8) rotate(90)"
            fontSize={size}
          >
            {name}
          </text>
          <path className="kl-pips" d={place(suit ? SUIT_SHAPES[suit] : STAR_SHAPE, 63, 72, 54)} />
        </svg>
      )}
    />
  );
}
