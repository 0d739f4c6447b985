import { ACES, CELL, FLOOR, HOME, NO_CARD, type Board } from './board';
import { countOn, highestLeft, lowestLeft, parentOf, runLedBy } from './board';

const COLUMNS = 8;

/** A card, with the run that it leads, goes onto another card, the `FLOOR` or a `CELL`. */
export interface Step {
  card: number;
  onto: number;
}

/** A card, with the run that it leads, goes to a foundation. */
export interface Homecoming {
  card: number;
  way: 'up' | 'down';
}

/** Every legal move that changes the board, apart from those to the foundations. */
export function stepsFrom(board: Board, freeCells: number): Step[] {
  const emptyCells = freeCells - countOn(board, CELL);
  const emptyColumns = COLUMNS - countOn(board, FLOOR);
  const limit = (emptyCells + 1) << emptyColumns;
  const isOpen = (card: number): boolean => (board[card] ?? HOME) <= FLOOR && !board.includes(card);
  const steps: Step[] = [];
  board.forEach((beneath, card) => {
    const run = beneath === HOME ? 0 : runLedBy(board, card);
    if (run === 0) return;
    const parent = parentOf(card);
    if (run <= limit && parent !== NO_CARD && isOpen(parent)) steps.push({ card, onto: parent });
    if (run === 1 && emptyCells > 0 && beneath !== CELL) steps.push({ card, onto: CELL });
    if (run * 2 <= limit && emptyColumns > 0 && beneath !== FLOOR)
      steps.push({ card, onto: FLOOR });
  });
  return steps;
}

/** Sends the suit's lowest card up if it is free, in place. */
export function sendUp(board: Board, ace: number): Homecoming | undefined {
  const card = lowestLeft(board, ace);
  if (card === NO_CARD || board.includes(card)) return undefined;
  board[card] = HOME;
  return { card, way: 'up' };
}

/** Sends the suit's highest card down with its run if they are free, in place. */
export function sendDown(board: Board, ace: number): Homecoming | undefined {
  const card = highestLeft(board, ace);
  const run = card === NO_CARD ? 0 : runLedBy(board, card);
  if (run === 0) return undefined;
  board.fill(HOME, card - run + 1, card + 1);
  return { card, way: 'down' };
}

/** Down first, since it takes a whole run in one move; but a suit's last card goes up, as on a tap. */
const sendEitherWay = (board: Board, ace: number): Homecoming | undefined =>
  (lowestLeft(board, ace) !== highestLeft(board, ace) && sendDown(board, ace)) ||
  sendUp(board, ace);

/**
 * Makes every foundation move, in place. None can lose the game (see docs/convergence-study.md), so a search
 * never has to try holding a card back.
 */
export function settle(board: Board, send: typeof sendUp = sendEitherWay): Homecoming[] {
  const sent: Homecoming[] = [];
  for (let before = -1; before < sent.length;) {
    before = sent.length;
    for (const ace of ACES) {
      for (let next = send(board, ace); next; next = send(board, ace)) sent.push(next);
    }
  }
  return sent;
}

export function settledAfter(board: Board, { card, onto }: Step): Board {
  const next = board.with(card, onto);
  settle(next);
  return next;
}
