import type { SolitaireGame } from '../solitaire/game';
import type { Place, Plan } from '../solitaire/plan';
import { pileOf } from '../solitaire/piles';
import type { Position } from '../solitaire/types';
import { bandOf } from './band';
import { COMPACT_BELOW, fanDown, isCompact, type PrintedSize } from './fan';
import { best, clamp, type Point, type Rect, type Size } from './geometry';
import { fansDown, margin, neededHeight, rowsOf, topsOf } from './rows';

/** `left` mirrors the piles round the tableau, for a left-handed player. */
export type Hand = 'right' | 'left';

export interface PlacedPile extends Place {
  /** Where the pile's first card lies. */
  slot: Rect;
  /** What counts as this pile to a pointer: all of a column, down to the next row or the foot of the table. */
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
  /** Present where each rank and suit is fitted to what shows of its card. See `bandOf`. */
  band?: number;
}

const SMALLEST_WIDTH = 10;
/** A long column that makes the cards narrower than this may change the plan. */
const LEGIBLE_WIDTH = 36;
/** The piles move only for cards that are this many times as wide. */
const WORTH_A_MOVE = 1.08;
const USUAL_COLUMN_ROOM = 3.2;
/** The most spare height that a row of columns takes, as a share of a card's height. */
const MOST_SLACK = 0.5;
/** The share of a card's height that the label beneath a pile takes, with its margin. */
const LABEL_ROOM = 0.3;
/** The least space at each side of the table, as a share of a card's width. */
const SIDE_ROOM = 0.085;

export const isTableau = ({ role }: Pick<Place, 'role'>): boolean =>
  role === 'column' || role === 'single';

/** Whether cards are built in columns. In Pyramid, say, the tableau is only cleared. */
export const isBuilding = ({ table }: SolitaireGame): boolean =>
  Object.values(table.definition.piles).some(({ role, land }) => role === 'column' && land);

const hasColumns = (plan: Plan): boolean => plan.places.some(({ role }) => role === 'column');

const fansSideways = (plan: Plan): boolean => plan.places.some(({ across }) => across);

/** Ten piles side by side leave a phone with the smallest cards of all. */
const isCrowded = (plan: Plan): boolean =>
  new Set(plan.places.filter(isTableau).map(({ x }) => Math.floor(x))).size >= 10;

const cardSize = (width: number, isLarge: boolean): PrintedSize => ({
  width,
  height: Math.round(width * 1.4),
  isLarge,
});

/**
 * The least and the most space between neighbours, as shares of a card's width. Rows that overlap
 * lie close, or slivers of the row beneath would show between their cards.
 */
function gapRange(plan: Plan): [least: number, most: number] {
  if (!hasColumns(plan)) return [0.015, 0.015];
  // Ten columns side by side need every pixel.
  return [isCrowded(plan) ? 0.055 : 0.085, 0.24];
}

/**
 * A plan's places in reading order: what lies before the tableau, the tableau as the plan lists it,
 * and the rest. For the left hand the tableau moves as a block, so its piles keep their numbers.
 */
