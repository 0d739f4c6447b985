import { nextRandom, seedRandom, type RandomState } from '../cards/random';
import { badArgument } from '../result';
import type { MatchRecord, MatchSeed } from './types';

const isWord = (word: unknown): word is number => typeof word === 'number' && word >>> 0 === word;

function wordsOf(seed: MatchSeed): unknown[] {
  if (typeof seed === 'object') return seed?.length === 4 ? Array.from(seed) : [];
  const isUsable = typeof seed === 'string' || Number.isFinite(seed);
  return isUsable ? seedRandom(seed).map((word) => word >>> 0) : [];
}

/** The four words that a match keeps. Throws for a seed that cannot give them. */
export function seedWords(seed: MatchSeed): RandomState {
  const [a, b, c, d] = wordsOf(seed);
  if (!isWord(a) || !isWord(b) || !isWord(c) || !isWord(d)) {
    badArgument('seed', seed, 'four 32-bit words, a finite number or a string');
  }
  return [a, b, c, d];
}

/** The default is a hash of only 32 bits, so that it cannot give a seed of 128 away. */
export const matchIdOf = ({ id, players, seed }: MatchRecord): string =>
  id ?? (nextRandom(seedRandom(JSON.stringify([seed, players]))) * 2 ** 32).toString(36);
