import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RANKS } from '../cards/card';
import { convergence } from '../games/convergence/convergence';
import { klondike } from '../games/klondike/klondike';
import { pyramid } from '../games/pyramid/pyramid';
import { spider } from '../games/spider/spider';
import { UNDO_DEPTH, UndoStack } from '../history/undoStack';
import { defineSolitaire } from '../solitaire/defineSolitaire';
import { convergenceGames, klondikeGames, seeded, valueOf } from '../testing/randomPlay';
import { readData, writeData } from './format';
import { movesFromDeal, recordMove } from './record';
import { fromSavedGame, toSavedGame } from './savedGame';
import { mutationsOf } from './testing/mutations';
import {
  afterDraws,
  afterMoves,
  asSaved,
  dataOf,
  drawn,
  reopened,
  saved,
  untouched,
} from './testing/records';

const game = drawn(5);
const sizeOf = (record) => writeData(dataOf({ games: [saved(record)] })).length;

describe.each([
  [klondike, klondikeGames],
  [convergence, convergenceGames],
])('a save of $0.name', (table, games) => {
  it('round-trips, with the moves that can be redone', () => {
    fc.assert(
      fc.property(games(120), fc.nat(), fc.nat(), ({ positions, moves }, from, undone) => {
        const skipped = from % positions.length;
        const played = afterMoves(table, untouched(positions[skipped]), moves.slice(skipped));
        const history = UndoStack.goTo(played.history, undone % (played.history.at + 1));
        expect(reopened(table, { ...played, history })).toEqual(asSaved({ ...played, history }));
      }),
      seeded(40),
    );
  });

  it('is either read as 52 cards or refused with a cause, however it is mutated', () => {
    const [{ positions, moves }] = fc.sample(games(60), seeded(1));
    const played = afterMoves(table, untouched(positions[0]), moves);
    const sound = writeData(dataOf({ games: [toSavedGame(table, played, 'game')] }));
    fc.assert(
      fc.property(mutationsOf(sound), (mutated) => {
        const { value, error } = readData(mutated);
        if (error) expect(error.message).toMatch(/\w+ \w+/);
        let record;
        try {
          record = value.games[0] && fromSavedGame(table, value.games[0]);
        } catch (cause) {
          expect(cause).not.toBeInstanceOf(TypeError);
        }
        if (!record) return;
        const cards = Object.values(UndoStack.position(record.history).piles).flat();
        expect(new Set(cards.map((card) => card.id)).size).toBe(52);
        expect(reopened(table, record).moveCount).toBe(record.moveCount);
      }),
      seeded(2000),
    );
  });
});

it('keeps the moves from the deal up to 10,000, and the whole undo history for ever', () => {
  const long = drawn(10_000);
  const moves = movesFromDeal(reopened(klondike, long));
  expect(moves).toHaveLength(10_000);
  expect(valueOf(klondike.replay(24, {}, moves))).toEqual(UndoStack.position(long.history));
  expect(sizeOf(long)).toBeLessThan(32_000);
  expect(movesFromDeal(afterDraws(long, 1))).toBeNull();

  const longer = afterDraws(long, 2000);
  expect(sizeOf(longer)).toBeLessThan(5000);
  const { history } = reopened(klondike, longer);
  expect(history.steps).toHaveLength(UNDO_DEPTH);
  expect(UndoStack.position(history)).toEqual(UndoStack.position(longer.history));
});

describe('a waste of 36 cards that was turned over', () => {
  const stock = [...'SHD'].flatMap((suit) => RANKS.slice(0, 12).map((rank) => rank + suit));
  const tableau = [['KS'], ['KH'], ['KD'], RANKS.map((rank) => `${rank}C`), [], [], []];
  const played = afterDraws(untouched(valueOf(klondike.fromLayout({ stock, tableau }))), 39);

  it('is saved', () => {
    expect(played.history.steps[36].move).toEqual({ from: 'waste', to: 'stock', count: 36 });
    expect(reopened(klondike, played)).toEqual(asSaved(played));
  });

  it('opens as version 1 wrote it, which version 1 could not read', () => {
    const moves = `${'4c1'.repeat(36)}c4104c14c1`;
    expect(fromSavedGame(klondike, { ...saved(played), moves, seen: '' }).history).toEqual(
      played.history,
    );
  });
});

