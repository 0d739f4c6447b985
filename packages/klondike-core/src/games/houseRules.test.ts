import { describe, expect, test } from 'vitest';
import {
  Rules,
  bakersGame,
  canfield,
  convergence,
  freeCell,
  golf,
  klondike,
  laBelleLucie,
  pyramid,
  scorpion,
  spider,
  triPeaks,
  withHouseRules,
  type SolitaireGame,
} from '../index';
import { randomPlay } from '../testing/randomPlay';
import { verdictOn } from '../testing/refusals';
import { move, sketchPiles } from '../testing/sketch';
import { CATALOGUE, openKlondike } from './testing/catalogue';

const SHIPPED: SolitaireGame[] = [
  klondike,
  convergence,
  freeCell,
  spider,
  pyramid,
  triPeaks,
  ...CATALOGUE,
];

test.each(SHIPPED)('$name under another name plays as it did', (game) => {
  const copy = withHouseRules(game, { name: 'ours' });
  const { moves, last } = randomPlay(game, game.deal(24), 1, 30);
  expect(copy.replay(24, {}, moves)).toEqual({ ok: true, value: { ...last, game: 'ours' } });
  expect(copy.table.nextHome({ ...last, game: 'ours' })).toEqual(game.table.nextHome(last));
});

describe('draw-three Klondike in which any card fills a space', () => {
  const toSpace = (game: SolitaireGame) =>
    verdictOn(game.play(sketchPiles(game, { waste: '5H' }), move('waste', 'tableau-1')));

  test('changes that rule, and leaves Klondike as it was', () => {
    expect(toSpace(openKlondike)).toBe('accepted');
    expect(toSpace(klondike)).toBe('king-only 5H');
    expect(openKlondike.deal(24).piles).toEqual(klondike.deal(24).piles);
  });

  test('draws three, and keeps the other options', () => {
    expect(openKlondike.readOptions()).toEqual({ draw: 3 });
    expect(openKlondike.readOptions({ scoring: 'vegas' })).toEqual({
      draw: 3,
      scoring: 'vegas',
      passes: 3,
    });
    expect(() => openKlondike.readOptions({ draw: 1 })).toThrow('draw must be 3');
  });

  test("has none of Klondike's winnable deals", () => {
    expect(klondike.table.winnableDeal(0, { draw: 3 })).toBeDefined();
    expect(openKlondike.table.winnableDeal(0, { draw: 3 })).toBeUndefined();
  });

  test('can have a house rule of its own, which may add a column', () => {
    const wider = withHouseRules(openKlondike, { name: 'wider', piles: { tableau: { count: 8 } } });
    expect(wider.deal(24).piles['tableau-8']).toHaveLength(7);
    expect(wider.readOptions()).toEqual({ draw: 3 });
  });
});

test('what was made for the old rules is not inherited', () => {
  const anySuit = { tableau: { lift: Rules.topCard, land: Rules.downInAnySuit } };
  const position = { 'foundation-1': 'AS 2S', 'tableau-1': '3S', 'tableau-2': '2C KD' };
  const baker = withHouseRules(bakersGame, { name: 'ours', piles: anySuit });
  expect(bakersGame.table.nextSafe!(sketchPiles(bakersGame, position))).toBeDefined();
  expect(baker.table.nextSafe!(sketchPiles(baker, position))).toBeUndefined();
  expect(baker.table.definition.title).toBeUndefined();
  const relaxed = withHouseRules(freeCell, { name: 'ours', piles: anySuit });
  const redsHome = { ...position, 'foundation-2': 'AH 2H', 'foundation-3': 'AD 2D' };
  expect(freeCell.table.nextSafe!(sketchPiles(freeCell, redsHome))).toBeDefined();
  expect(relaxed.table.nextSafe!(sketchPiles(relaxed, redsHome))).toBeUndefined();

  const easy = withHouseRules(klondike, { name: 'ours', piles: anySuit });
  const { last } = randomPlay(easy, easy.deal(24), 1, 60);
  expect(klondike.fromLayout(easy.toLayout(last)).ok).toBe(false);
  expect(easy.fromLayout(easy.toLayout(last))).toEqual({ ok: true, value: last });
});

