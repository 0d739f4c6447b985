import { expect, it } from 'vitest';
import { klondike } from '../klondike/klondike';
import { drawMove } from '../klondike/rules';
import { replay } from '../testing/randomPlay';
import { move } from '../testing/sketch';
import { UNDO_DEPTH, positionAt, record, startHistory, travel, type History } from './history';

const deal = klondike.deal(1, { draw: 3 });

const play = (history: History, next = drawMove(positionAt(history))) =>
  record(history, { move: next, position: replay(klondike, positionAt(history), [next]) });

it('goes no further than the first move and the last', () => {
  const history = play(play(startHistory(deal)));
  expect([-1, 1, 9].map((at) => travel(history, at).at)).toEqual([0, 1, 2]);
  expect(positionAt(travel(history, -1))).toBe(deal);
});

it('turns an uncovered card face down again', () => {
  const history = play(startHistory(deal), move('tableau-7', 'foundation-1'));
  const jack = (at: number) => positionAt(history, at).piles['tableau-7'][5];
  expect([jack(0).faceUp, jack(1).faceUp]).toEqual([false, true]);
});

it('forgets what could be redone once another move is made', () => {
  const ace = move('tableau-7', 'foundation-1');
  const history = play(travel(play(play(play(startHistory(deal)))), 1), ace);
  expect(history.steps.map((step) => step.move)).toEqual([move('stock', 'waste', 3), ace]);
  expect(history.at).toBe(2);
});

it('keeps the last thousand moves, from a checkpoint that they replay from', () => {
  let history = startHistory(deal);
  const positions = [deal];
  while (positions.length <= UNDO_DEPTH + 5) positions.push(positionAt((history = play(history))));
  expect([history.at, history.steps.length]).toEqual([1000, 1000]);
  expect(history.checkpoint).toBe(positions[5]);
  const moves = history.steps.map((step) => step.move);
  expect(replay(klondike, history.checkpoint, moves)).toEqual(positions.at(-1));
  // A move after an undo fills the freed place and costs no old one.
  expect(play(travel(history, 999)).checkpoint).toBe(positions[5]);
});
