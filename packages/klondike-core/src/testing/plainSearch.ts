import { kindOf } from '../solitaire/piles';
import type { Pile, Position } from '../solitaire/types';
import { valueOf, type Rules } from './randomPlay';

const spell = (pile: Pile): string => pile.map((card) => card.id + (card.faceUp ? '' : '?')).join();

/** The same for positions that differ only in which column or cell is which. */
const keyOf = ({ piles, redeals }: Position): string =>
  String(redeals) +
  Object.entries(piles)
    .map(([id, pile]) => kindOf(id) + spell(pile))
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

/**
 * Like `plainSearch`, for rules that may care which pile is which. It also takes the newest
 * position first, and so needs no sorting.
 */
export function exactSearch<Options>(
  rules: Rules<Options>,
  start: Position<Options>,
  mostPositions: number,
): boolean | undefined {
  const exactKey = ({ piles, redeals }: Position): string =>
    `${redeals}|${Object.values(piles).map(spell).join('|')}`;
  const seen = new Set([exactKey(start)]);
  const waiting = [start];
  for (let position; (position = waiting.pop());) {
    if (rules.isWon(position)) return true;
    if (seen.size > mostPositions) return undefined;
    for (const move of rules.legalMoves(position)) {
      const next = valueOf(rules.play(position, move));
      if (seen.size < seen.add(exactKey(next)).size) waiting.push(next);
    }
  }
  return false;
}