test('no card goes home unasked where the player has a choice', () => {
  const based = withHouseRules(bakersGame, {
    name: 'ours',
    piles: { foundation: { land: Rules.upFromBase } },
  });
  const sentIn = (game: SolitaireGame, sketch) =>
    game.table.nextSafe!(sketchPiles(game, sketch))?.from;
  const sketch = { 'tableau-1': 'AS', 'tableau-2': '5H 9H' };
  expect(sentIn(based, sketch)).toBeUndefined();
  expect(sentIn(based, { ...sketch, 'tableau-3': 'AC 9D', 'foundation-1': 'AD' })).toBe(
    'tableau-1',
  );
});

test('no card goes home unasked where the cards may be dealt again', () => {
  const game = withHouseRules(laBelleLucie, { name: 'ours', nextSafe: Rules.homeIfUnneeded });
  expect(game.table.nextSafe!(sketchPiles(game, { 'fan-1': 'AS' }))).toBeUndefined();
});

test('options can be given other values, and new ones added', () => {
  const game = withHouseRules(klondike, {
    name: 'ours',
    options: { draw: [2], strict: [true, false] },
  });
  expect(game.readOptions()).toEqual({ draw: 2, strict: true });
  expect(game.legalMoves(game.deal(24, { strict: false }))[0]).toEqual(move('stock', 'waste', 2));
});

test('a kind of pile can be removed, and the draw goes with the stock', () => {
  const game = withHouseRules(laBelleLucie, { name: 'ours', piles: { stock: null } });
  expect(game.deal(24).piles).not.toHaveProperty('stock');
  expect(game.table.draw).toBeUndefined();
});

test('spaces that only kings fill stop counting as room to move', () => {
  const land = [Rules.downInAlternatingColours, Rules.kingsOnly, Rules.roomToMove('cell')];
  const strict = withHouseRules(freeCell, { name: 'ours', piles: { tableau: { land } } });
  const sketch = { 'tableau-1': '9S 8H 7S 6H 5S 4H', 'tableau-2': '10H' };
  const verdict = (game: SolitaireGame) =>
    verdictOn(game.play(sketchPiles(game, sketch), move('tableau-1', 'tableau-2', 6)));
  expect(verdict(freeCell)).toBe('accepted');
  expect(verdict(strict)).toMatch(/^run-too-long .* limit 5$/);
});

test.each([
  ['golf', { name: 'ours' }, 'game must be a game such as klondike'],
  [golf, undefined, 'the changes must be an object'],
  [golf, {}, "name must be the new game's own"],
  [golf, { name: 'golf' }, "name must be the new game's own"],
  [golf, { name: 'ours', drow: 1 }, 'a field of the definition must be'],
  [golf, { name: 'ours', piles: { columns: {} } }, 'one of stock, waste, tableau, or have a role'],
  [golf, { name: 'ours', piles: { waste: Rules.upOrDown } }, 'piles.waste must be an object'],
  [
    golf,
    { name: 'ours', piles: { waste: { land: undefined } } },
    'piles.waste.land must be a rule',
  ],
  [golf, { name: 'ours', piles: { waste: { land: Rules.wrapping } } }, 'must be called'],
  [golf, { name: 'ours', draw: Rules.reshuffle('tableau') }, 'draws none from the stock'],
  [pyramid, { name: 'ours', draw: Rules.dealToColumns('pyramid') }, 'which holds one card'],
  [bakersGame, { name: 'ours', piles: { cell: { count: 6 } } }, 'both cell-5 and foundation-1'],
  [canfield, { name: 'ours', piles: { foundation: { land: Rules.upInSuit } } }, 'for another suit'],
  [
    scorpion,
    { name: 'ours', collect: Rules.removeRuns('tableau', 'stock') },
    'takes those runs away',
  ],
  [klondike, { name: 'ours', options: { draw: 3 } }, 'options.draw must be a list of values'],
])('a faulty house rule throws at once (%#)', (game, changes, message) => {
  expect(() => withHouseRules(game, changes)).toThrow(message);
});
