import type { StandardCard } from '../cards/card';
import type { SolitaireGame } from '../solitaire/game';
import { pileOf } from '../solitaire/piles';
import type { Move, PileId, Position } from '../solitaire/types';
import { clamp, overlap, type Point } from './geometry';
import { findPile, spotRect, type Spot } from './hitTest';
import { isTableau, type BoardLayout } from './layout';
import { fansDown } from './rows';
import { stripOf, type Strip } from './strips';

/** One card as it is drawn. It stays the same object until something about the card changes. */
export interface Sprite extends Point, Strip {
  z: number;
  /** Rises when the card has somewhere new to glide to, and not when the table is resized. */
  glide: number;
  /** How long that glide waits, in a deal. */
  delayMs: number;
  /** `null` while face down, so that nothing downstream can give the card away. */
  face: StandardCard | null;
  /** The card has turned over since it was dealt or first drawn, so its side appears with a flip. */
  flips: boolean;
  /** Enough of the face shows that a screen reader should find it. */
  named: boolean;
  pile: PileId;
  index: number;
  movable: boolean;
  inStock: boolean;
  /** Exactly on top of another card, whose shadow serves both. */
  stacked: boolean;
  /**
   * Face down in a stack, whose bottom card stands in for it until it leaves. It is not drawn,
   * since each drawn card adds to every frame's cost.
   */
  buried: boolean;
  hold: 'lifted' | 'dragged' | undefined;
  hinted: boolean;
  /** Its face shows, but it is covered or discarded, so the free cards stand out from it. */
  dimmed: boolean;
  /** Dealt, but not yet about to leave the stack, so it is drawn face down. */
  waits?: boolean;
}

/** The cards that are picked up, and where the player has taken them. */
export interface Carried {
  held: Spot;
  cursor: Spot;
  /** Where the cards were when a drag took them. */
  dragFrom?: Point;
}

/** A position, with all else that decides how its cards are drawn. The rest may be left out. */
interface SpriteInput {
  game: SolitaireGame;
  position: Position;
  layout: BoardLayout;
  /** The position that was dealt. Sprites keep its order, which says nothing of their faces. */
  start: Position;
  carried?: Carried;
  hint?: Move;
  /** The player can pick cards up. */
  playable?: boolean;
  /** `gathered` cards lie in one stack, and `dealing` ones leave it one by one. */
  deal?: 'gathered' | 'dealing';
  /** Without it, a card that turns over does not flip, and earlier flips are forgotten. */
  flips?: boolean;
}

const DEAL_SPREAD_MS = 620;
/** The top cards of a stack may still be on their way to it, so they are not buried. */
const ON_TOP = 4;

/** Where the first of the held cards is drawn: in the hand, or riding over the cursor's pile. */
export function carriedAt(layout: BoardLayout, { held, cursor, dragFrom }: Carried): Point {
  const home = spotRect(layout, held);
  if (dragFrom || cursor.pile === held.pile) return dragFrom ?? home;
  const { x, y } = spotRect(layout, cursor);
  const drop = layout.card.height * (findPile(layout, cursor.pile)?.cards.length ? 0.32 : 0.14);
  return {
    x: Math.min(x, layout.size.width - home.width),
    y: Math.round(clamp(y + drop, 0, layout.size.height - home.height)),
  };
}

/** The order in which cards are dealt: row by row, left to right. */
function dealDelays(layout: BoardLayout): (pile: PileId, index: number) => number {
  const turns = layout.piles
    .filter(isTableau)
    .flatMap(({ pile, cards }) => cards.map((_, index) => ({ pile, index })))
    .sort((a, b) => a.index - b.index);
  return (pile, index) => {
    const turn = turns.findIndex((each) => each.pile === pile && each.index === index);
    return Math.round((Math.max(0, turn) * DEAL_SPREAD_MS) / (turns.length || 1));
  };
}

/** Sprites are made with their fields in one order, so their values can be compared in turn. */
function isSameSprite(a: Sprite, b: Sprite): boolean {
  const values = Object.values(b);
  return Object.values(a).every((value, index) => value === values[index]);
}

