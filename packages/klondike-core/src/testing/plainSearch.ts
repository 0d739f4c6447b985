import { kindOf } from '../solitaire/piles';
import type { Position } from '../solitaire/types';
import { valueOf, type Rules } from './randomPlay';

/** The same for positions that differ only in which column or cell is which. */
const keyOf = ({ piles, redeals }: Position): string =>
  String(redeals) +
  Object.entries(piles)
    .map(([id, pile]) => kindOf(id) + pile.map((card) => card.id + (card.faceUp ? '' : '?')))
    .sort()
    .join();

/**
 * Whether a position can be won, by trying every legal move and assuming nothing. `distance` only
 * orders the work. The answer is `undefined` if `mostPositions` are not enough.
 */
export function plainSearch<Options>(
  rules: Rules<Options>,
  start: Position<Options>,
  mostPositions: number,
  distance: (position: Position<Options>) => number = () => 0,
): boolean | undefined {
  const seen = new Set([keyOf(start)]);
  const waiting = [{ position: start, distance: 0 }];
  for (let visited = 0; visited < mostPositions; visited++) {
    const next = waiting.sort((a, b) => b.distance - a.distance).pop();
    if (!next) return false;
    if (rules.isWon(next.position)) return true;
    for (const move of rules.legalMoves(next.position)) {
      const position = valueOf(rules.play(next.position, move));
      const key = keyOf(position);
      if (!seen.has(key)) waiting.push({ position, distance: distance(position) });
      seen.add(key);
    }
  }
}
