import type { SolitaireGame } from '#core/solitaire/game';
import type { Position } from '#core/solitaire/types';
import { createGeneralSearch } from '#core/solver/general';
import { generalGuess, isGeneralDeadEnd } from '#core/solver/generalAdvice';
import type { GameSolver } from './analyzer';
import { createJobRunner } from './jobRunner';
import { solveJob } from './jobs';

/** Hints for a host's own game. A worker cannot be sent its rules, so it is searched in slices. */
export function generalSolver<Options>(game: SolitaireGame<Options>): GameSolver<Options> {
  const solve = solveJob((position: Position<Options>) => createGeneralSearch(game, position));
  return {
    createRunner: () => createJobRunner({ jobs: async () => ({ jobs: { solve } }) }),
    guess: (position) => generalGuess(game, position),
    isStuck: (position) => isGeneralDeadEnd(game, position),
  };
}
