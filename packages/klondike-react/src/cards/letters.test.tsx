import { render } from '@testing-library/react';
import { Klondike, type KlondikeProps } from 'klondike-react';
import { expect, test } from 'vitest';
import { card, root } from '../games/testing/renderTable';
import { de } from '../locales/de';
import { fr } from '../locales/fr';
import { faceDrawing } from './faceDrawing';
import { fittedDrawing } from './fittedDrawing';
import { LETTER_SHAPES, RANK_SHAPES } from './shapes';

const QUEEN = { suit: 'hearts', rank: 'Q' } as const;

/** Deal 1 shows the queen of hearts. */
const deal = (props: KlondikeProps) =>
  render(<Klondike deal={1} persistence={null} reducedMotion {...props} />);
const queenPath = () => card('QH').querySelector('.kl-rank')?.getAttribute('d');
const usualPaths = (glyph?: string) =>
  [true, false].map((compact) => faceDrawing(QUEEN, compact, glyph).rank);

test.each(['classic', 'four-colour'] as const)('a German queen bears a D: %s', (deck) => {
  const { rerender } = deal({ messages: de, deck });
  expect(usualPaths(LETTER_SHAPES.D)).toContain(queenPath());
  rerender(<Klondike deal={1} persistence={null} reducedMotion />);
  expect(usualPaths(RANK_SHAPES.Q)).toContain(queenPath());
});

test('so does a French one in large print, where an empty column asks for an R', () => {
  deal({ messages: fr, largePrint: true });
  expect(queenPath()).toBe(fittedDrawing(QUEEN, LETTER_SHAPES.D!, { band: 70 }).rank);
  expect(root().querySelector('[data-pile="tableau-1"] path')).toHaveAttribute(
    'd',
    LETTER_SHAPES.R,
  );
});

test('a letter that we have no line for is set in type', () => {
  deal({ messages: { rankLetters: { A: 'Т', J: 'В', Q: 'Д', K: 'К' } } });
  expect(card('QH').querySelector('text')).toHaveTextContent('Д');
});

test("a host's label comes before the language's letter", () => {
  deal({ messages: de, deck: { ranks: { Q: 'O' } } });
  expect(card('QH').querySelector('text')).toHaveTextContent('O');
});

test("a host's pictures stay in large print", () => {
  deal({ messages: de, largePrint: true, deck: { face: ({ id }) => `/${id}.png` } });
  expect(card('QH').querySelector('img')).toHaveAttribute('src', '/QH.png');
  expect(queenPath()).toBeUndefined();
});
