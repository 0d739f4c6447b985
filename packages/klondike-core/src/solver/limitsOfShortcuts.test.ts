import { describe, expect, it } from 'vitest';
import { RANKS, SUITS } from '../cards/card';
import { golf } from '../games/catalogue/golf';
import { klondike } from '../games/klondike/klondike';
import { pyramid } from '../games/pyramid/pyramid';
import { openKlondike } from '../games/testing/catalogue';
import { defineSolitaire } from '../solitaire/defineSolitaire';
import { withHouseRules } from '../solitaire/houseRules';
import { Rules } from '../solitaire/rules';
import { solve } from '../solve';
import { exactSearch } from '../testing/plainSearch';
import { replay, valueOf } from '../testing/randomPlay';
import { compile } from './compiled/model';
import { createGeneralSearch } from './general';
import { isGeneralDeadEnd } from './generalAdvice';

const column = {
  role: 'column',
  lift: Rules.topCard,
  land: [Rules.downInAnySuit, Rules.staysEmpty],
};
const home = { role: 'foundation', count: 4, land: Rules.upInSuit };

/** A game of just these cards, dealt as they are written. The stock's first card is drawn first. */
function sketch(cards: Record<string, string>, piles: object, more: object = {}) {
  const faces = Object.values(cards).flatMap((text) => text.split(' '));
  const deck = Rules.decks(
    1,
    faces.map((face) => ({
      rank: RANKS.find((rank) => rank === face.slice(0, -1)),
      suit: SUITS['SHDC'.indexOf(face.at(-1))],
    })),
  );
  return defineSolitaire({
    name: 'sketch',
    deck,
    piles,
    places: Object.fromEntries(Object.keys(piles).map((kind, y) => [kind, { x: 0, y }])),
    deal({ faceUp, faceDown }) {
      const ids = deck.map(({ id }) => id);
      for (const [pile, text] of Object.entries(cards)) {
        const own = ids.splice(0, text.split(' ').length);
        for (const id of pile === 'stock' ? own.reverse() : own) {
          (pile === 'stock' ? faceDown : faceUp)([pile], (card) => card.id === id);
        }
      }
    },
    ...more,
  });
}

function verdictOf(game) {
  const position = game.deal(1);
  const solution = solve(position, { game });
  expect(exactSearch(game, position, 10_000)).toBe(solution.verdict === 'winnable');
  if (solution.moves) expect(game.isWon(replay(game, position, solution.moves))).toBe(true);
  return solution.verdict;
}

describe('a plain function switches the shortcuts off', () => {
  it('where one cell is unlike another', () => {
    const game = sketch(
      { 'tableau-1': 'AS 2S' },
      {
        home,
        cell: { role: 'cell', count: 2, lift: ({ from }) => from === 'cell-2' },
        tableau: { ...column, count: 1 },
      },
    );
    expect(verdictOf(game)).toBe('winnable');
  });

  it('where a card that looks safe must wait', () => {
    const waitsForHearts = ({ card, position }) =>
      card.suit !== 'hearts' || position.piles['home-1'].length === 0;
    const game = sketch(
      { 'tableau-1': 'AS', 'tableau-2': 'AH' },
      {
        home: { ...home, land: [Rules.upInSuit, waitsForHearts] },
        tableau: { ...column, count: 2 },
      },
    );
    expect(verdictOf(game)).toBe('winnable');
  });

  it('where a draw allows another move', () => {
    const afterTheStock = ({ position }) => position.piles.stock.length === 0;
    const game = sketch(
      { 'tableau-1': 'AS', stock: '2S' },
      {
        home,
        stock: { role: 'stock' },
        waste: { role: 'waste' },
        tableau: { role: 'column', count: 1, lift: afterTheStock },
      },
      { draw: Rules.drawToWaste() },
    );
    expect(verdictOf(game)).toBe('winnable');
  });

  it('where suits matter to the win', () => {
    const endsOnSpades = ({ piles }) => piles.hole.length === 4 && piles.hole[3].suit === 'spades';
    const game = sketch(
      { hole: '4D', 'tableau-1': '5S', 'tableau-2': '5H', 'tableau-3': '6C' },
      {
        hole: { role: 'waste', lift: Rules.noCard, land: Rules.upOrDown },
        tableau: { role: 'column', count: 3, lift: Rules.topCard },
      },
      { isWon: endsOnSpades },
    );
    expect(verdictOf(game)).toBe('winnable');
  });

  it('where cards that look locked are collected', () => {
    const sendsTwo = ({ piles }) =>
      piles['tableau-1'].length === 2 ? { from: 'tableau-1', to: 'home-4', count: 1 } : undefined;
    const game = sketch(
      { 'tableau-1': 'AS 2S', 'tableau-2': 'AH' },
      { home, tableau: { ...column, count: 2 } },
      { collect: Rules.forcedMoves(sendsTwo) },
    );
    expect(verdictOf(game)).toBe('winnable');
  });

  it.each([
    ['frees', [1], false, 'winnable'],
    ['covers', [], true, 'unwinnable'],
  ])('where a copied overlap %s a card', (_, over, covers, verdict) => {
    const overlap = {
      ...Rules.coveredBy((index) => (index === 0 ? over : [])),
      isCovered: ({ piles }, pile) => covers && pile === 'peak-1' && piles['peak-2'].length > 0,
    };
    const piles = { home, peak: { role: 'single', count: 2, overlap } };
    expect(verdictOf(sketch({ 'peak-1': 'AS', 'peak-2': '2S' }, piles))).toBe(verdict);
  });

  const tableau = (changes: object) => ({ piles: { tableau: changes } });
  it.each([
    ['lift', tableau({ lift: () => true })],
    ['a run', tableau({ lift: Rules.run(() => true) })],
    ['land', tableau({ land: [Rules.downInSuit, () => true] })],
    ['wrapping', tableau({ land: Rules.wrapping(() => true) })],
    ['a copied draw', { draw: { ...Rules.drawToWaste() } }],
    ['collect', { collect: Rules.forcedMoves(() => undefined) }],
    ['isWon', { isWon: () => false }],
  ])('in %s', (_, changes) => {
    const game = withHouseRules(golf, { name: 'changed', ...changes });
    expect(compile(game, game.deal(1))).toBeUndefined();
  });

  it('in pairs', () => {
    expect(compile(pyramid, pyramid.deal(1))).toBeUndefined();
  });

  it('but not if it has no bearing on a move or on the win', () => {
    const game = withHouseRules(golf, {
      name: 'changed',
      piles: { tableau: { count: () => 7, mark: () => ({}) } },
      draw: () => Rules.drawToWaste({ passes: 1 }),
      prefer: () => 1,
      tap: () => undefined,
      nextSafe: () => undefined,
      scoring: Rules.score({ start: 0, points: () => 1 }),
    });
    expect(solve(game.deal(1), { game })).toEqual(solve(golf.deal(1), { game: golf }));
  });
});