it.each([
  ['104 cards', spider, { suits: 4 }, (move) => move.from === 'stock'],
  ['pairs', pyramid, {}, (move) => move.with],
  [
    'a score and a pass limit',
    klondike,
    { draw: 3, scoring: 'vegas' },
    (move) => move.to === 'stock',
  ],
])('saves a game with %s, from its checkpoint alone too', (_, rules, options, isWanted) => {
  let record = untouched(rules.deal(24, options), { deal: 24 });
  for (let made = 0; made < 20; made++) {
    const legal = rules.legalMoves(UndoStack.position(record.history));
    const move = legal.find(isWanted) ?? legal.find(({ from }) => from === 'stock') ?? legal[0];
    if (move) record = afterMoves(rules, record, [move]);
  }
  expect(record.history.steps.some(({ move }) => isWanted(move))).toBe(true);
  const history = UndoStack.start(UndoStack.position(record.history));
  for (const each of [record, { ...record, earlier: null, history }]) {
    expect(reopened(rules, each)).toEqual(asSaved(each));
  }
});

it("saves a host's game of 52 piles, whose deal its own layouts refuse", () => {
  const wide = defineSolitaire({
    name: 'wide',
    piles: {
      column: { role: 'column', count: 52, land: () => true },
      home: { role: 'foundation', land: () => true },
    },
    places: { home: { x: 0, y: 0 }, column: { x: 0, y: 1 } },
    deal: ({ piles, faceUp }) => faceUp(piles('column')),
    misplaced: (cards) => cards[0],
  });
  const move = { from: 'column-9', to: 'column-8', count: 1 };
  const record = afterMoves(wide, untouched(wide.deal(1), { deal: 1 }), [move]);
  expect(wide.fromLayout(wide.toLayout(record.start)).ok).toBe(false);
  expect(reopened(wide, record)).toEqual(asSaved(record));
});

it('keeps the steps that the table made by itself', () => {
  const { move, position } = drawn(6).history.steps[5];
  const { history } = reopened(klondike, recordMove(game, move, position, { automatic: true }));
  expect(UndoStack.undo(history).at).toBe(4);
});

const checkpoint = klondike.toLayout(game.start);

it.each([
  [
    'has 51 cards',
    { checkpoint: { ...checkpoint, stock: checkpoint.stock.slice(1) } },
    `checkpoint: The layout lacks ${checkpoint.stock[0]}`,
  ],
  ['has an illegal move', { moves: '4c14c2' }, /move 2, stock to waste, is illegal/],
  ['has half a move', { moves: '4c14c' }, /move 2/],
  ['has too many moves', { moves: '4c1'.repeat(1001) }, /more than 1000 moves/],
  ['is past its last move', { at: 6 }, /at move 6 of 5/],
  ['counts fewer moves than it has', { moveCount: 4 }, /at move 5, but counts 4/],
  ['has a pile that does not exist', { moves: '4z1' }, /move 1 cannot be read/],
  ['has an illegal earlier move', { earlier: '4c2' }, /move 1, stock to waste, is illegal/],
  ['has an unknown variant', { options: { draw: 2 } }, /draw must be 1 or 3, but is 2/],
  ['has an unknown deal', { deal: 0 }, /deal must be a whole number/],
  ['has neither deal nor start', { deal: null }, /^start/],
])('names the cause when a game %s', (_, fields, cause) => {
  expect(() => fromSavedGame(klondike, { ...saved(game), ...fields })).toThrow(cause);
});
