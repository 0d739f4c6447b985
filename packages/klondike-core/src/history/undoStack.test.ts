import { expect, it } from 'vitest';
import { klondike } from '../games/klondike/klondike';
import { replay } from '../testing/randomPlay';
import { move } from '../testing/sketch';
import { UNDO_DEPTH, UndoStack } from './undoStack';

const deal = klondike.deal(1, { draw: 3 });

const play = (history: UndoStack, next = klondike.table.draw(UndoStack.position(history))) =>
  UndoStack.push(history, next, replay(klondike, UndoStack.position(history), [next]));

it('goes no further than the first move and the last', () => {
  const history = play(play(UndoStack.start(deal)));
  expect([-1, 1, 9].map((at) => UndoStack.goTo(history, at).at)).toEqual([0, 1, 2]);
  expect(UndoStack.position(UndoStack.goTo(history, -1))).toBe(deal);
});

it('turns an uncovered card face down again', () => {
  const history = play(UndoStack.start(deal), move('tableau-7', 'foundation-1'));
  const jack = (at: number) => UndoStack.position(history, at).piles['tableau-7'][5];
  expect([jack(0).faceUp, jack(1).faceUp]).toEqual([false, true]);
});

it('forgets what could be redone once another move is made', () => {
  const ace = move('tableau-7', 'foundation-1');
  const history = play(UndoStack.goTo(play(play(play(UndoStack.start(deal)))), 1), ace);
  expect(history.steps.map((step) => step.move)).toEqual([move('stock', 'waste', 3), ace]);
  expect(history.at).toBe(2);
});

it('keeps the last thousand moves, from a checkpoint that they replay from', () => {
  let history = UndoStack.start(deal);
  const positions = [deal];
  while (positions.length <= UNDO_DEPTH + 5)
    positions.push(UndoStack.position((history = play(history))));
  expect([history.at, history.steps.length]).toEqual([1000, 1000]);
  expect(history.checkpoint).toBe(positions[5]);
  const moves = history.steps.map((step) => step.move);
  expect(replay(klondike, history.checkpoint, moves)).toEqual(positions.at(-1));
  // A move after an undo fills the freed place and costs no old one.
  expect(play(UndoStack.goTo(history, 999)).checkpoint).toBe(positions[5]);
});

it('undoes and redoes a move together with the automatic moves that followed it', () => {
  const drawn = play(play(UndoStack.start(deal)));
  const ace = move('tableau-7', 'foundation-1');
  const after = replay(klondike, UndoStack.position(drawn), [ace]);
  const history = UndoStack.push(drawn, ace, after, { automatic: true });
  expect(UndoStack.undo(history).at).toBe(1);
  expect(UndoStack.redo(UndoStack.undo(history)).at).toBe(3);
  expect([UndoStack.canUndo(history), UndoStack.canRedo(history)]).toEqual([true, false]);
  const start = UndoStack.goTo(history, 0);
  expect([UndoStack.canUndo(start), UndoStack.canRedo(start)]).toEqual([false, true]);
});
