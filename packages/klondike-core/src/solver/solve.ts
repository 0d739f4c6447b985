import { standard52 } from '../cards/card';
import { readOptions as convergenceOptions } from '../convergence/deal';
import { COLUMNS, DOWN, UP, cellIds } from '../convergence/piles';
import { readOptions as klondikeOptions } from '../klondike/deal';
import { FOUNDATIONS, TABLEAU } from '../klondike/piles';
import { badArgument } from '../result';
import { pileOf } from '../solitaire/piles';
import type { PileId, Position } from '../solitaire/types';
import { createConvergenceSearch } from './convergence/search';
import { createKlondikeSearch } from './klondike/search';
import type { Search, Solution } from './types';

export interface SolveOptions {
  /** The most positions to visit. The same limit always gives the same answer. */
  maxNodes?: number;
  /**
   * Asked every few milliseconds of work whether to give up.
   * @example () => performance.now() > deadline
   */
  shouldStop?: () => boolean;
}

/** Throws unless the position has these piles and they hold each of the 52 cards once. */
function checkPiles(position: Position, piles: PileId[]): void {
  const absent = piles.find((id) => !Array.isArray(position.piles[id]));
  if (absent) throw new RangeError(`position of ${position.game} lacks the pile ${absent}`);
  const ids = piles.flatMap((id) => pileOf(position, id)).map((card) => card?.id);
  if (ids.length !== 52) badArgument("position's number of cards", ids.length, '52');
  const missing = standard52().find(({ id }) => !ids.includes(id));
  if (missing) throw new RangeError(`position must hold every card, but lacks ${missing.id}`);
}

/** The game's search, and how many of its nodes make about a millisecond of work. */
function searchOf(position: Position): [search: Search, stride: number] {
  const allowed = 'a position from deal, fromLayout or play';
  if (typeof position !== 'object' || !position) badArgument('position', position, allowed);
  if ('ok' in position) {
    throw new RangeError(`position must be ${allowed}, but is a Result: pass its value`);
  }
  if (!position.piles) badArgument('position', position, allowed);

  const given: object = Object(position.options);
  if (position.game === 'klondike') {
    checkPiles(position, ['stock', 'waste', ...FOUNDATIONS, ...TABLEAU]);
    return [createKlondikeSearch({ ...position, options: klondikeOptions(given) }), 512];
  }
  if (position.game === 'convergence') {
    const options = convergenceOptions(given);
    checkPiles(position, [...cellIds(options.freeCells), ...UP, ...DOWN, ...COLUMNS]);
    return [createConvergenceSearch({ ...position, options }), 32];
  }
  return badArgument('position.game', position.game, '"klondike" or "convergence"');
}

/**
 * Decides whether a position of either game can be won, seeing its face-down cards. A verdict is
 * never wrong; it is `unknown` if a limit or the memory cap ends the search first.
 */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  if (typeof options !== 'object' || !options) badArgument('options', options, 'an object');
  const { maxNodes = Infinity, shouldStop = () => false } = options;
  if (maxNodes !== Infinity && !(Number.isInteger(maxNodes) && maxNodes >= 0)) {
    badArgument('maxNodes', maxNodes, 'a whole number, 0 or more');
  }
  if (typeof shouldStop !== 'function') badArgument('shouldStop', shouldStop, 'a function');

  const [search, stride] = searchOf(position);
  while (search.nodes < maxNodes && !shouldStop()) {
    const solution = search.advance(Math.min(stride, maxNodes - search.nodes));
    if (solution) return solution;
  }
  return { verdict: 'unknown', nodes: search.nodes };
}
