import { describe, expect, it } from 'vitest';
import {
  Cards,
  Rules,
  defineSolitaire,
  convergence,
  freeCell,
  klondike,
  pyramid,
  spider,
  triPeaks,
} from '../index';
import { describeSolitaire } from '../testing/everySolitaire';
import { klondikeWins } from '../testing/knownAnswers';
import { move } from '../testing/sketch';

const fan = {
  name: 'fan',
  piles: {
    foundation: { role: 'foundation', count: 4, land: Rules.upInSuit },
    tableau: { role: 'column', count: 13, lift: Rules.topCard, land: Rules.downInAnySuit },
  },
  places: { foundation: { x: 9, y: 0 }, tableau: { x: 0, y: 1 } },
  deal({ piles, faceUp }) {
    for (let row = 0; row < 4; row++) faceUp(piles('tableau'));
  },
};

const withTableau = (change) => ({
  piles: { ...fan.piles, tableau: { ...fan.piles.tableau, ...change } },
});

const stock = { role: 'stock' };

const sameRank = (card, other) => card.rank === other.rank;

const withPiles = (piles) => ({
  piles: { ...fan.piles, ...piles },
  places: {
    ...Object.fromEntries(Object.keys(piles).map((kind, x) => [kind, { x, y: 0 }])),
    ...fan.places,
  },
});