/**
 * A sprite for every card. `previous` are the ones that were last drawn, and `resized` says that
 * the table's size has changed since. If no card has changed, `previous` itself is returned.
 */
export function spritesOf(
  input: SpriteInput,
  previous: readonly Sprite[] = [],
  resized = false,
): readonly Sprite[] {
  const { game, position, layout, carried, hint } = input;
  const gathered = input.deal === 'gathered';
  const order = Object.values(input.start.piles).flatMap((pile) => pile.map((card) => card.id));
  const delayOf = input.deal === 'dealing' ? dealDelays(layout) : undefined;
  // No card flips in a deal or its gather, since each flip would cost them three repaints.
  const canFlip = !!input.flips && !input.deal;
  const hasColumns = layout.piles.some(({ role }) => role === 'column');
  const sprites: Sprite[] = [];
  const pileTops: number[] = [];
  let top = Math.max(0, ...previous.map(({ z }) => z));
  let gatheredCount = 0;

  for (const place of layout.piles) {
    const { pile, slot, cards: points, role, covered, spread = 1 } = place;
    const cards = pileOf(position, pile);
    const heldFrom = carried?.held.pile === pile ? cards.length - carried.held.count : Infinity;
    // A pile is painted over every earlier pile that it overlaps.
    let beneathZ = Math.max(
      0,
      ...layout.piles.map((other, at) => (overlap(other.slot, slot) && pileTops[at]) || 0),
    );
    let beneath: Sprite | undefined;
    for (const [index, card] of cards.entries()) {
      const key = order.indexOf(card.id);
      const before = previous[key];
      const count = cards.length - index;
      let { x, y } = (!gathered && points[index]) || layout.dealFrom;
      let hold: Sprite['hold'];
      if (carried && index >= heldFrom) {
        const hand = carriedAt(layout, carried);
        x += hand.x - (points[heldFrom]?.x ?? 0);
        y += hand.y - (points[heldFrom]?.y ?? 0);
        hold = carried.dragFrom ? 'dragged' : 'lifted';
      }
      const face = card.faceUp && !gathered ? card : null;
      const travels = !before || before.pile !== pile || before.hold !== hold;
      const wasDragged = (before?.hold === 'dragged') !== (hold === 'dragged');
      const stacked = gathered ? gatheredCount++ > 0 : beneath?.x === x && beneath.y === y && !hold;
      const looksAlike = stacked && !face;
      // When a whole pile is turned over, its outer cards stand for those between them.
      const isUnseen = looksAlike && before?.stacked && (gathered || count > 1);
      const glides = wasDragged || (!resized && !isUnseen && (before?.x !== x || before.y !== y));
      const strip = face && stripOf(layout, place, index);
      const sprite: Sprite = {
        x,
        y,
        z: travels || before.z <= beneathZ ? ++top : before.z,
        glide: (before?.glide ?? 0) + (glides ? 1 : 0),
        delayMs: glides || travels ? (delayOf?.(pile, index) ?? 0) : before.delayMs,
        face,
        flips: canFlip && !!before && !isUnseen && (before.flips || !before.face !== !face),
        named: !!face && (fansDown(place) || count <= spread),
        pile,
        index,
        movable: !!face && !!input.playable && !game.table.checkLift(position, pile, count),
        inStock: role === 'stock',
        stacked,
        buried: looksAlike && (before?.buried || (count > ON_TOP && (isUnseen || !before))),
        hold,
        hinted: !!face && (hint?.from === pile || hint?.with === pile) && count <= hint.count,
        dimmed: !!face && (covered || (role === 'foundation' && !hasColumns)),
        stripWidth: strip?.stripWidth,
        stripHeight: strip?.stripHeight,
      };
      sprites[key] = beneath = before && isSameSprite(sprite, before) ? before : sprite;
      beneathZ = sprite.z;
    }
    pileTops.push(beneath?.z ?? 0);
  }
  const isUnchanged =
    sprites.length === previous.length && sprites.every((sprite, key) => sprite === previous[key]);
  return isUnchanged ? previous : sprites;
}
