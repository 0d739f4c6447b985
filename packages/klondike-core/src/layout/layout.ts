import type { SolitaireGame } from '../solitaire/game';
import type { Place, Plan } from '../solitaire/plan';
import { pileOf } from '../solitaire/piles';
import type { Position } from '../solitaire/types';
import { fanDown, isCompact, tightHeight } from './fan';
import { best, clamp, type Point, type Rect, type Size } from './geometry';

/** `left` mirrors the piles round the tableau, for a left-handed player. */
export type Hand = 'right' | 'left';

export interface PlacedPile extends Place {
  /** Where the pile's first card lies. */
  slot: Rect;
  /** What counts as this pile to a pointer: all of a column, down to the foot of the table. */
  area: Rect;
  /** Each card's top left corner. */
  cards: Point[];
  /** Another pile lies on this one, so its card is not free. */
  covered: boolean;
}

/** All that our own table needs to draw a position. Hosts get a part of it from `layOut`. */
export interface BoardLayout {
  size: Size;
  card: Size;
  /** In reading order. Where piles overlap, the later one lies on top. */
  piles: PlacedPile[];
  dealFrom: Point;
}

const SMALLEST_WIDTH = 10;
/** The share of a card's height that the label beneath a pile takes, with its margin. */
const LABEL_ROOM = 0.3;
/** The least space at each side of the table, as a share of a card's width. */
const SIDE_ROOM = 0.085;

export const isTableau = ({ role }: Pick<Place, 'role'>): boolean =>
  role === 'column' || role === 'single';

const hasColumns = (plan: Plan): boolean => plan.places.some(({ role }) => role === 'column');

const cardSize = (width: number): Size => ({ width, height: Math.round(width * 1.4) });

const margin = (card: Size): number => Math.round(card.width * 0.14);

const rowTop = (row: number, card: Size): number =>
  Math.round(margin(card) + row * (card.height + margin(card) * 1.2));

/**
 * The least and the most space between neighbours, as shares of a card's width. Rows that overlap
 * lie close, or slivers of the row beneath would show between their cards.
 */
function gapRange(plan: Plan): [least: number, most: number] {
  if (!hasColumns(plan)) return [0.015, 0.015];
  // Ten columns need every pixel.
  return [plan.places.filter(isTableau).length < 10 ? 0.085 : 0.055, 0.24];
}

/**
 * A plan's places in reading order: what lies before the tableau, the tableau as the plan lists it,
 * and the rest. For the left hand the tableau moves as a block, so its piles keep their numbers.
 */
function arrange({ places, across }: Plan, hand: Hand): Place[] {
  const tableau = places.filter(isTableau);
  const xs = tableau.map(({ x }) => x);
  const shift = hand === 'left' ? across - 1 - Math.max(...xs) - Math.min(...xs) : 0;
  const left = Math.min(...xs) + shift;
  const top = Math.min(...tableau.map(({ y }) => y));
  const band = (place: Place): number => {
    if (isTableau(place)) return 1;
    if (place.x < left) return -1;
    return place.y < top ? 0 : 2;
  };
  return places
    .map((place) => {
      if (hand === 'right') return place;
      return { ...place, x: isTableau(place) ? place.x + shift : across - 1 - place.x };
    })
    .sort((a, b) => band(a) - band(b) || (isTableau(a) ? 0 : a.y - b.y || a.x - b.x));
}

/** The widest card at which the plan fits, with room for the columns as they stand in `position`. */
function fitWidth(game: SolitaireGame, plan: Plan, size: Size, position?: Position): number {
  const heightInCards = ({ role }: Place): number => {
    if (role === 'column') return plan.columnRoom;
    return role === 'foundation' && game.table.wantedBy ? 1 + LABEL_ROOM : 1;
  };
  const fits = (card: Size): boolean =>
    plan.places.every((place) => {
      const pile = place.role === 'column' && position ? pileOf(position, place.pile) : [];
      const height = Math.max(tightHeight(pile, card), card.height * heightInCards(place));
      const foot = margin(card) / (place.role === 'column' ? 2 : 1);
      return rowTop(place.y, card) + height + foot <= size.height;
    });
  const rows = Math.max(...plan.places.map((place) => place.y + heightInCards(place)));
  const [gap] = gapRange(plan);
  const across = plan.across + (plan.across - 1) * gap + 2 * SIDE_ROOM;
  let width = Math.floor(Math.min(size.width / across, size.height / 1.4 / rows));
  while (width > SMALLEST_WIDTH && !fits(cardSize(width))) width--;
  return Math.max(SMALLEST_WIDTH, width);
}

/** A game without columns does not grow, so it sits a little above the middle of the table. */
function topOffset(plan: Plan, card: Size, size: Size): number {
  if (hasColumns(plan)) return 0;
  const lastRow = Math.max(...plan.places.map(({ y }) => y));
  const spare = size.height - rowTop(lastRow, card) - card.height - margin(card);
  return Math.max(0, Math.floor(spare * 0.45));
}

/** The plan that gives the largest cards. It depends on the size alone, never on the play. */
export function choosePlan(game: SolitaireGame, options: unknown, size: Size): Plan {
  const plans = game.table.plans(options);
  return best(plans, (candidate) => fitWidth(game, candidate, size)) ?? plans[0];
}

/** A rectangle for every pile and card. */
export function computeLayout(
  game: SolitaireGame,
  position: Position,
  size: Size,
  hand: Hand,
  plan: Plan = choosePlan(game, position.options, size),
): BoardLayout {
  const card = cardSize(fitWidth(game, plan, size, position));
  const spare = size.width - plan.across * card.width;
  const [narrow, wide] = gapRange(plan);
  const sides = 2 * (SIDE_ROOM - narrow) * card.width;
  const gap = clamp((spare - sides) / (plan.across + 1), 0, card.width * wide);
  const left = (spare - (plan.across - 1) * gap) / 2;
  const top = topOffset(plan, card, size);
  const fanning = { width: card.width, isCompact: isCompact(card), leftwards: hand === 'left' };

  const piles = arrange(plan, hand).map((place): PlacedPile => {
    const x = Math.round(left + place.x * (card.width + gap));
    const y = top + rowTop(place.y, card);
    const slot = { x, y, ...card };
    const covered = game.table.isCovered(position, place.pile);
    const pile = pileOf(position, place.pile);
    if (place.role === 'column') {
      const room = size.height - y - margin(card) / 2;
      const cards = fanDown(pile, card, room).map((down) => ({ x, y: y + down }));
      return { ...place, slot, covered, cards, area: { ...slot, height: size.height - y } };
    }
    const offsets = place.offsets?.(pile, fanning) ?? pile.map(() => 0);
    const first = Math.min(0, ...offsets);
    const area = { ...slot, x: x + first, width: card.width + Math.max(0, ...offsets) - first };
    const cards = offsets.map((offset) => ({ x: x + offset, y }));
    return { ...place, slot, covered, cards, area };
  });
  const source = piles.find(({ pile }) => pile === startingPlace(plan)?.pile);
  return { size, card, piles, dealFrom: source?.slot ?? { x: 0, y: 0 } };
}

/** Where the cards are dealt from and the cursor starts: the stock, or else the first place. */
export const startingPlace = ({ places }: Plan): Place | undefined =>
  places.find(({ role }) => role === 'stock') ?? places[0];
