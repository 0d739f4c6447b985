import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import pictures from './picture.ts?courts';

it('has twelve figures, each with its colours under its lines', () => {
  expect(Object.keys(pictures).join(' ')).toBe('JS QS KS JH QH KH JD QD KD JC QC KC');
  for (const layers of Object.values(pictures)) {
    expect(
      layers
        .slice(0, 6)
        .map(({ ink }) => ink)
        .join(' '),
    ).toBe('gold red blue black line line');
  }
});

it("leaves the pips on the clothes to the suit's colour", () => {
  const pips = pictures.JD.find(({ ink }) => ink === 'suit');
  expect(pips.d.match(/m/gi)).toHaveLength(9);
});

it('stays within 105 kB gzipped', () => {
  expect(gzipSync(JSON.stringify(pictures)).length).toBeLessThan(105_000);
});
