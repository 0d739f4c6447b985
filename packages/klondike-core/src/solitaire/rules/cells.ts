import type { LandRule } from '../definition';
import { countEmpty, kindOf, pileOf } from '../piles';
import { oneAtATime } from './building';

export const oneCard: LandRule = (landing) => {
  const { cards, onto } = landing;
  return cards.length > 1 ? oneAtATime(landing) : !onto || { code: 'cell-taken', onto };
};

export const roomToMove =
  (cells: string): LandRule =>
  ({ cards, position, to }) => {
    if (cards.length === 1) return true;
    const columns = countEmpty(position, kindOf(to)) - (pileOf(position, to).length ? 0 : 1);
    const limit = (countEmpty(position, cells) + 1) * 2 ** columns;
    return cards.length <= limit || { code: 'run-too-long', limit };
  };
