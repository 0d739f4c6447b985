import { badArgument } from '../result';

/** The four 32-bit words of Chris Doty-Humphrey's sfc32 generator. */
export type RandomState = [number, number, number, number];

/** Advances `state` in place and returns a number from 0 up to but not including 1. */
export function nextRandom(state: RandomState): number {
  const [a, b, c, counter] = state;
  const sum = (a + b + counter) | 0;
  state[0] = b ^ (b >>> 9);
  state[1] = (c + (c << 3)) | 0;
  state[2] = (((c << 21) | (c >>> 11)) + sum) | 0;
  state[3] = (counter + 1) | 0;
  return (sum >>> 0) / 2 ** 32;
}

/** Stirs every character of the seed into all 128 bits. */
export function seedRandom(seed: number | string): RandomState {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    badArgument('seed', seed, 'a finite number or a string');
  }
  const state: RandomState = [0x243f6a88, 0x13198a2e, 0x299f31d0, 1];
  for (const character of String(seed)) {
    state[0] ^= character.codePointAt(0) ?? 0;
    state[3] ^= nextRandom(state) * 2 ** 32;
    nextRandom(state);
  }
  for (let round = 0; round < 15; round++) nextRandom(state);
  return state;
}

/** Like `Math.random`, but the same seed gives the same numbers everywhere. */
export function createRandom(seed: number | string): () => number {
  const state = seedRandom(seed);
  return () => nextRandom(state);
}
