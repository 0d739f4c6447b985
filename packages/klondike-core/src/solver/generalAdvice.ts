import type { SolitaireGame } from '../solitaire/game';
import { meaningOf } from '../solitaire/meaning';
import { resolve } from '../solitaire/options';
import type { Move, Position } from '../solitaire/types';
import { GamePuzzle, weigh } from './asking/puzzle';
import { isDeadEnd, stepTowardsProgress } from './progress';

/**
 * Under these weights a draw to the waste changes nothing, nor does parking a card that is out of
 * order. A deal to the columns is progress.
 */
const PROGRESS = { left: 4, hidden: 1, breaks: 1, blockers: 0, taken: 0, parked: 1, talon: 2 };
/** Among ways to progress, these put such a deal last. */
const PREFERENCE = { left: 3, hidden: 6, breaks: 3, blockers: 2, taken: 2, parked: 0, talon: 1 };
/** Both run on the main thread, and the test for a dead end runs after every move. */
const MOST_BOARDS = { guess: 100, deadEnd: 40 };

/** More than any cards can weigh, so that a reshuffle is a change but never counts as progress. */
const RESHUFFLE_WEIGHT = 1e6;

const reshuffles = <Options>({ table }: SolitaireGame<Options>, { options }: Position): boolean =>
  meaningOf(resolve(table.definition.draw, Object(options)))?.rule === 'reshuffle';

function workLeft<Options>(puzzle: GamePuzzle<Options>, countsRedeals: boolean): () => number {
  return () =>
    weigh(puzzle.obstacles, PROGRESS) + (countsRedeals ? puzzle.redeals * RESHUFFLE_WEIGHT : 0);
}

/** A move towards progress, or else a reshuffle. Following these never goes round in a circle. */
export function generalGuess<Options>(
  game: SolitaireGame<Options>,
  position: Position<Options>,
): Move | undefined {
  if (game.isWon(position)) return undefined;
  const puzzle = new GamePuzzle(game, position);
  const hasReshuffle = reshuffles(game, position);
  const step = stepTowardsProgress(puzzle, {
    remaining: workLeft(puzzle, hasReshuffle),
    estimate: () => weigh(puzzle.obstacles, PREFERENCE),
    mostBoards: MOST_BOARDS.guess,
  });
  if (step !== undefined) return new GamePuzzle(game, position).moveOf(step);
  const redeal = hasReshuffle ? game.table.draw?.(position) : undefined;
  return redeal && game.play(position, redeal).ok ? redeal : undefined;
}

/** True only if the game is certainly lost, because the moves that are left all lead nowhere. */
export function isGeneralDeadEnd<Options>(
  game: SolitaireGame<Options>,
  position: Position<Options>,
): boolean {
  const puzzle = new GamePuzzle(game, position);
  const remaining = workLeft(puzzle, reshuffles(game, position));
  return isDeadEnd(puzzle, { remaining, mostBoards: MOST_BOARDS.deadEnd }) && !puzzle.readsCounter;
}
