import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { readTheme } from './theme';

afterEach(() => vi.unstubAllGlobals());

it('asks for exactly the properties and fallbacks that the faces use', () => {
  const css = readFileSync(join(import.meta.dirname, '../cards/cards.css'), 'utf8');
  const asked = new Set();
  const style = { setProperty: (_, value) => asked.add(value), removeProperty() {} };
  const probe = { style, closest: () => null };
  vi.stubGlobal('getComputedStyle', () => ({ getPropertyValue: () => '' }));
  readTheme(probe, 'classic', 100);
  readTheme(probe, 'four-colour', 100);
  expect(asked).toEqual(new Set(css.match(/var\(--kl-(?!back|-)[^)]+\)/g)));
});

it.each([
  ['7% / 5%', 14],
  ['6px', 6],
  ['', 0],
])('reads the radius "%s" of a 200 px card', (radius, pixels) => {
  vi.stubGlobal('getComputedStyle', () => ({ getPropertyValue: () => radius }));
  expect(readTheme(document.createElement('canvas'), undefined, 200).radius).toBe(pixels);
});