describe('a faulty definition', () => {
  it.each([
    ...[klondike, spider, freeCell, pyramid, triPeaks, convergence].map(({ name }) => [
      { name },
      `name must be one that none of the six main games has, but is "${name}"`,
    ]),
    [{ name: 'my game' }, 'name must be letters, digits and hyphens, but is "my game"'],
    [{ piles: [] }, 'piles must be an object'],
    [{ deal: undefined }, 'deal must be a function'],
    [{ options: { cells: [] } }, 'options.cells must be a list of values'],
    [
      withTableau({ role: 'tableau' }),
      'piles.tableau.role must be column, foundation, cell, stock, waste, reserve or single',
    ],
    [withTableau({ count: 1.5 }), 'piles.tableau.count must be a whole number'],
    [
      withTableau({ land: [Rules.kingsOnly, Rules.downInColour] }),
      'piles.tableau.land[1] must be a rule, but is undefined',
    ],
    [{ places: { foundation: { x: 0, y: 0 } } }, 'places.tableau must be { x, y }'],
    [{ places: undefined }, 'places.foundation must be { x, y }'],
    [{ draw: Rules.drawToWaste() }, 'draw needs a pile called stock, with no count'],
    [{ draw: Rules.drawToWaste }, 'draw must be called'],
    [
      { draw: 3 },
      'draw must be a rule such as Rules.drawToWaste() in a game with a stock, but is 3',
    ],
    [withPiles({ stock }), 'draw must be a rule'],
    [withPiles({ talon: stock }), 'the key of a pile with the role stock must be "stock"'],
    [withPiles({ stock: { ...stock, count: 1 } }), 'piles.stock.count must be left out'],
    [
      { ...withPiles({ stock, waste: { role: 'waste', count: 1 } }), draw: Rules.drawToWaste() },
      'draw needs a pile called waste, with no count',
    ],
    [
      { isWon: Rules.cleared('peak') },
      'a kind in isWon must be foundation or tableau, but is "peak"',
    ],
    [{ isWon: Rules.cleared }, 'isWon must be called'],
    [{ piles: { tableau: fan.piles.tableau } }, 'a game with no foundation needs isWon'],
    [
      withPiles({ foundation: { role: 'foundation', count: 4 } }),
      'piles.foundation.land must be a rule, or no card can go home',
    ],
    [
      { places: { ...fan.places, foundation: { x: 12, y: 1 } } },
      'places puts both foundation-1 and tableau-13 at x 12, y 1',
    ],
    [{ deck: 2 }, 'deck must be a list of cards, as from Rules.decks, but is 2'],
    [
      { options: { columns: [13, 12] }, ...withTableau({ count: ({ columns }) => columns }) },
      'deal leaves 4 cards',
    ],
    [
      {
        ...withPiles({ stock }),
        draw: Rules.dealToColumns('tableau'),
        // Deal 1 leaves this ace in the deck, and others do not.
        deal({ piles, faceUp }) {
          faceUp(piles('tableau'));
          faceUp(['foundation-1'], ({ id }) => id === 'AS');
        },
      },
      'deal runs out of matching cards at foundation-1',
    ],
    [{ deck: ['AS'] }, 'a card of deck must be face down with an id of its own'],
    [{ deck: [...Cards.standard52(), ...Cards.standard52()] }, 'a card of deck must be face down'],
    [withTableau({ count: 14 }), 'deal runs out of cards at tableau-11'],
    [withTableau({ count: 12 }), 'deal leaves 4 cards, but there is no stock'],
    [{ iswon: () => true }, 'a field of the definition must be name, title, piles, places, deal,'],
    [{ isWon: true }, 'isWon must be a function, but is true'],
    [
      withTableau({ showsTop: 'false' }),
      'piles.tableau.showsTop must be a boolean, but is "false"',
    ],
    [{ options: [[1, 2]] }, 'options must be an object'],
    [{ options: { cells: [1, '1'] } }, 'options.cells must be distinct words, numbers or booleans'],
    [{ options: { cells: [null] } }, 'options.cells must be distinct'],
    [
      { options: { cells: [1, 2] }, completeOptions: () => ({ cels: 1 }) },
      'cels from completeOptions must be listed in options.cels',
    ],
    [withTableau({ lnad: Rules.kingsOnly }), 'a field of piles.tableau must be role, count,'],
    [withTableau({ land: Rules.downInColour }), 'piles.tableau.land must be a rule, but is undef'],
    [withTableau({ lift: Rules.downInSuit }), 'piles.tableau.lift is a rule for land'],
    [withTableau({ land: () => 'No' }), 'the answer of piles.tableau.land must be true, false or'],
    [withTableau({ land: () => ({ reson: 'No' }) }), 'the answer of piles.tableau.land must be'],
    [withTableau({ lift: async () => true }), 'the answer of piles.tableau.lift must be'],
    [withTableau({ lift: Rules.run }), 'piles.tableau.lift must be called'],
    [withTableau({ land: [Rules.roomToMove] }), 'piles.tableau.land[0] must be called'],
    [
      withTableau({ land: Rules.roomToMove('cells') }),
      'a kind in piles.tableau.land must be foundation or tableau, but is "cells"',
    ],
    [withTableau({ fan: 3 }), 'piles.tableau.fan must be a rule such as Rules.fanTop(3), but is 3'],
    [withTableau({ fan: Rules.fanTop }), 'piles.tableau.fan must be called'],
    [withTableau({ showsTop: true }), 'piles.tableau.showsTop must be left out'],
    [withTableau({ lift: Rules.pairs(sameRank) }), 'piles.tableau.lift is a rule for land'],
    [
      withTableau({ land: [Rules.kingsOnly, Rules.pairs(sameRank)] }),
      'piles.tableau.land must hold no other rule',
    ],
    [
      withPiles({ cell: { role: 'cell', land: Rules.pairs(sameRank) } }),
      'piles.cell.land cannot take pairs',
    ],
    ...[() => [], Rules.coveredBy, true].map((overlap) => [
      withTableau({ role: 'single', overlap }),
      'piles.tableau.overlap must be a rule such as',
    ]),
    [withTableau({ role: 'single' }), 'piles.tableau.overlap must be a rule such as'],
    [withTableau({ overlap: Rules.coveredBy(() => []) }), 'piles.tableau.overlap must be left out'],
    [
      withTableau({ role: 'single', overlap: Rules.coveredBy((at) => [at + 1]) }),
      'piles.tableau.overlap for index 12 must be a list',
    ],
    [
      {
        ...withPiles({ cell: { role: 'cell', land: Rules.oneCard } }),
        deal: ({ faceUp }) => faceUp(['cell', 'cell']),
      },
      'deal gives cell two cards',
    ],
    [
      { deal: ({ faceUp, faceDown }) => [faceUp, faceDown].map((give) => give(['tableau-1'])) },
      'deal hides a card on a face-up one in tableau-1',
    ],
    [withTableau({ field: 'foundation' }), 'piles.tableau.field must be a name of its own'],
    [
      withTableau({ mark: () => ({ rank: 'king' }) }),
      'the mark of tableau-1 must be { rank, suit }',
    ],
    [{ places: { ...fan.places, tablaeu: { x: 0, y: 3 } } }, 'a key of places must be foundation'],
    [{ places: { ...fan.places, tableau: { x: '0', y: 1 } } }, 'places.tableau.x must be a number'],
    [{ places: { ...fan.places, tableau: { x: 0, y: 1, rom: 4 } } }, 'a field of places.tableau'],
    [
      { places: { ...fan.places, tableau: (at) => ({ x: [0, 1][at], y: 1 }) } },
      'places.tableau must be { x, y }',
    ],
    [{ draw: Rules.dealToColumns }, 'draw must be called'],
    [{ deck: () => {} }, 'deck must be a list of cards'],
    [{ scoring: { start: 0, points: () => 1 } }, 'scoring must be a rule such as Rules.score('],
    [
      { scoring: Rules.score({ start: 0, points() {} }) },
      'the score after scoring.points must be a number',
    ],
    [{ winnableDeal: (index) => index }, 'the answer of winnableDeal must be a deal number'],
    [{ wantedBy: () => 'AS' }, 'the answer of wantedBy must be a card'],
    [{ nextHome: () => move('tableau-1', 'foundation') }, 'the answer of nextHome must be'],
    [{ tap: (_, from) => ({ from, to: 'foundation-1' }) }, 'the answer of tap must be'],
    [{ nextSafe: () => move('tableau-1', 'foundation') }, 'the answer of nextSafe must be'],
    [{ collect: () => undefined }, 'collect must be a rule such as Rules.forcedMoves(next)'],
    [{ collect: Rules.removeRuns('tableau', 'home') }, 'a kind in collect must be foundation or'],
    [
      { deal: ({ faceUp }) => faceUp(['tableau']) },
      'deal names "tableau", which is not a pile\'s id',
    ],
  ])('throws at once, naming the field (%#)', (change, message) => {
    expect(() => defineSolitaire({ ...fan, ...change })).toThrow(`defineSolitaire: ${message}`);
  });
});