function arrange({ places, across }: Plan, hand: Hand): Place[] {
  const tableau = places.filter(isTableau);
  const xs = tableau.flatMap(({ x, across = 1 }) => [x, x + across - 1]);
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

/** How many cards high a place is, with the room that is kept for it. */
function heightInCards(game: SolitaireGame, place: Place): number {
  if (fansDown(place)) return place.room ?? USUAL_COLUMN_ROOM;
  return place.role === 'foundation' && game.table.wantedBy ? 1 + LABEL_ROOM : 1;
}

/** The height that a plan takes, with room for the columns as they stand in `position`. */
function planHeight(
  game: SolitaireGame,
  plan: Plan,
  card: PrintedSize,
  position?: Position,
): number {
  const topOf = topsOf(rowsOf(plan), card, position);
  const feet = plan.places.map((place) => {
    const kept = card.height * heightInCards(game, place);
    const height = fansDown(place)
      ? Math.max(kept, neededHeight(place, card, position)) + margin(card) / 2
      : kept + margin(card);
    return topOf(place) + height;
  });
  return Math.max(...feet);
}

/** The widest card at which the plan fits. */
function fitWidth(
  game: SolitaireGame,
  plan: Plan,
  size: Size,
  position?: Position,
  isLarge = false,
): number {
  const rows = Math.max(...plan.places.map((place) => place.y + heightInCards(game, place)));
  const [gap] = gapRange(plan);
  const across = plan.across + (plan.across - 1) * gap + 2 * SIDE_ROOM;
  const fits = (card: PrintedSize): boolean =>
    planHeight(game, plan, card, position) <= size.height;
  let width = Math.floor(Math.min(size.width / across, size.height / 1.4 / rows));
  while (width > SMALLEST_WIDTH && !fits(cardSize(width, isLarge))) width--;
  return Math.max(SMALLEST_WIDTH, width);
}

/**
 * The plan that gives the largest cards. It depends on the size alone, not on the play. A small
 * card's index is too wide to read in a sideways fan, so a plan with such fans is for full-size
 * cards alone, and comes first wherever it gives them.
 */
export function choosePlan(game: SolitaireGame, options: unknown, size: Size): Plan {
  const plans = game.table.plans(options);
  const merit = (plan: Plan): number => {
    const width = fitWidth(game, plan, size);
    if (!fansSideways(plan)) return width;
    return width + (width < COMPACT_BELOW ? -size.width : size.width);
  };
  return best(plans, merit) ?? plans[0];
}

/**
 * The `usual` plan, unless a long column has made its cards too small to read and another plan
 * has clearly more room for it, as Spider has on a phone that lies on its side.
 */
function planInPlay(
  game: SolitaireGame,
  usual: Plan,
  size: Size,
  position: Position,
  isLarge: boolean,
): Plan {
  const widthOf = (plan: Plan): number => fitWidth(game, plan, size, position, isLarge);
  const width = isLarge || isCrowded(usual) ? widthOf(usual) : Infinity;
  if (width >= LEGIBLE_WIDTH) return usual;
  const others = game.table.plans(position.options).filter((plan) => !fansSideways(plan));
  const roomiest = best(others, widthOf);
  return roomiest && widthOf(roomiest) >= width * WORTH_A_MOVE ? roomiest : usual;
}

/** A rectangle for every pile and card. `isLarge` spreads the fans for large print. */
export function computeLayout(
  game: SolitaireGame,
  position: Position,
  size: Size,
  hand: Hand,
  isLarge = false,
  usual: Plan = choosePlan(game, position.options, size),
): BoardLayout {
  const plan = planInPlay(game, usual, size, position, isLarge);
  const printed = cardSize(fitWidth(game, plan, size, position, isLarge), isLarge);
  const card = { width: printed.width, height: printed.height };
  const spare = size.width - plan.across * card.width;
  const [narrow, wide] = gapRange(plan);
  const sides = 2 * (SIDE_ROOM - narrow) * card.width;
  const gap = clamp((spare - sides) / (plan.across + 1), 0, card.width * wide);
  const left = (spare - (plan.across - 1) * gap) / 2;
  const places = arrange(plan, hand);
  const rows = rowsOf({ places });
  const unused = Math.max(0, size.height - planHeight(game, plan, printed, position));
  const slack = Math.floor(Math.min(unused / (rows.length + 1), card.height * MOST_SLACK));
  const topOf = topsOf(rows, printed, position, slack);
  // Where nothing grows downwards, the game sits a little above the middle of the table.
  const grows = isBuilding(game) && places.some(fansDown);
  const top = grows ? 0 : Math.floor((unused - slack * rows.length) * 0.45);
  // Large print needs the wide steps that a small card's index does.
  const fanning = {
    width: card.width,
    isCompact: isLarge || isCompact(card),
    leftwards: hand === 'left',
  };

  const piles = places.map((place): PlacedPile => {
    const x = Math.round(left + place.x * (card.width + gap));
    const y = top + topOf(place);
    const slot = { x, y, ...card };
    const covered = game.table.isCovered(position, place.pile);
    const pile = pileOf(position, place.pile);
    if (fansDown(place)) {
      const floor = rows.find(({ columns }) => columns.includes(place))?.floor;
      const foot = floor ? top + topOf({ ...place, y: floor }) - margin(card) / 2 : size.height;
      const room = foot - y - margin(card) / 2;
      const cards = fanDown(pile, printed, room).map((down) => ({ x, y: y + down }));
      return { ...place, slot, covered, cards, area: { ...slot, height: foot - y } };
    }
    const offsets = place.offsets?.(pile, fanning) ?? pile.map(() => 0);
    const first = Math.min(0, ...offsets);
    const last = Math.max(Math.floor(((place.across ?? 1) - 1) * card.width), ...offsets);
    const area = { ...slot, x: x + first, width: card.width + last - first };
    const cards = offsets.map((offset) => ({ x: x + offset, y }));
    return { ...place, slot, covered, cards, area };
  });
  const source = piles.find(({ pile }) => pile === startingPlace(plan)?.pile);
  const band = bandOf(card, isLarge, isCrowded(plan));
  return { size, card, piles, band, dealFrom: source?.slot ?? { x: 0, y: 0 } };
}

/** Where the cards are dealt from and the cursor starts: the stock, or else the first place. */
export const startingPlace = ({ places }: Plan): Place | undefined =>
  places.find(({ role }) => role === 'stock') ?? places[0];
