import { describe, expect, it, vi } from 'vitest';
import { convergence } from './games/convergence/convergence';
import { freeCell } from './games/freeCell/freeCell';
import { klondike } from './games/klondike/klondike';
import { pyramid } from './games/pyramid/pyramid';
import { spider } from './games/spider/spider';
import { triPeaks } from './games/triPeaks/triPeaks';
import { replay } from './testing/randomPlay';
import * as solver from './solve';

const { solve } = solver;

it('exports only its functions', () => {
  expect(Object.keys(solver)).toEqual(['advise', 'solve', 'updateSeen']);
});

describe.each([
  { rules: klondike, position: klondike.deal(1, { draw: 3 }) },
  { rules: convergence, position: convergence.deal(1) },
])('solve on $position.game', ({ rules, position }) => {
  it('wins, also from a position that went through JSON', () => {
    const solution = solve(JSON.parse(JSON.stringify(position)));
    const moves = solution.verdict === 'winnable' ? solution.moves : expect.unreachable();
    expect(rules.isWon(replay(rules, position, moves))).toBe(true);
    expect(solve(position)).toEqual(solution);
  });

  it('visits exactly maxNodes before giving up', () => {
    const solution = solve(position);
    for (const maxNodes of [0, 1, solution.nodes - 1]) {
      expect(solve(position, { maxNodes })).toEqual({ verdict: 'unknown', nodes: maxNodes });
    }
    expect(solve(position, { maxNodes: solution.nodes + 1 })).toEqual(solution);
  });

  it('does no work if told to stop at once', () => {
    expect(solve(position, { shouldStop: () => true })).toEqual({ verdict: 'unknown', nodes: 0 });
  });
});

it('keeps asking shouldStop, and stops at the first yes', () => {
  const shouldStop = vi.fn(() => shouldStop.mock.calls.length === 4);
  expect(solve(convergence.deal(6467), { shouldStop })).toEqual({ verdict: 'unknown', nodes: 96 });
  expect(shouldStop).toHaveBeenCalledTimes(4);
});

const deal = klondike.deal(1);
const withStock = (stock) => ({ ...deal, piles: { ...deal.piles, stock } });

it.each([
  [undefined, {}, /^position must be a position from deal.* but is undefined/],
  [24, {}, /^position must be .* but is 24/],
  [klondike.play(deal, klondike.legalMoves(deal)[0]), {}, /^position must be .* but is a Result/],
  [{ ...deal, game: 'yukon' }, {}, /^position.game must be "klondike", "convergence".*"yukon"/],
  [{ ...deal, options: { draw: 2 } }, {}, /^draw must be 1 or 3, but is 2/],
  [
    { ...deal, game: 'convergence', options: {} },
    {},
    /^position of convergence lacks the pile cell-1/,
  ],
  [withStock(null), {}, /^position of klondike lacks the pile stock/],
  [withStock([]), {}, /number of cards must be 52, but is 28/],
  [withStock(deal.piles.stock.with(0, deal.piles.stock[1])), {}, /lacks 6H/],
  [deal, 5000, /^options must be an object, but is 5000/],
  [deal, { maxNodes: -1 }, /^maxNodes must be a whole number, 0 or more, but is -1/],
  [deal, { maxNodes: NaN }, /^maxNodes .* but is NaN/],
  [deal, { maxNodes: '9' }, /^maxNodes .* but is "9"/],
  [deal, { shouldStop: true }, /^shouldStop must be a function, but is true/],
])('names a bad argument (%#)', (position, options, message) => {
  expect(() => solve(position, options)).toThrow(message);
});

it('wins Convergence within the very number of positions that it reports', () => {
  const solution = solve(convergence.deal(1));
  expect(solution).toMatchObject({ verdict: 'winnable', nodes: 30 });
  expect(solve(convergence.deal(1), { maxNodes: 30 })).toEqual(solution);
});

describe.each([klondike, convergence, freeCell, spider, pyramid, triPeaks])('$name', (game) => {
  const position = game.deal(6467);
  const withCards = (change) => ({
    ...position,
    piles: Object.fromEntries(
      Object.entries(position.piles).map(([id, pile]) => [id, pile.map(change)]),
    ),
  });

  it.each([
    ['bare cards', withCards(({ id, faceUp }) => ({ id, faceUp })), /^each card in .* must be/],
    ['false values', withCards((card) => ({ ...card, value: 1 })), /^each card in .* must be/],
    ['cards that are null', withCards(() => null), /^each card in .* but is null/],
    [
      'every card face down',
      withCards((card) => ({ ...card, faceUp: false })),
      /^position is impossible/,
    ],
    ['no options', { ...position, options: undefined }, /^position.options must be an object/],
    ['no piles', { ...position, piles: {} }, /^position of \w+ lacks the pile/],
  ])('refuses a position with %s', (_, bad, message) => {
    expect(() => solve(bad)).toThrow(message);
    expect(() => solve(bad)).toThrow(RangeError);
  });
});

it.each([
  [{ ...klondike.deal(1, { draw: 3 }), options: {} }, /^position.options of klondike lacks draw/],
  [{ ...pyramid.deal(1), redeals: undefined }, /^position.redeals must be a whole number/],
  [{ ...pyramid.deal(1), redeals: 3 }, /^position.redeals must be .* but is 3/],
])('assumes no rule that a position leaves out (%#)', (position, message) => {
  expect(() => solve(position)).toThrow(message);
});

it.each([klondike, freeCell, spider])('refuses a foundation that $name could not build', (game) => {
  const { piles, ...rest } = game.deal(1);
  const column = piles['tableau-7'].map((card) => ({ ...card, faceUp: true }));
  const position = { ...rest, piles: { ...piles, 'tableau-7': [], 'foundation-1': column } };
  expect(() => solve(position)).toThrow(/^position is impossible: .* cannot lie .* foundation-1/);
});