it('throws for a collect that moves a card back and forth, and does not hang', () => {
  const collect = Rules.forcedMoves(({ piles }) =>
    piles['tableau-1']!.length > piles['tableau-2']!.length
      ? move('tableau-1', 'tableau-2')
      : move('tableau-2', 'tableau-1'),
  );
  expect(() => defineSolitaire({ ...fan, collect })).toThrow('collect never stops');
});

it('throws for a forced move of cards that are not there', () => {
  const collect = Rules.forcedMoves(() => move('tableau-1', 'tableau-2'));
  expect(() => defineSolitaire({ ...fan, collect })).toThrow(
    'The move of collect must be possible',
  );
});

it.each([
  [() => Rules.drawToWaste({ card: 3 }), 'must be cards or passes, but is "card"'],
  [() => Rules.drawToWaste(3), 'the options of Rules.drawToWaste must be an object'],
  [() => Rules.drawToWaste({ cards: 0 }), 'cards of Rules.drawToWaste must be a whole number'],
  [() => Rules.drawToWaste({ passes: 'unlimited' }), 'passes of Rules.drawToWaste must be'],
  [() => Rules.run(Rules.downInColour), 'The order of Rules.run must be a rule'],
  [() => Rules.roomToMove(4), 'A kind of pile in Rules.roomToMove must be a name'],
  [() => Rules.removeRuns('tableau'), 'A kind of pile in Rules.removeRuns must be a name'],
  [() => Rules.pairs(13), 'match of Rules.pairs must be a function'],
  [() => Rules.fanTop('3'), 'The count of Rules.fanTop must be a whole number'],
  [() => Rules.decks(Infinity), 'The count of Rules.decks must be a whole number'],
  [() => Rules.decks(1, ['AS']), 'The faces of Rules.decks must be a list of { rank, suit }'],
  [() => Rules.score({ points: () => 1 }), 'start of Rules.score must be a number'],
  [() => Rules.scoreStreaks({ start: 0 }), 'points of Rules.scoreStreaks must be a function'],
  [() => Rules.score({ start: 0, points: () => 1, flor: 0 }), 'must be start, floor or points'],
])('a named rule refuses a wrong argument (%#)', (make, message) => expect(make).toThrow(message));

it.each([
  [false, { code: 'not-allowed' }],
  [{ reason: 'Not today' }, { code: 'not-allowed', reason: 'Not today' }],
  [{ code: 'wrong-suit' }, { code: 'wrong-suit' }],
])('lets a plain function refuse with %j', (ruling, error) => {
  const game = defineSolitaire({ ...fan, ...withTableau({ land: () => ruling }) });
  const start = game.deal(1);
  const cards = start.piles['tableau-1'].slice(-1);
  expect(game.play(start, move('tableau-1', 'tableau-2'))).toEqual({
    ok: false,
    error: { ...error, cards },
  });
});

