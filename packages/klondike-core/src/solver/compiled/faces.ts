import { SUITS, isRed, type StandardCard } from '../../cards/card';
import type { OrderMeaning } from '../../solitaire/meaning';

/** A face is a number below this: 13 for each suit, from the ace. No named rule looks at more. */
export const FACES = 52;
/** What an empty pile shows. */
export const NO_FACE = FACES;

export const ACE = 0;
export const KING = 12;

export const EVERY_FACE: readonly number[] = Array.from({ length: FACES }, (_, face) => face);

export const faceNumber = ({ suit, value }: StandardCard): number =>
  SUITS.indexOf(suit) * 13 + value - 1;

export const rankOf = (face: number): number => face % 13;

export const suitOf = (face: number): number => (face / 13) | 0;

/** The face of the same suit that is one rank lower, with the king below the ace. */
export const faceBelow = (face: number): number => (rankOf(face) === ACE ? face + KING : face - 1);

export const faceAbove = (face: number): number => (rankOf(face) === KING ? face - KING : face + 1);

/** Whether one face may lie on another, which may be `NO_FACE`. */
export type PairTest = (face: number, onto: number) => boolean;

/** The answers of a `PairTest`, to be read with `allows`. */
export type PairTable = Uint8Array;

export const allows = (table: PairTable, face: number, onto: number): boolean =>
  table[onto * FACES + face] === 1;

/** The pairs that pass every one of the tests. */
export function tabulate(tests: readonly PairTest[]): PairTable {
  const table = new Uint8Array(FACES * (FACES + 1)).fill(1);
  for (const test of tests) {
    for (let onto = 0, at = 0; onto <= NO_FACE; onto++) {
      for (let face = 0; face < FACES; face++, at++) {
        if (table[at] && !test(face, onto)) table[at] = 0;
      }
    }
  }
  return table;
}

const RED_SUITS = SUITS.map((suit) => isRed({ suit }));

export const orderTest =
  ({ rule, wraps }: OrderMeaning): PairTest =>
  (face, onto) => {
    if (onto === NO_FACE) return true;
    const drop = rankOf(onto) - rankOf(face);
    const isDown = drop === 1 || (!!wraps && drop === -KING);
    if (rule === 'upOrDown') return isDown || drop === -1 || (!!wraps && drop === KING);
    if (!isDown || rule === 'downInAnySuit') return isDown;
    if (rule === 'downInSuit') return suitOf(face) === suitOf(onto);
    return RED_SUITS[suitOf(face)] !== RED_SUITS[suitOf(onto)];
  };
