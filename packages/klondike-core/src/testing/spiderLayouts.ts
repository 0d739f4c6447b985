import { RANKS } from '../cards/card';
import type { SpiderLayout } from '../games/spider/spider';

const spades = (ranks: string) => ranks.split(' ').map((rank) => `${rank}S`);
const wholeRun = RANKS.map((rank) => `${rank}S`).reverse();

/** One suit. The first column has 25 cards, 5 of them face down, and two deals are left. */
export const longSpiderColumn: SpiderLayout = {
  tableau: [
    spades('A 2 3 4 5 K Q J 10 9 8 7 6 5 4 3 2 Q J 10 9 8 7 6 5'),
    spades('K A 4'),
    spades('3 2 A'),
    spades('6 7 8'),
    spades('9 10 J'),
    spades('Q K A'),
    spades('K K Q'),
    spades('2 3 4 5 6'),
    spades('7 8 9 10 J'),
    spades('A 2 3 4 5'),
  ],
  faceDown: [5, 2, 0, 2, 2, 1, 1, 4, 3, 4],
  stock: spades('6 7 8 9 10 J Q K A 2 3 4 5 6 7 8 9 10 J Q'),
  foundations: [wholeRun, wholeRun, [], [], [], [], [], []],
};
