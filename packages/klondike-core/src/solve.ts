import { convergence } from './games/convergence/convergence';
import { createConvergenceSearch } from './games/convergence/search/search';
import { freeCell } from './games/freeCell/freeCell';
import { createFreeCellSearch } from './games/freeCell/search/search';
import { klondike } from './games/klondike/klondike';
import { createKlondikeSearch, createQuickKlondikeSearch } from './games/klondike/search/search';
import { pyramid } from './games/pyramid/pyramid';
import { createPyramidSearch } from './games/pyramid/search';
import { createSpiderSearch } from './games/spider/search/search';
import { spider } from './games/spider/spider';
import { createTriPeaksSearch } from './games/triPeaks/search';
import { triPeaks } from './games/triPeaks/triPeaks';
import { badArgument } from './result';
import type { SolitaireGame } from './solitaire/game';
import { oneOf } from './solitaire/options';
import type { Position } from './solitaire/types';
import {
  checkLimits,
  checkPosition,
  readPosition,
  readPossiblePosition,
} from './solver/checkInput';
import { createGeneralSearch } from './solver/general';
import type { SearchOptions } from './solver/search';
import type { Search, Solution } from './solver/types';

export type { Solution };
export { advise, updateSeen, type AdviseOptions } from './advise';
export type { Advice } from './review/types';

// The signatures here lead to these types, which are the same as the main entry point's.
export type { Card, PlayerId, Rank, StandardCard, Suit } from './cards/card';
export type { Result } from './result';
export type { OptionValue, SolitaireGame } from './solitaire/game';
export type {
  LayoutError,
  Move,
  MoveEvent,
  MoveOutcome,
  Pile,
  PileId,
  Position,
  Refusal,
  RefusalCode,
  Solitaire,
} from './solitaire/types';

export interface SolveOptions {
  /** The game that the position belongs to. It is needed only for one of your own. */
  game?: SolitaireGame;
  /** `false` returns the first winning line found, which is quicker and has more moves. */
  shorten?: boolean;
  /** The most positions to visit. The same limit always gives the same answer. */
  maxNodes?: number;
  /**
   * Asked every few milliseconds of work whether to give up.
   * @example () => performance.now() > deadline
   */
  shouldStop?: () => boolean;
}

interface Solver {
  game: SolitaireGame;
  start(position: Position, options: SearchOptions): Search;
  /** How many of its positions make about a millisecond of work. */
  stride: number;
}

const solverOf = <Options>(
  game: SolitaireGame<Options>,
  create: (position: Position<Options>, options: SearchOptions) => Search,
  stride: number,
): Solver => ({
  game,
  start: (position, options) => create(readPossiblePosition(game, position), options),
  stride,
});

function chooseSolver(position: Position, game: SolitaireGame | undefined): Solver {
  const ours = [
    solverOf(
      klondike,
      (start, { shorten }) => (shorten ? createKlondikeSearch : createQuickKlondikeSearch)(start),
      512,
    ),
    solverOf(convergence, createConvergenceSearch, 32),
    solverOf(freeCell, createFreeCellSearch, 256),
    solverOf(spider, createSpiderSearch, 256),
    solverOf(pyramid, createPyramidSearch, 256),
    solverOf(triPeaks, createTriPeaksSearch, 512),
  ];
  if (game === undefined) {
    const solver = ours.find((each) => each.game.name === position.game);
    if (solver) return solver;
    const names = oneOf(ours.map((each) => `"${each.game.name}"`));
    return badArgument('position.game', position.game, `${names} unless you pass the option game`);
  }
  if (!game?.table) badArgument('game', game, 'a game made by defineSolitaire');
  return (
    ours.find((each) => each.game === game) ?? {
      game,
      start: (start, options) => createGeneralSearch(game, readPosition(game, start), options),
      stride: 4,
    }
  );
}

/**
 * Decides whether a position can be won, seeing its face-down cards. A verdict is never wrong; it
 * is `unknown` if a limit or the memory cap ends the search first. Throws a `RangeError` for
 * anything that is not a whole position.
 * @example
 * const solution = solve(freeCell.deal(617));
 * if (solution.verdict === 'winnable') console.log(solution.moves);
 */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  checkLimits(options, ['game', 'shorten']);
  const { game, shorten = true, maxNodes = Infinity, shouldStop = () => false } = options;
  if (typeof shorten !== 'boolean') badArgument('shorten', shorten, 'true or false');
  checkPosition(position);

  const solver = chooseSolver(position, game);
  const search = solver.start(position, { shorten });
  const { stride = solver.stride } = search;
  while (search.nodes < maxNodes && !shouldStop()) {
    const solution = search.advance(Math.min(stride, maxNodes - search.nodes));
    if (solution) return solution;
  }
  return search.provisional?.() ?? { verdict: 'unknown', nodes: search.nodes };
}
