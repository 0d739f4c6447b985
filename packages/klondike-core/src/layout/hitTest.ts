import type { PileRole } from '../solitaire/plan';
import type { PileId } from '../solitaire/types';
import { best, clamp, contains, overlap, type Point, type Rect, type Size } from './geometry';
import type { BoardLayout, PlacedPile } from './layout';

/** The top `count` cards of a pile. */
export interface Spot {
  pile: PileId;
  count: number;
}

/** Where one pile is drawn, in pixels from the table's top left corner. */
export interface PileLayout {
  pile: PileId;
  role: PileRole;
  /** Where the pile's first card lies. An empty `single` has no slot to draw. */
  slot: Rect;
  /** What counts as this pile to a pointer. A column reaches down to the next row, or to the foot of the table. */
  area: Rect;
  /** Each card's top left corner, in the order of the position's pile. */
  cards: Point[];
}

/** Where a position is drawn. Paint the piles in order, and each pile's cards in order. */
export interface TableLayout {
  card: Size;
  piles: PileLayout[];
}

export const findPile = (layout: BoardLayout, id: PileId): PlacedPile | undefined =>
  layout.piles.find(({ pile }) => pile === id);

/** A place that was dealt one card is no longer part of the table once that card has gone. */
export const isVacated = ({ role, cards }: PileLayout): boolean =>
  role === 'single' && cards.length === 0;

/** The card under a point, with those on top of it. The count is 0 on a pile but off its cards. */
export function spotAt({ card, piles }: TableLayout, point: Point): Spot | undefined {
  const spots = piles
    .filter((pile) => !isVacated(pile) && contains(pile.area, point))
    .reverse()
    .map(({ pile, cards }) => ({
      pile,
      count: [...cards].reverse().findIndex((at) => contains({ ...at, ...card }, point)) + 1,
    }));
  return spots.find(({ count }) => count > 0) ?? spots[0];
}

/** What lies under the point of a pile that is nearest to `point`, if that is within `reach`. */
export function spotNear(layout: TableLayout, point: Point, reach: number): Spot | undefined {
  const distance = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
  const edges = layout.piles
    .filter((pile) => !isVacated(pile))
    .map(({ area: { x, y, width, height } }) => ({
      x: clamp(point.x, x, x + width),
      y: clamp(point.y, y, y + height),
    }));
  const nearest = best(edges, (edge) => -distance(edge));
  return nearest && distance(nearest) <= reach ? spotAt(layout, nearest) : undefined;
}

/** The pile that a card at `at` overlaps most. A covered card counts only where no free one does. */
export function pileBeneath(layout: BoardLayout, at: Point): PileId | undefined {
  const shared = ({ area }: PlacedPile): number => overlap(area, { ...at, ...layout.card });
  const touched = layout.piles.filter((pile) => !isVacated(pile) && shared(pile) > 0);
  const free = touched.filter(({ covered }) => !covered);
  return best(free.length > 0 ? free : touched, shared)?.pile;
}

/** The rectangle round the top `count` cards of a pile, or its slot if it has none. */
export function spotRect(layout: BoardLayout, { pile, count }: Spot): Rect {
  const found = findPile(layout, pile);
  const first = found?.cards.at(-Math.max(1, count)) ?? found?.slot ?? layout.dealFrom;
  const last = found?.cards.at(-1) ?? first;
  const { width, height } = layout.card;
  return {
    x: first.x,
    y: first.y,
    width: width + last.x - first.x,
    height: height + last.y - first.y,
  };
}
