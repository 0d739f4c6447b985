import type { KlondikePosition } from '../klondike';
import { Board, HOME, SAVED_SIZE, cardOf } from './board';
import { has } from './cardSets';
import { drawsBefore, listSteps } from './steps';

/** Steps that win, and how many moves they take with their draws. */
interface Line {
  steps: number[];
  moves: number;
}

/** How many steps that are not legal yet may be passed over. */
const MOST_WAITING = 16;

/**
 * Tries out a list of steps, playing each time the first that is legal, and puts the board back.
 * Returns them in the order played, if they win in at most `mostMoves`.
 */
function tryLine(board: Board, proposed: number[], mostMoves: number): Line | undefined {
  const start = new Int32Array(SAVED_SIZE);
  board.save(start, 0);
  const steps = [...proposed];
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

/** What revising one step counts as, in positions searched. */
const STEP_COST = 8;

/** Offers a better line from the board's position, or returns the one that it was given. */
type Revision = (board: Board, line: Line) => Line;

/** The steps with this one first, and without those that it makes needless. */
function moveToFront(steps: number[], step: number): number[] {
  if (step & HOME) return [step, ...steps.filter((other) => cardOf(other) !== cardOf(step))];
  const next = steps.findIndex((other) => cardOf(other) === step);
  return [step, ...steps.filter((other, index) => index !== next || other !== step)];
}

/** The legal steps that could be taken ahead of their turn, those with the fewest draws first. */
function earlySteps(board: Board, { steps }: Line): number[] {
  const legal = new Int32Array(128);
  const isPlannedDig = (step: number): boolean =>
    has(board.baseA, board.baseB, step) && steps.includes(step);
  return [...legal.subarray(0, listSteps(board, legal))]
    .filter(
      (step) => step !== steps[0] && (step & HOME || board.inTalon(step) || isPlannedDig(step)),
    )
    .sort((one, other) => drawsBefore(board, one) - drawsBefore(board, other) || other - one);
}

/** Leaves out a first step to the tableau, and a taken-back card's way home, if nothing needs it. */
function dropDetour(board: Board, line: Line): Line {
  const [first = HOME, ...rest] = line.steps;
  if (first & HOME) return line;
  if (has(board.homeA, board.homeB, first)) rest.splice(rest.indexOf(first + HOME), 1);
  const shorter = tryLine(board, rest, line.moves);
  return shorter ? dropDetour(board, shorter) : line;
}

/** Does not draw past a step that could be taken now. That may cost moves at first, but saves passes. */
const takeWhatIsNear: Revision = (board, line) => {
  const draws = drawsBefore(board, line.steps[0] ?? 0);
  for (const step of draws ? earlySteps(board, line) : []) {
    if (drawsBefore(board, step) >= draws) break;
    const revised = tryLine(board, moveToFront(line.steps, step), Infinity);
    if (revised) return revised;
  }
  return line;
};

const takeWhatSaves: Revision = (board, line) =>
  earlySteps(board, line).reduce(
    (best, step) => tryLine(board, moveToFront(best.steps, step), best.moves - 1) ?? best,
    line,
  );

/** Walks along a line, revising the rest of it before each step. */
function* sweep(
  position: KlondikePosition,
  steps: number[],
  revise: Revision,
): Generator<number, number[]> {
  const board = new Board(position);
  const played: number[] = [];
  let line = tryLine(board, steps, Infinity) ?? { steps, moves: Infinity };
  while (!board.isWon) {
    line = revise(board, dropDetour(board, line));
    const [step = 0, ...rest] = line.steps;
    line = { steps: rest, moves: line.moves - 1 - drawsBefore(board, step) };
    board.play(step);
    played.push(step);
    yield STEP_COST;
  }
  return played;
}

/**
 * Reorders and trims a winning line so that a person would not mind planGuide it. It yields its
 * work step by step, since in one piece it would hold up a slow phone.
 */
export function* shorten(position: KlondikePosition, steps: number[]): Generator<number, number[]> {
  return yield* sweep(position, yield* sweep(position, steps, takeWhatIsNear), takeWhatSaves);
}
