import { klondike } from '../games/klondike/klondike';
import { createKlondikeSearch } from '../games/klondike/search/search';
import type { Move } from '../solitaire/types';

/** By draw. Each finishes by itself after about 80 moves, where a known win takes 140 to 280. */
const DEALS: Record<1 | 3, number[]> = { 1: [326, 212], 3: [169] };

/** A game of Klondike for tests that need a win, and do not mind which. */
export function shortWin(draw: 1 | 3 = 1, nth = 0): { deal: number; draw: 1 | 3; moves: Move[] } {
  const deal = DEALS[draw][nth]!;
  const solution = createKlondikeSearch(klondike.deal(deal, { draw })).advance(Infinity);
  if (solution?.verdict !== 'winnable') throw new Error(`Deal ${deal} is not won.`);
  return { deal, draw, moves: solution.moves };
}
