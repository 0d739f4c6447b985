import { expect, it } from 'vitest';
import { createRandom, nextRandom, seedRandom } from './random';

const firstWords = (seed: number | string) => {
  const random = createRandom(seed);
  return Array.from({ length: 3 }, () => random() * 2 ** 32);
};

it('never changes what a seed means, since saved matches replay from it', () => {
  expect(firstWords(1)).toMatchInlineSnapshot(`
    [
      1535619246,
      3140958506,
      948942552,
    ]
  `);
  expect(firstWords('crown ♛')).toMatchInlineSnapshot(`
    [
      2867391097,
      3920022511,
      2436969621,
    ]
  `);
});

it('gives neighbouring seeds different numbers, spread evenly from 0 to 1', () => {
  const firsts = Array.from({ length: 10_000 }, (_, seed) => createRandom(seed)());
  expect(new Set(firsts).size).toBe(10_000);
  for (let tenth = 0; tenth < 10; tenth++) {
    const count = firsts.filter((value) => Math.floor(value * 10) === tenth).length;
    // Four standard deviations.
    expect(Math.abs(count - 1000)).toBeLessThan(120);
  }
});

it('goes on from a state that went through JSON', () => {
  const state = seedRandom(7);
  nextRandom(state);
  expect(nextRandom(JSON.parse(JSON.stringify(state)))).toBe(nextRandom(state));
});

it.each([NaN, Infinity, undefined, null, {}])('refuses the seed %s', (seed) => {
  expect(() => createRandom(seed)).toThrow(/^seed must be a finite number or a string/);
});
