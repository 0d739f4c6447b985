import { expect, it } from 'vitest';
import { klondike } from '../games/klondike/klondike';
import { UndoStack } from '../history/undoStack';
import {
  isNewer,
  movesFromDeal,
  recordAt,
  recordHint,
  recordTravel,
  restartRecord,
  touch,
} from './record';
import { drawn, untouched } from './testing/records';

const game = drawn(5);
const undone = recordTravel(game, UndoStack.undo(game.history));
const YEAR_MS = 365 * 86_400_000;

it('leaves an undone move out of the moves and the count, but remembers its card', () => {
  expect(movesFromDeal(undone)).toEqual(Array(4).fill({ from: 'stock', to: 'waste', count: 1 }));
  expect(undone).toMatchObject({ moveCount: 4, undos: 1 });
  expect(undone.seen).toHaveLength(7 + 5);
  const redone = recordTravel(undone, UndoStack.redo(undone.history));
  expect(redone).toMatchObject({ moveCount: 5, undos: 1 });
});

it('keeps the help and the cards seen through a restart', () => {
  const { seen, changedAt } = game;
  expect(restartRecord(recordHint(undone), 'again')).toEqual(
    untouched(game.start, { id: 'again', deal: 24, helped: true, hints: 1, seen, changedAt }),
  );
});

it('ranks games by their last change, and only then by the clock of the same game', () => {
  expect(isNewer({ ...game, changedAt: game.changedAt + 1, timeMs: 0 }, game)).toBe(true);
  expect(isNewer({ ...game, changedAt: game.changedAt - 1, timeMs: 1e6 }, game)).toBe(false);
  expect(isNewer({ ...game, timeMs: 1e6 }, game)).toBe(true);
  expect(isNewer({ ...game, timeMs: 1e6, id: 'other' }, game)).toBe(false);
  expect(isNewer(game, game)).toBe(false);
});

it('ranks exactly one of two games that changed in the same millisecond higher', () => {
  const other = { ...game, id: 'other' };
  expect([isNewer(game, other), isNewer(other, game)]).toEqual([true, false]);
});

it('ranks changes by their real order after one from a clock a year ahead', () => {
  const ahead = touch(game, 10_000 + YEAR_MS);
  const busy = [1, 2, 3].reduce((record, at) => touch(record, 20_000 + at), ahead);
  const later = touch({ ...ahead, id: 'later' }, 30_000);
  expect([isNewer(busy, ahead), isNewer(later, busy), isNewer(busy, later)]).toEqual([
    true,
    true,
    false,
  ]);
});

it('ranks each of many changes in one millisecond above the last', () => {
  for (let change = 0, record = game; change < 5000; change++) {
    const next = touch(record, 10_000);
    expect(isNewer(next, record)).toBe(true);
    record = next;
  }
});

it('goes back to any move of a game, even one that the undo stack has let go of', () => {
  const long = drawn(1030);
  for (const moveCount of [0, 29, 30, 1029]) {
    const past = recordAt(klondike, long, moveCount);
    expect(past.moveCount).toBe(moveCount);
    expect(movesFromDeal(past)).toHaveLength(moveCount);
    expect(UndoStack.position(past.history)).toEqual(UndoStack.position(drawn(moveCount).history));
  }
});
