import { SUITS, standard52 } from '../cards/card';
import { createRandom } from '../cards/random';
import { klondike, type KlondikePosition } from '../games/klondike/klondike';
import { randomPlay, valueOf } from './randomPlay';

/**
 * Random play from an endgame: about `left` cards are out, heaped on all seven piles and the talon so
 * that many such positions are lost. Random play from a whole deal seldom gets this far.
 */
export function latePosition(seed: number, draw: 1 | 3, left: number): KlondikePosition {
  const random = createRandom(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  const heights = SUITS.map(() => 13);
  for (let out = 0; out < left; out++) {
    const suit = below(4);
    heights[suit] = Math.max(0, (heights[suit] ?? 0) - 1);
  }
  const foundations = SUITS.map((): string[] => []);
  const tableau = Array.from({ length: 7 }, (): string[] => []);
  const stock: string[] = [];
  const piles = 1 + below(7);
  for (const { id, suit, value } of standard52()) {
    const index = SUITS.indexOf(suit);
    const pile = random() < 0.35 ? stock : tableau[Math.min(below(piles), below(piles))];
    if (value <= (heights[index] ?? 0)) foundations[index]?.push(id);
    // High cards tend to lie on top, where they are in the way.
    else
      pile?.splice(pile.length - Math.min(below(pile.length + 1), below(pile.length + 1)), 0, id);
  }
  const start = valueOf(klondike.fromLayout({ tableau, stock, foundations }, { draw }));
  return randomPlay(klondike, start, seed, below(12)).last;
}
