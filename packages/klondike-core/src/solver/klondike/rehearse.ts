import { SAVED_SIZE, type Board } from './board';
import { drawsBefore } from './steps';

/** Steps that win, and how many moves they take with their draws. */
export interface Line {
  steps: number[];
  moves: number;
}

/** How many steps that are not legal yet may be passed over. */
const MOST_WAITING = 16;

/**
 * Tries out a list of steps, playing each time the first that is legal, and puts the board back.
 * Returns them in the order played, if they win in at most `mostMoves`.
 */
export function rehearse(board: Board, wishes: number[], mostMoves: number): Line | undefined {
  const start = new Int32Array(SAVED_SIZE);
  board.save(start, 0);
  const steps = [...wishes];
  let moves = 0;
  let done = 0;
  for (let index = 0; index < steps.length && index - done <= MOST_WAITING; index++) {
    const step = steps[index] ?? 0;
    const draws = drawsBefore(board, step);
    if (draws === Infinity) continue;
    board.play(step);
    moves += 1 + draws;
    for (; index > done; index--) steps[index] = steps[index - 1] ?? 0;
    steps[done++] = step;
    if (moves + steps.length - done > mostMoves) break;
  }
  const won = board.isWon && moves <= mostMoves;
  board.load(start, 0);
  return won ? { steps: steps.slice(0, done), moves } : undefined;
}
