import { pileOf } from '../solitaire/piles';
import type { Place, Plan } from '../solitaire/plan';
import type { Position } from '../solitaire/types';
import { tightHeight, type PrintedSize } from './fan';
import type { Size } from './geometry';

/** Columns that start at one height and have other piles beneath them. */
export interface Row {
  columns: Place[];
  /** The `y` of the nearest pile beneath. */
  floor: number;
}

export const fansDown = ({ role, offsets }: Place): boolean =>
  (role === 'column' || role === 'reserve') && !offsets;

export const margin = (card: Size): number => Math.round(card.width * 0.14);

const rowTop = (y: number, card: Size): number =>
  Math.round(margin(card) + y * (card.height + margin(card) * 1.2));

/** The least height of a pile that fans down, as it stands in `position`. */
export const neededHeight = ({ pile }: Place, card: PrintedSize, position?: Position): number =>
  tightHeight(position ? pileOf(position, pile) : [], card);

export const isBeneath = (place: Place, columns: Place[]): boolean =>
  columns.some(({ x, y }) => place.y > y && Math.abs(place.x - x) < 0.9);

export function rowsOf({ places }: Pick<Plan, 'places'>): Row[] {
  const fanned = places.filter(fansDown);
  return [...new Set(fanned.map(({ y }) => y))].flatMap((y) => {
    const columns = fanned.filter((place) => place.y === y);
    const beneath = places.filter((place) => isBeneath(place, columns));
    return beneath[0] ? { columns, floor: Math.min(...beneath.map((place) => place.y)) } : [];
  });
}

/**
 * Gives the top, in pixels, of any place. A column that outgrows its row pushes down all that lies
 * beneath that row, and so does `slack`, which is spare height that each row gets.
 */
export function topsOf(
  rows: Row[],
  card: PrintedSize,
  position?: Position,
  slack = 0,
): (place: Place) => number {
  const growth = rows.map(({ columns, floor }) => {
    const feet = columns.map((each) => rowTop(each.y, card) + neededHeight(each, card, position));
    return slack + Math.max(0, Math.max(...feet) + margin(card) - rowTop(floor, card));
  });
  return (place) =>
    rows.reduce(
      (top, { columns }, index) => top + (isBeneath(place, columns) ? (growth[index] ?? 0) : 0),
      rowTop(place.y, card),
    );
}
