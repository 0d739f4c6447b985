import { describe, expect, it } from 'vitest';
import { convergence } from '../games/convergence/convergence';
import { klondike } from '../games/klondike/klondike';
import { numberedLayouts } from '../testing/knownAnswers';

const errorOf = (result) => (result.ok ? expect.unreachable() : result.error);
const without = (lists: string[][], id: string) =>
  lists.map((list) => list.filter((other) => other !== id));

describe('a Klondike layout', () => {
  const [{ tableau, stock }] = numberedLayouts().klondike;

  it('may spell ids as people type them', () => {
    const typed = stock.map((id) => id.replace('10', 'T').replace('H', '♥').toLowerCase());
    expect(klondike.fromLayout({ tableau, stock: typed })).toEqual({
      ok: true,
      value: klondike.deal(1),
    });
  });

  it('may spell ids in full-width letters', () => {
    const wide = (id) =>
      String.fromCodePoint(...[...id].map((each) => each.codePointAt(0) + 0xfee0));
    expect(klondike.fromLayout({ tableau, stock: stock.map(wide) }).value).toEqual(
      klondike.deal(1),
    );
  });

  it.each(
    [
      { toString: 1 },
      Array.from({ length: 10_000 }).reduce((inner) => [inner], []),
      'x'.repeat(10_000_000),
      Symbol('card'),
      7n,
    ].map((card) => ({ card })),
  )('refuses anything else as a card, briefly (%#)', ({ card }) => {
    const error = errorOf(klondike.fromLayout({ tableau, stock, waste: [card] }));
    expect(error.code).toBe('unknown-card');
    expect(JSON.stringify(error).length).toBeLessThan(300);
  });

  it('carries a score and the passes used, within the limit', () => {
    const read = (more) =>
      klondike.fromLayout({ tableau, stock, ...more }, { draw: 3, scoring: 'vegas' });
    expect(read({ score: -7, redeals: 2 }).value).toMatchObject({ score: -7, redeals: 2 });
    expect(errorOf(read({ redeals: 3 })).message).toBe('redeals cannot be 3');
    expect(errorOf(read({ score: '5' })).message).toBe('score cannot be "5"');
  });

  it.each([
    [
      { faceDown: ['0', 1, 2, 3, 4, 5, 6] },
      'bad-shape',
      'faceDown for tableau-1 must be a number, but is "0"',
    ],
    [{ stock: stock.slice(2) }, 'missing-card', 'The layout lacks 2H, 6H', '2H'],
    [{ waste: ['q♥'] }, 'doubled-card', 'QH is in the layout twice', 'QH'],
    [{ waste: ['1H'] }, 'unknown-card', '"1H" in waste is not a card', '1H'],
    [{ waste: [null] }, 'unknown-card', '"null" in waste is not a card', 'null'],
    [{ tableau: tableau.slice(1) }, 'bad-shape', 'tableau must list 7 piles'],
    [{ stock: undefined }, 'bad-shape', 'stock must be a list of card ids'],
    [{ foundations: [[]] }, 'bad-shape', 'foundations must list 4 piles'],
    [{ faceDown: [0] }, 'bad-shape', 'faceDown must list 7 numbers'],
    [
      { faceDown: [1, 1, 2, 3, 4, 5, 6] },
      'bad-shape',
      'faceDown for tableau-1 must be 0 to 0, but is 1',
    ],
    [
      { faceDown: [0, 0, 2, 3, 4, 5, 6] },
      'impossible-pile',
      '10S cannot lie where it does in tableau-2',
      '10S',
    ],
    [
      { tableau: without(tableau, 'AH'), foundations: [['AH'], [], [], []] },
      'impossible-pile',
      'AH cannot lie where it does in foundation-1',
      'AH',
    ],
  ])('names its fault (%#)', (change, code, message, card?) => {
    expect(errorOf(klondike.fromLayout({ tableau, stock, ...change }))).toEqual({
      code,
      message,
      card,
    });
  });
});

describe('a Convergence layout', () => {
  const [{ tableau }] = numberedLayouts().convergence;

  it.each([
    [{ tableau: without(tableau, 'KS') }, 'missing-card', 'The layout lacks KS', 'KS'],
    [{ cells: [null, 'KS'] }, 'doubled-card', 'KS is in the layout twice', 'KS'],
    [{ cells: ['joker'] }, 'unknown-card', '"joker" in cell-1 is not a card', 'joker'],
    [{ cells: [null, null, null, null, 'KS'] }, 'bad-shape', 'cells must list at most 4 cards'],
    [{ tableau: tableau.slice(1) }, 'bad-shape', 'tableau must list 8 piles'],
    [
      { tableau: without(tableau, 'KS'), up: [['KS'], [], [], []] },
      'impossible-pile',
      'KS cannot lie where it does in up-1',
      'KS',
    ],
    [
      { tableau: without(tableau, 'AS'), down: [['AS'], [], [], []] },
      'impossible-pile',
      'AS cannot lie where it does in down-1',
      'AS',
    ],
  ])('names its fault (%#)', (change, code, message, card?) => {
    expect(errorOf(convergence.fromLayout({ tableau, ...change }))).toEqual({
      code,
      message,
      card,
    });
  });
});

it.each([undefined, null, 24, 'AS', [], {}])(
  'answers %j with an error and never throws',
  (layout) => {
    for (const game of [klondike, convergence])
      expect(errorOf(game.fromLayout(layout)).code).toBe('bad-shape');
  },
);
