import type { Model } from './model';
import { NO_OBSTACLES, type Obstacles } from './obstacles';

/** The weights of one order in which to visit positions. They cannot make a verdict wrong. */
export interface Order extends Obstacles {
  /** What each step from the start costs. */
  step: number;
  /** What each draw of the last step costs. It keeps the draws in a line few. */
  draw: number;
  /** What it costs to have met many positions of the same kind. */
  crowd: number;
}

const USUAL: Order = {
  ...NO_OBSTACLES,
  left: 6,
  hidden: 10,
  blockers: 3,
  cells: 8,
  columns: 8,
  reserve: 6,
  waste: 6,
  redeals: 27,
  step: 0,
  draw: 0,
  crowd: 9,
};

/** Digs for the cards that go home next, and soon leaves a crowd of positions. */
const ROAMING: Order = {
  ...USUAL,
  breaks: 2,
  inversions: 3,
  burden: 2,
  stock: 4,
  step: 1,
  draw: 1,
};

/** Keeps the columns in order and the cells free, and takes few steps. */
const TIDY: Order = {
  ...USUAL,
  left: 3,
  breaks: 6,
  blockers: 11,
  inversions: 3,
  burden: 1,
  cells: 18,
  columns: 14,
  stock: 3,
  waste: 5,
  step: 4,
  draw: 2,
  crowd: 1,
};

/** Makes spaces before it draws. */
const SPACE_MAKING: Order = { ...USUAL, breaks: 6, burden: 1, columns: 20, stock: 2 };

/** Buries as few low cards as it can. */
const UNBURYING: Order = { ...USUAL, inversions: 6, step: 2, crowd: 20 };

/** The orders that take turns. A draw that can never be made again is not to be hurried. */
export function ordersFor({ draw, piles, redeals }: Model): Order[] {
  const hasLastPass = draw && redeals === 0 && piles[draw.stock]?.cards.length;
  return hasLastPass ? [SPACE_MAKING, UNBURYING] : [ROAMING, TIDY];
}
