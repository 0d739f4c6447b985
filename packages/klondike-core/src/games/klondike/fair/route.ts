import type { KlondikePosition } from '../klondike';
import { Board, HOME, cardOf } from '../search/board';
import { has, lowest, safeCards } from '../search/cardSets';
import { PositionTable } from '../search/positionTable';
import { listSteps } from '../search/steps';

/** Far more than the arrangements of the face-up cards that a real position has. */
const MOST_POSITIONS = 20_000;

/** What a route may do with a step that frees an unmoved card. */
export type StepUse = 'goal' | 'allowed' | 'forbidden';

/** The steps up to the first that cannot be taken back, which is one that frees an unmoved card. */
export function upToFirstCommitment(position: KlondikePosition, steps: number[]): number[] {
  const { unmovedA, unmovedB } = new Board(position);
  const first = steps.findIndex((step) => has(unmovedA, unmovedB, cardOf(step)));
  return first < 0 ? steps : steps.slice(0, first + 1);
}

/** Sends home the safe cards that have moved before, and returns those steps. */
function tidy(board: Board): number[] {
  const a = board.topA & ~board.unmovedA & board.wantedA & safeCards(board.homeB);
  const b = board.topB & ~board.unmovedB & board.wantedB & safeCards(board.homeA);
  if (!(a | b)) return [];
  const step = lowest(a, b) + HOME;
  board.play(step);
  return [step, ...tidy(board)];
}

/**
 * The fewest steps of the real game that reach a goal, or a win, by breadth-first search. Steps that
 * can be taken back are always allowed. Returns `undefined` if there is no such route.
 */
export function* findRoute(
  position: KlondikePosition,
  useOf: (step: number) => StepUse,
): Generator<undefined, number[] | undefined> {
  const board = new Board(position);
  const tidying = tidy(board);
  if (board.isWon) return tidying;
  const table = new PositionTable();
  const steps = new Int32Array(128);
  table.add(board, 0, 0);
  for (let parent = 1; parent <= table.size && parent < MOST_POSITIONS; parent++) {
    table.load(board, parent);
    const { unmovedA, unmovedB } = board;
    const legal = [...steps.subarray(0, listSteps(board, steps))];
    const uses = legal.map((step) =>
      has(unmovedA, unmovedB, cardOf(step)) ? useOf(step) : 'allowed',
    );
    const goals = legal.filter((_, index) => uses[index] === 'goal');
    // A card that can go either way stays on the tableau, where it may be needed, unless it is safe.
    const isSafe = (step: number): boolean =>
      has(safeCards(board.homeB), safeCards(board.homeA), cardOf(step));
    const goal = goals.find((step) => Boolean(step & HOME) === isSafe(step)) ?? goals[0];
    if (goal !== undefined) return [...tidying, ...table.stepsTo(parent), goal];
    for (const step of legal.filter((_, index) => uses[index] === 'allowed')) {
      table.load(board, parent);
      board.play(step);
      table.add(board, parent, step);
    }
    if (parent % 64 === 0) yield;
  }
}
