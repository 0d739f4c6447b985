import type { Spot } from '../controls/types';
import type { PileId } from '../solitaire/types';
import { best, contains, overlap, type Point, type Rect } from './geometry';
import type { PileLayout, TableLayout } from './layout';

export const findPile = (layout: TableLayout, id: PileId): PileLayout | undefined =>
  layout.piles.find(({ pile }) => pile === id);

/** The card under a point, with those on top of it. The count is 0 on a pile but off its cards. */
export function spotAt(layout: TableLayout, point: Point): Spot | undefined {
  const found = layout.piles.find(({ area }) => contains(area, point));
  if (!found) return undefined;
  const fromTop = [...found.cards].reverse();
  const count = fromTop.findIndex((at) => contains({ ...at, ...layout.card }, point)) + 1;
  return { pile: found.pile, count };
}

/** The pile that a card at `at` overlaps most. */
export function pileBeneath(layout: TableLayout, at: Point): PileId | undefined {
  const covered = ({ area }: PileLayout): number => overlap(area, { ...at, ...layout.card });
  return best(layout.piles.filter(covered), covered)?.pile;
}

/** The rectangle round the top `count` cards of a pile, or its slot if it has none. */
export function spotRect(layout: TableLayout, { pile, count }: Spot): Rect {
  const found = findPile(layout, pile);
  const first = found?.cards.at(-Math.max(1, count)) ?? found?.slot ?? layout.dealFrom;
  const last = found?.cards.at(-1) ?? first;
  const { width, height } = layout.card;
  return { x: first.x, y: first.y, width, height: height + last.y - first.y };
}
