import { createContext, type Context } from 'react';
import type { Rank } from '#core/cards/card';
import { customParts, type Deck } from './deck';
import { LETTER_SHAPES, RANK_SHAPES } from './shapes';

/** The letters that a language puts on its cards. */
export type Letters = Partial<Record<Rank, string>>;

/** A table gives its language's letters to every card that is drawn inside it. */
export const LettersContext: Context<Letters> = /* @__PURE__ */ createContext<Letters>({});

/** How a rank is written: as our `glyph`, unless there is a `label` to set in type. */
export interface Lettering {
  glyph: string;
  label?: string;
}

const RANK_GLYPHS: Partial<Record<string, string>> = RANK_SHAPES;

/** A host's label comes first. A language's letter is drawn in our own line if we have it. */
export function letteringOf(rank: Rank, letters: Letters, hostLabel?: string): Lettering {
  const letter = letters[rank] ?? rank;
  const glyph = LETTER_SHAPES[letter] ?? RANK_GLYPHS[letter];
  return { glyph: glyph ?? RANK_SHAPES[rank], label: hostLabel || (glyph ? undefined : letter) };
}

/** The same for a card of that deck. */
export const letteringIn = (deck: Deck | undefined, rank: Rank, letters: Letters): Lettering =>
  letteringOf(rank, letters, customParts(deck).ranks?.[rank]);
