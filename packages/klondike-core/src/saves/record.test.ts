import { expect, it } from 'vitest';
import { klondike } from '../games/klondike/klondike';
import { UndoStack } from '../history/undoStack';
import { movesFromDeal, recordAt, recordHint, recordTravel, restartRecord } from './record';
import { drawn, untouched } from './testing/records';

const game = drawn(5);
const undone = recordTravel(game, UndoStack.undo(game.history));

it('leaves an undone move out of the moves and the count, but remembers its card', () => {
  expect(movesFromDeal(undone)).toEqual(Array(4).fill({ from: 'stock', to: 'waste', count: 1 }));
  expect(undone).toMatchObject({ moveCount: 4, undos: 1 });
  expect(undone.seen).toHaveLength(7 + 5);
  const redone = recordTravel(undone, UndoStack.redo(undone.history));
  expect(redone).toMatchObject({ moveCount: 5, undos: 1 });
});

it('keeps the help and the cards seen through a restart', () => {
  const { seen, writer } = game;
  expect(restartRecord(recordHint(undone), 'again')).toEqual(
    untouched(game.start, {
      id: 'again',
      deal: 24,
      helped: true,
      hints: 1,
      seen,
      writer,
      origin: '',
    }),
  );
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
