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
import { gameFormat } from './gameFormat';
import { movesFromDeal, recordMove } from './record';
import { mutationsOf } from './testing/mutations';
import { afterDraws, afterMoves, drawn, untouched } from './testing/records';

const format = gameFormat(klondike);
const game = drawn(5);
const text = format.write(game);
const edited = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });

describe.each([
  [klondike, klondikeGames],
  [convergence, convergenceGames],
])('a save of $0.name', (table, games) => {
  const { read, write } = gameFormat(table);

  it('round-trips, with the moves that can be redone', () => {
    fc.assert(
      fc.property(games(120), fc.nat(), fc.nat(), ({ positions, moves }, from, undone) => {
        const skipped = from % positions.length;
        const played = afterMoves(table, untouched(positions[skipped]), moves.slice(skipped));
        const history = UndoStack.goTo(played.history, undone % (played.history.at + 1));
        const saved = { ...played, history };
        expect(read(write(saved))).toEqual({ ok: true, value: saved });
      }),
      seeded(40),
    );
  });

  it('is either read as 52 cards or refused with a cause, however it is mutated', () => {
    const [{ positions, moves }] = fc.sample(games(60), seeded(1));
    const sound = write(afterMoves(table, untouched(positions[0]), moves));
    fc.assert(
      fc.property(mutationsOf(sound), (mutated) => {
        const result = read(mutated);
        if (!result.ok) return void expect(result.error.message).toMatch(/\w+ \w+/);
        const cards = Object.values(UndoStack.position(result.value.history).piles).flat();
        expect(new Set(cards.map((card) => card.id)).size).toBe(52);
        expect(read(write(result.value)).ok).toBe(true);
      }),
      seeded(2000),
    );
  });
});

it('keeps the moves from the deal up to 10,000, and the whole undo history for ever', () => {
  const reopened = (record) => valueOf(format.read(format.write(record)));
  const long = drawn(10_000);
  const moves = movesFromDeal(reopened(long));
  expect(moves).toHaveLength(10_000);
  expect(valueOf(klondike.replay(24, {}, moves))).toEqual(UndoStack.position(long.history));
  expect(format.write(long).length).toBeLessThan(32_000);
  expect(movesFromDeal(afterDraws(long, 1))).toBeNull();

  const longer = afterDraws(long, 2000);
  expect(format.write(longer).length).toBeLessThan(5000);
  const { history } = reopened(longer);
  expect(history.steps).toHaveLength(UNDO_DEPTH);
  expect(UndoStack.position(history)).toEqual(UndoStack.position(longer.history));
});

describe('a waste of 36 cards that was turned over', () => {
  const stock = [...'SHD'].flatMap((suit) => RANKS.slice(0, 12).map((rank) => rank + suit));
  const tableau = [['KS'], ['KH'], ['KD'], RANKS.map((rank) => `${rank}C`), [], [], []];
  const played = afterDraws(untouched(valueOf(klondike.fromLayout({ stock, tableau }))), 39);

  it('is saved', () => {
    expect(played.history.steps[36].move).toEqual({ from: 'waste', to: 'stock', count: 36 });
    expect(format.read(format.write(played))).toEqual({ ok: true, value: played });
  });

  it('opens as version 1 wrote it, which version 1 could not read', () => {
    const moves = `${'4c1'.repeat(36)}c4104c14c1`;
    const old = { ...JSON.parse(format.write(played)), version: 1, variant: 1, moves };
    expect(valueOf(format.read(JSON.stringify(old))).history).toEqual(played.history);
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
  const { read, write } = gameFormat(rules);
  const history = UndoStack.start(UndoStack.position(record.history));
  for (const saved of [record, { ...record, earlier: null, history }]) {
    expect(read(write(saved))).toEqual({ ok: true, value: saved });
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
  const { read, write } = gameFormat(wide);
  expect(wide.fromLayout(wide.toLayout(record.start)).ok).toBe(false);
  expect(read(write(record))).toEqual({ ok: true, value: record });
});

it('keeps the steps that the table made by itself', () => {
  const { move, position } = drawn(6).history.steps[5];
  const saved = recordMove(game, move, position, { automatic: true });
  const { history } = valueOf(format.read(format.write(saved)));
  expect(UndoStack.undo(history).at).toBe(4);
});

it.each([
  ['pretty-printed', JSON.stringify(JSON.parse(text), null, '\t')],
  ['reordered', JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse()))],
  ['given a BOM', `\uFEFF${text}`],
  ['given CRLF', `${JSON.stringify(JSON.parse(text), null, 2)}\n`.replaceAll('\n', '\r\n')],
  ['given a field that we do not know', edited({ owner: 17 })],
])('reads a save that was %s', (_, changed) => {
  expect(format.read(changed)).toEqual({ ok: true, value: game });
});

const { checkpoint } = JSON.parse(text);

it.each([
  ['is cut short', text.slice(0, 200), /cut short or not JSON/],
  ['is empty', '', /cut short or not JSON/],
  ['is no object', '42', /Expected Object but received 42/],
  ['has no version', '{}', /^version/],
  ['has version 0', edited({ version: 0 }), /no version 0/],
  [
    'has 51 cards',
    edited({ checkpoint: { ...checkpoint, stock: checkpoint.stock.slice(1) } }),
    `checkpoint: The layout lacks ${checkpoint.stock[0]}`,
  ],
  ['has an illegal move', edited({ moves: '4c14c2' }), /move 2, stock to waste, is illegal/],
  ['has half a move', edited({ moves: '4c14c' }), /move 2/],
  ['has too many moves', edited({ moves: '4c1'.repeat(1001) }), /more than 1000 moves/],
  ['is past its last move', edited({ at: 6 }), /at move 6 of 5/],
  ['counts fewer moves than it has', edited({ moveCount: 4 }), /at move 5, but counts 4/],
  ['has a pile that does not exist', edited({ moves: '4z1' }), /move 1 cannot be read/],
  ['has an illegal earlier move', edited({ earlier: '4c2' }), /move 1, stock to waste, is illegal/],
  ['has a date that is none', edited({ date: '27/12/2026' }), /^date/],
  ['has a negative time', edited({ timeMs: -1 }), /^timeMs.*-1/],
  ['has an endless time', text.replace('"timeMs":5000', '"timeMs":1e999'), /^timeMs/],
  ['has an unknown variant', edited({ options: { draw: 2 } }), /draw must be 1 or 3, but is 2/],
  ['has an unknown deal', edited({ deal: 0 }), /deal must be a whole number/],
  ['has neither deal nor start', edited({ deal: null }), /^start/],
  ['is of another game', edited({ game: 'spider' }), /a game of "spider"/],
  ['is over 1 MB', text + ' '.repeat(1_000_000), /larger than 1 MB/],
])('names the cause when a save %s', (_, damaged, cause) => {
  const { error } = format.read(damaged);
  expect(error.code).toBe('save-damaged');
  expect(error.message).toMatch(cause);
});

it('knows a newer version by its number alone', () => {
  expect(format.read('{"version":3}').error).toEqual({
    code: 'save-too-new',
    message: 'it is version 3, and this release reads up to 2',
  });
});
