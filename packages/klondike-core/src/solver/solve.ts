import { standard52 } from '../cards/card';
import { readOptions as convergenceOptions } from '../convergence/deal';
import { readOptions as klondikeOptions } from '../klondike/deal';
import { badArgument } from '../result';
import type { Position } from '../solitaire/types';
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

/** The game's search, and how many of its nodes make about a millisecond of work. */
function searchOf(position: Position): [search: Search, stride: number] {
  if (typeof position?.piles !== 'object' || !position.piles) {
    badArgument('position', position, 'a position from deal, fromLayout or play');
  }
  const ids = Object.values(position.piles).flatMap((pile) => pile.map((card) => card.id));
  if (ids.length !== 52) badArgument("position's number of cards", ids.length, '52');
  const missing = standard52().find(({ id }) => !ids.includes(id));
  if (missing) throw new RangeError(`position must hold every card, but lacks ${missing.id}`);

  const given = Object(position.options);
  if (position.game === 'klondike') {
    return [createKlondikeSearch({ ...position, options: klondikeOptions(given) }), 1024];
  }
  if (position.game === 'convergence') {
    return [createConvergenceSearch({ ...position, options: convergenceOptions(given) }), 32];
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
