import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { convergenceTable } from '../convergence/table';
import { UNDO_DEPTH, positionAt, travel } from '../history/history';
import { klondikeTable } from '../klondike/table';
import { convergenceGames, klondikeGames, seeded, valueOf } from '../testing/randomPlay';
import { gameFormat, isNewer } from './gameFormat';
import { mutationsOf } from './testing/mutations';
import { afterMoves, drawn, untouched } from './testing/records';

const format = gameFormat(klondikeTable);
const game = drawn(5);
const text = format.write(game);
const edited = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });

describe.each([
  [klondikeTable, klondikeGames],
  [convergenceTable, convergenceGames],
])('a save of $0.name', (table, games) => {
  const { read, write } = gameFormat(table);

  it('round-trips, with the moves that can be redone', () => {
    fc.assert(
      fc.property(games(120), fc.nat(), fc.nat(), ({ positions, moves }, from, undone) => {
        const skipped = from % positions.length;
        const played = afterMoves(table, untouched(positions[skipped]), moves.slice(skipped));
        const history = travel(played.history, undone % (played.history.at + 1));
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
        const cards = Object.values(positionAt(result.value.history).piles).flat();
        expect(new Set(cards.map((card) => card.id)).size).toBe(52);
        expect(read(write(result.value)).ok).toBe(true);
      }),
      seeded(2000),
    );
  });
});

it('stops growing once the undo history is full, and keeps all of that history', () => {
  const [early, late] = [drawn(1000), drawn(10_000)];
  expect(format.write(late).length).toBeLessThan(format.write(early).length + 10);
  expect(format.write(late).length).toBeLessThan(5000);
  const { history } = valueOf(format.read(format.write(late)));
  expect(history.steps).toHaveLength(UNDO_DEPTH);
  expect(positionAt(history)).toEqual(positionAt(late.history));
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
  ['has a negative time', edited({ timeMs: -1 }), /^timeMs.*-1/],
  ['has an endless time', text.replace('"timeMs":5000', '"timeMs":1e999'), /^timeMs/],
  ['has an unknown variant', edited({ variant: 2 }), /draw must be 1 or 3, but is 2/],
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
  expect(format.read('{"version":2}').error).toEqual({
    code: 'save-too-new',
    message: 'it is version 2, and this release reads up to 1',
  });
});

it('ranks games by their last change, and only then by the clock of the same game', () => {
  expect(isNewer({ ...game, changedAt: game.changedAt + 1, timeMs: 0 }, game)).toBe(true);
  expect(isNewer({ ...game, changedAt: game.changedAt - 1, timeMs: 1e6 }, game)).toBe(false);
  expect(isNewer({ ...game, timeMs: 1e6 }, game)).toBe(true);
  expect(isNewer({ ...game, timeMs: 1e6, id: 'other' }, game)).toBe(false);
  expect(isNewer(game, game)).toBe(false);
});
