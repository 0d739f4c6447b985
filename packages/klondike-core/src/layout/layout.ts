import { pileOf } from '../solitaire/piles';
import type { Place, Plan, TableGame } from '../solitaire/tableGame';
import type { Position } from '../solitaire/types';
import { arrange, type Hand } from './arrange';
import { fanDown, fanSideways, tightHeight } from './fan';
import { best, clamp, type Point, type Rect, type Size } from './geometry';

export interface PileLayout extends Place {
  /** Where the pile's first card lies. */
  slot: Rect;
  /** What counts as this pile to a pointer: all of a column, down to the foot of the table. */
  area: Rect;
  /** Each card's top left corner. */
  cards: Point[];
}

export interface TableLayout {
  size: Size;
  card: Size;
  /** In reading order, which is the order that the cursor walks. */
  piles: PileLayout[];
  dealFrom: Point;
}

/** The least and the most space between cards, as shares of a card's width. */
const NARROW_GAP = 0.085;
const WIDE_GAP = 0.24;
const SMALLEST_WIDTH = 10;

const cardSize = (width: number): Size => ({ width, height: Math.round(width * 1.4) });

const margin = (card: Size): number => Math.round(card.width * 0.14);

const rowTop = (row: number, card: Size): number =>
  Math.round(margin(card) + row * (card.height + margin(card) * 1.2));

/** The widest card at which the plan fits, with room for the columns as they stand in `position`. */
function fitWidth(plan: Plan, size: Size, position?: Position): number {
  const fits = (card: Size): boolean =>
    plan.places.every(({ pile, role, y }) => {
      const isColumn = role === 'column';
      const needed = isColumn && position ? tightHeight(pileOf(position, pile), card) : 0;
      // Beneath any other pile there may be a label.
      const kept = card.height * (isColumn ? plan.columnRoom : 1.3);
      return rowTop(y, card) + Math.max(needed, kept) + margin(card) / 2 <= size.height;
    });
  let width = Math.floor(size.width / (plan.across + (plan.across + 1) * NARROW_GAP));
  width = Math.min(width, Math.floor(size.height / 1.4 / plan.columnRoom));
  while (width > SMALLEST_WIDTH && !fits(cardSize(width))) width--;
  return Math.max(SMALLEST_WIDTH, width);
}

/** A rectangle for every pile and card. The plan depends on the size alone, never on the play. */
export function layOut(game: TableGame, position: Position, size: Size, hand: Hand): TableLayout {
  const plans = game.plans(game.variantOf(position));
  const plan = best(plans, (candidate) => fitWidth(candidate, size)) ?? plans[0];
  const card = cardSize(fitWidth(plan, size, position));
  const spare = size.width - plan.across * card.width;
  const gap = clamp(spare / (plan.across + 1), 0, card.width * WIDE_GAP);
  const left = (spare - (plan.across - 1) * gap) / 2;

  const piles = arrange(plan, hand).map((place): PileLayout => {
    const pile = pileOf(position, place.pile);
    const x = Math.round(left + place.x * (card.width + gap));
    const y = rowTop(place.y, card);
    const slot = { x, y, ...card };
    if (place.role === 'column') {
      const offsets = fanDown(pile, card, size.height - y - margin(card) / 2);
      const area = { ...slot, height: size.height - y };
      return { ...place, slot, area, cards: offsets.map((offset) => ({ x, y: y + offset })) };
    }
    const offsets = fanSideways(pile, card, place.spread ?? 1, hand === 'left');
    const [first = 0] = offsets;
    const area = { ...slot, x: x + first, width: card.width + (offsets.at(-1) ?? 0) - first };
    return { ...place, slot, area, cards: offsets.map((offset) => ({ x: x + offset, y })) };
  });
  const source = piles.find(({ pile }) => pile === plan.places[0]?.pile);
  return { size, card, piles, dealFrom: source?.slot ?? { x: 0, y: 0 } };
}
