import { bestFirst } from '../../../solver/bestFirst';
import { crowding } from '../../../solver/crowding';
import { createSearch, shortener, type SearchOptions } from '../../../solver/search';
import type { Search } from '../../../solver/types';
import type { FreeCellPosition } from '../freeCell';
import { Board } from './board';
import { toMoves } from './toMoves';

const STEP_COST = 3;
const CROWDING = 5;

/** A resumable, exact search of any FreeCell position. */
export function createFreeCellSearch(
  position: FreeCellPosition,
  { shorten = true }: SearchOptions = {},
): Search {
  const board = new Board(position);
  board.settle();
  const costOfCrowd = crowding(CROWDING);
  const estimate = (): number => board.estimate() + costOfCrowd(board.signature);
  return createSearch({
    find: bestFirst(board, [{ estimate, stepCost: STEP_COST }]),
    shorten: shorten && shortener(board),
    toMoves: (steps) => toMoves(position, steps),
  });
}
