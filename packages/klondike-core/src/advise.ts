import { standard52 } from './cards/card';
import { DEFAULT_NODES, MOST_NODES, adviceJob } from './games/klondike/fair/advise';
import { updateSeen as withFaceUp } from './games/klondike/fair/playerView';
import { klondike } from './games/klondike/klondike';
import { badArgument } from './result';
import type { Advice } from './review/types';
import type { Position } from './solitaire/types';
import { checkLimits, checkPosition, readPossiblePosition } from './solver/checkInput';

export interface AdviseOptions {
  /**
   * The ids of face-down cards whose places the player knows: the stock's, once they have been
   * turned. Every other face-down card is unknown. Ids of face-up cards do no harm.
   */
  seen?: readonly string[];
  /** The most positions to visit, roughly. The same limit always gives the same answer. */
  maxNodes?: number;
  /**
   * Asked every few milliseconds of work whether to answer now.
   * @example () => performance.now() > deadline
   */
  shouldStop?: () => boolean;
}

function checkSeen(seen: readonly string[]): void {
  if (!Array.isArray(seen)) badArgument('seen', seen, 'a list of card ids');
  const ids = new Set(standard52().map(({ id }) => id));
  const stray = seen.findIndex((id) => !ids.has(id));
  if (stray >= 0) badArgument(`seen[${stray}]`, seen[stray], 'the id of a card, such as "10H"');
}

/**
 * `seen` with the cards that lie face up in a position. Call it after every move.
 * @example seen = updateSeen(seen, klondike.play(position, move).value);
 */
export function updateSeen(seen: readonly string[], position: Position): string[] {
  if (!Array.isArray(seen)) badArgument('seen', seen, 'a list of card ids');
  checkPosition(position);
  return withFaceUp(seen, position);
}

/**
 * The best play in a Klondike position, and the chance of winning, from what the player has seen
 * and nothing else. With neither limit it works for about a tenth of a second.
 * @example
 * const { moves, chance } = advise(klondike.deal(24, { draw: 3 }), { seen: [] });
 */
export function advise(position: Position, options: AdviseOptions = {}): Advice {
  checkLimits(options, ['seen']);
  const checked = readPossiblePosition(klondike, position);
  const { seen = [], shouldStop, maxNodes = shouldStop ? Infinity : DEFAULT_NODES } = options;
  checkSeen(seen);
  const input = { position: checked, seen, maxNodes: Math.min(maxNodes, MOST_NODES) };
  const work = adviceJob(input, shouldStop ?? (() => false));
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