describe('named rules keep a card from going home early', () => {
  it('when its twin needs the foundation', () => {
    const game = sketch(
      { 'home-1': 'AS', 'tableau-1': '2S', 'tableau-2': 'AS 2S' },
      { home: { ...home, count: 5 }, tableau: { ...column, count: 2 } },
    );
    expect(verdictOf(game)).toBe('winnable');
  });

  it('when a deal needs its column to be filled', () => {
    const game = sketch(
      { 'tableau-1': 'AS', stock: 'AH' },
      { home, stock: { role: 'stock' }, tableau: { ...column, count: 1 } },
      { draw: Rules.dealToColumns('tableau', { noSpaces: true }) },
    );
    expect(verdictOf(game)).toBe('winnable');
  });
});

describe("a host's measure of progress", () => {
  it.each([1, 100, 1e12, Infinity, NaN])('has no bearing on the verdict, out of %d', (total) => {
    const isWon = Object.assign(({ piles }) => piles['home-1'].length === 3, {
      progress: ({ piles }) => ({ done: (piles['home-1'].length * total) / 3, total }),
    });
    const piles = { home, tableau: { ...column, count: 1 } };
    expect(verdictOf(sketch({ 'tableau-1': '3S 2S AS' }, piles, { isWon }))).toBe('winnable');
  });
});

describe('a rule that waits for a counter', () => {
  const toWaste = Rules.drawToWaste();
  const collectAfter = (counter: string) =>
    Rules.forcedMoves((position) =>
      position[counter] >= 4 && position.piles.reserve[0]
        ? { from: 'reserve', to: 'home-1', count: 1 }
        : undefined,
    );
  const perform = (position, move) => {
    const made = toWaste.perform(position, move);
    if (position.score < 4) return made;
    const { piles } = made.position;
    const freed = { ...piles, reserve: [], 'home-1': [...piles['home-1'], ...piles.reserve] };
    return { ...made, position: { ...made.position, piles: freed } };
  };

  it.each([
    ['a forced move and the score', { collect: collectAfter('score') }],
    ['a forced move and the redeals', { collect: collectAfter('redeals') }],
    ['a draw and the score', { draw: { ...toWaste, perform } }],
  ])('is not overlooked: %s', (_, rule) => {
    const game = sketch(
      { stock: '2S', reserve: 'AS' },
      {
        home,
        stock: { role: 'stock' },
        waste: { role: 'waste', lift: Rules.noCard },
        reserve: { role: 'reserve', lift: Rules.noCard },
      },
      {
        draw: toWaste,
        isWon: Rules.cleared('reserve'),
        scoring: Rules.score({ start: 0, points: () => 1 }),
        ...rule,
      },
    );
    const position = game.deal(1);
    expect(isGeneralDeadEnd(game, position)).toBe(false);
    const { verdict, moves } = solve(position, { game });
    expect(verdict).toBe('winnable');
    expect(game.isWon(replay(game, position, moves))).toBe(true);
  });
});

describe('keeping runs whole', () => {
  it('still lets a card come back from a foundation', () => {
    const game = sketch(
      { 'home-1': 'AS 2S 3S', 'tableau-1': 'AH 2H', 'tableau-2': '3H', 'tableau-3': '4H' },
      {
        home: { ...home, lift: Rules.topCard },
        tableau: {
          role: 'column',
          count: 3,
          lift: Rules.run(Rules.downInAlternatingColours),
          land: [Rules.downInAlternatingColours, Rules.kingsOnly],
        },
      },
    );
    expect(verdictOf(game)).toBe('winnable');
  });
});

describe('a house rule of a shipped game', () => {
  it('gets the general search, and so wins a deal that the game itself cannot', () => {
    const deal = Array.from({ length: 30 }, (_, index) => index + 1).find(
      (each) =>
        solve(klondike.deal(each, { draw: 3 })).verdict === 'unwinnable' &&
        solve(openKlondike.deal(each), { game: openKlondike }).verdict === 'winnable',
    );
    const position = openKlondike.deal(deal);
    const solution = solve(position, { game: openKlondike });
    expect(solution).toEqual(createGeneralSearch(openKlondike, position).advance(Infinity));
    expect(openKlondike.isWon(valueOf(openKlondike.replay(deal, {}, solution.moves)))).toBe(true);
    expect(() => solve(position)).toThrow(/unless you pass the option game/);
  });
});