describeSolitaire(
  defineSolitaire({
    name: 'two-decks-and-a-reserve',
    options: { passes: [2, 1] },
    deck: Rules.decks(2),
    piles: {
      stock: { role: 'stock' },
      waste: { role: 'waste' },
      reserve: { role: 'waste' },
      foundation: { role: 'foundation', count: 8, land: Rules.upInSuit },
      tableau: {
        role: 'column',
        count: 5,
        lift: Rules.run(Rules.downInSuit),
        land: Rules.downInAnySuit,
      },
    },
    places: {
      stock: { x: 0, y: 0 },
      waste: { x: 1, y: 0 },
      foundation: { x: 2, y: 0 },
      reserve: { x: 0, y: 1 },
      tableau: { x: 2, y: 1 },
    },
    deal({ piles, faceUp, faceDown }) {
      faceUp(['foundation-1'], ({ rank, suit }) => rank === 'A' && suit === 'spades');
      faceDown(Array(13).fill('reserve'));
      faceUp(piles('tableau'));
    },
    draw: ({ passes }) => Rules.drawToWaste({ cards: 3, passes }),
  }),
  60,
);

describeSolitaire(
  defineSolitaire({
    name: 'pairs-from-columns-and-cells',
    piles: {
      cell: { role: 'cell', count: 2, land: Rules.oneCard },
      discard: { role: 'foundation', land: Rules.pairs(sameRank) },
      tableau: { role: 'column', count: 13, lift: Rules.topCard },
    },
    places: { cell: { x: 0, y: 0 }, discard: { x: 12, y: 0 }, tableau: { x: 0, y: 1 } },
    deal: fan.deal,
    tap: Rules.onlyMove,
  }),
  30,
);

it.each([undefined, () => true, Rules.oneCard])('a cell holds one card, with land: %s', (land) => {
  const game = defineSolitaire({
    ...fan,
    piles: { ...fan.piles, cell: { role: 'cell', ...(land && { land }) } },
    places: { ...fan.places, cell: { x: 0, y: 0 } },
  });
  const taken = game.play(game.deal(1), move('tableau-1', 'cell')).value;
  expect(taken.piles.cell).toHaveLength(1);
  expect(game.play(taken, move('tableau-2', 'cell')).error.code).toBe('cell-taken');
});

describe('play', () => {
  const start = klondike.deal(1);

  it.each([
    [null, 'bad-move'],
    [undefined, 'bad-move'],
    ['tableau-7', 'bad-move'],
    [{}, 'unknown-pile'],
    [move(['tableau-7'], 'foundation-1'), 'unknown-pile'],
    [move('tableau-7', { toString: 1 }), 'unknown-pile'],
    [{ ...move('tableau-7', 'foundation-1'), with: 'waste' }, 'bad-move'],
  ])('refuses the move %j', (made, code) =>
    expect(klondike.play(start, made).error.code).toBe(code),
  );

  it.each([null, { ok: true, value: start }, spider.deal(1)])(
    'throws for what is no position of the game (%#)',
    (position) => {
      expect(() => klondike.legalMoves(position)).toThrow(
        /^position must be a position of klondike/,
      );
    },
  );
});

describe('replay', () => {
  const [{ deal, draw, moves }] = klondikeWins();

  it('plays a game to its end, or as far as it goes', () => {
    expect(klondike.isWon(klondike.replay(deal, { draw }, moves).value)).toBe(true);
    expect(klondike.isWon(klondike.replay(deal, { draw }, moves.slice(0, -1)).value)).toBe(false);
  });

  it.each([
    [[deal, { draw }, moves.with(5, null)], 'bad-move', 5],
    [[deal, { draw }, moves.with(7, move('stock', 'nowhere'))], 'unknown-pile', 7],
    [[deal, { draw }, Array(3)], 'bad-move', 0],
    [[deal, { draw }, { length: 1e9 }], 'bad-move', 0],
    [[deal, { draw }, 'moves'], 'bad-move', 0],
    [[deal, { draw }, Array(10_001).fill(moves[0])], 'too-many-moves', 10_000],
    [['24', { draw }, moves], 'bad-deal', 0],
    [[deal, { draw: { toString: 1 } }, moves], 'bad-deal', 0],
    [[deal, null, moves], 'bad-deal', 0],
  ])('refuses bad input and names the step (%#)', (input, code, step) => {
    expect(klondike.replay(...input).error).toMatchObject({ code, step });
  });

  it('accepts 10,000 moves', () => {
    const pass = [...Array(24).fill(move('stock', 'waste')), move('waste', 'stock', 24)];
    expect(klondike.replay(1, {}, Array(400).fill(pass).flat()).value).toEqual(klondike.deal(1));
  });
});
