import { expect, test, vi } from 'vitest';
import { formatDate, variantName } from './formats';
import { refusalPhrase } from './phrases';
import { vocabularyOf } from './vocabulary';

const own = { game: 'fortyThieves' };

test("a host's own game reads well with no messages", () => {
  const words = vocabularyOf(own);
  expect(words.title).toBe('Forty thieves');
  expect(words.pileName('tableau', 10)).toBe('Column 10');
  expect(words.pileName('side-reserve', NaN)).toBe('Side reserve');
  expect(
    variantName(words, { extraCells: 2, build: 'same-suit', relaxed: true, strict: false }),
  ).toBe('Extra cells 2 · Same suit · Relaxed');
  const refusal = { code: 'not-allowed', cards: [], reason: 'Only on Sundays' } as const;
  expect(refusalPhrase(refusal)(words, words.cardName)).toBe('Only on Sundays');
});

test.each(['out-of-order', 'wrong-rank', 'wrong-colour', 'wrong-suit', 'cell-taken'] as const)(
  'a bare %s is still a whole sentence',
  (code) => {
    const words = vocabularyOf(own);
    const card = { id: '7S', rank: '7', suit: 'spades', value: 7, faceUp: true } as const;
    expect(refusalPhrase({ code, cards: [card] })(words, words.cardName)).toBe(
      "7 of spades can't go there",
    );
  },
);

test("a game's entry beats the shared words, and a host's title beats both", () => {
  const games = { fortyThieves: { title: 'Räuber', actions: { draw: 'Geben' } } };
  const locale = { actions: { draw: 'Ziehen', undo: 'Zurück' }, games };
  expect(vocabularyOf(own, locale)).toMatchObject({
    title: 'Räuber',
    actions: { draw: 'Geben', undo: 'Zurück', redo: 'Redo' },
  });
  expect(vocabularyOf(own, { ...locale, title: 'Mine' }).title).toBe('Mine');
  expect(vocabularyOf({ game: 'other' }, locale).actions.draw).toBe('Ziehen');
});

test('a message that throws, has the wrong type or has no answer gives way to English', () => {
  const onFault = vi.fn();
  const fail = () => {
    throw new Error('broken');
  };
  const faulty = {
    moved: fail,
    refusals: { 'empty-pile': fail },
    paused: { text: 'Pause' },
    settingName: () => undefined,
    locale: 'not a language',
  };
  const words = vocabularyOf(own, faulty, onFault);
  expect(words.moved('ace of spades', 0, 'Cell 1')).toBe('Moved ace of spades to Cell 1');
  expect(refusalPhrase({ code: 'empty-pile', cards: [] })(words, words.cardName)).toBe(
    'That pile is empty',
  );
  expect([words.paused, words.settingName('sound')]).toEqual(['Paused', 'Sound']);
  expect(formatDate(words, '2026-12-27')).toBe('Dec 27');
  expect(onFault).toHaveBeenCalledTimes(4);
  expect(onFault.mock.calls[0][0].message).toMatch(/^messages.paused must be a string/);
});
