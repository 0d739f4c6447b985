import type { StandardCard } from '#core/cards/card';
import type { Definition } from '#core/solitaire/pileSet';
import type { Meaning } from '#core/solitaire/meaning';
import type { Position } from '#core/solitaire/types';
import type { HelpWords, PileTerm } from '../ruleTypes';
import type { PileKind } from './pileKinds';

/** The game that How to play is about, with its options settled, and the sentences to use. */
export interface Subject {
  say: HelpWords;
  definition: Definition;
  kinds: PileKind[];
  /** Any deal, which shows how many cards there are, and where they lie face down. */
  dealt: Position;
  deck: StandardCard[];
  draw: Meaning | undefined;
  collect: Meaning | undefined;
}

/** A sentence that does not apply is `false` or `undefined`. */
export type Sentence = string | false | undefined;

export interface Paragraph {
  /** Cards, as `rules` has them between square brackets. */
  picture?: string;
  sentences: Sentence[];
}

export const termFor = ({ kinds }: Subject, kind: string): PileTerm =>
  kinds.find((each) => each.kind === kind)?.term ?? 'column';

/** Joins paragraphs under the first picture that any has. */
export const joined = (...parts: (Paragraph | undefined)[]): Paragraph => ({
  picture: parts.find((part) => part?.picture)?.picture,
  sentences: parts.flatMap((part) => part?.sentences ?? []),
});
