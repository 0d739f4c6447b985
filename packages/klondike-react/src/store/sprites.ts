import type { StandardCard } from '#core/cards/card';
import type { Spot } from '#core/controls/types';
import { clamp, type Point } from '#core/layout/geometry';
import { findPile, spotRect } from '#core/layout/hitTest';
import type { TableLayout } from '#core/layout/layout';
import { pileOf } from '#core/solitaire/piles';
import type { PileId } from '#core/solitaire/types';
import { isInPlay, positionOf, reducesMotion, type Session } from './session';
import { shallow } from './shallow';

/** One card as it is drawn. It stays the same object until something about the card changes. */
export interface Sprite extends Point {
  z: number;
  /** Rises when the card has somewhere new to glide to, and not when the table is resized. */
  glide: number;
  /** How long that glide waits, in a deal. */
  delayMs: number;
  /** `null` while face down, so that nothing downstream can give the card away. */
  face: StandardCard | null;
  /** The card has turned over since it was dealt or first drawn, so its side appears with a flip. */
  flips: boolean;
  label: string | undefined;
  pile: PileId;
  index: number;
  movable: boolean;
  /** Exactly on top of another card, whose shadow serves both. */
  stacked: boolean;
  /**
   * Face down in a stack, whose bottom card stands in for it until it leaves. It is not drawn,
   * since each drawn card adds to every frame's cost.
   */
  buried: boolean;
  hold: 'lifted' | 'dragged' | undefined;
  hinted: boolean;
  /** Dealt, but not yet about to leave the stack, so it is drawn face down. */
  waits?: boolean;
}

/** What the sprites depend on, besides the position and its layout. */
export const SPRITE_INPUTS = [
  'controls',
  'drag',
  'gathered',
  'hint',
  'phase',
  'words',
  'host',
  'mounted',
  'shown',
  'systemReducesMotion',
] as const;

const DEAL_SPREAD_MS = 620;
/** The top cards of a stack may still be on their way to it, so they are not buried. */
const ON_TOP = 4;

/** Where the first of the held cards is drawn: in the hand, or riding over the cursor's pile. */
export function heldAt(session: Session, layout: TableLayout, held: Spot): Point {
  const { cursor } = session.controls;
  const home = spotRect(layout, held);
  if (session.drag || cursor.pile === held.pile) return session.drag ?? home;
  const { x, y } = spotRect(layout, cursor);
  const drop = layout.card.height * (findPile(layout, cursor.pile)?.cards.length ? 0.32 : 0.14);
  return { x, y: Math.round(clamp(y + drop, 0, layout.size.height - home.height)) };
}

/** The order in which cards are dealt: row by row, left to right. */
function dealDelays(layout: TableLayout): (pile: PileId, index: number) => number {
  const turns = layout.piles
    .filter(({ role }) => role === 'column')
    .flatMap(({ pile, cards }) => cards.map((_, index) => ({ pile, index })))
    .sort((a, b) => a.index - b.index);
  return (pile, index) => {
    const turn = turns.findIndex((each) => each.pile === pile && each.index === index);
    return Math.round((Math.max(0, turn) * DEAL_SPREAD_MS) / (turns.length || 1));
  };
}

/**
 * The 52 cards in the order in which they lay at the start, which says nothing of their faces.
 * `previous` are those of the last view, and `resized` that the table's size has changed since.
 */
export function spritesOf(
  session: Session,
  layout: TableLayout,
  previous: readonly Sprite[],
  resized: boolean,
): Sprite[] {
  const { kit, record, gathered, hint, phase, words } = session;
  if (phase === 'loading' && !gathered) return [];
  const position = positionOf(session);
  const order = Object.values(record.start.piles).flatMap((pile) => pile.map((card) => card.id));
  const { held } = session.controls;
  const delayOf = phase === 'dealing' && !gathered ? dealDelays(layout) : undefined;
  // No card flips in a deal or its gather, since each flip would cost them three repaints.
  // A hidden or still table forgets its flips, or CSS would play them all again afterwards.
  const canFlip =
    !delayOf && !gathered && session.mounted && session.shown && !reducesMotion(session);
  const sprites: Sprite[] = [];
  let top = Math.max(0, ...previous.map(({ z }) => z));
  let gatheredCount = 0;

  for (const { pile, cards: points, role, spread = 1 } of layout.piles) {
    const cards = pileOf(position, pile);
    const heldFrom = held?.pile === pile ? cards.length - held.count : Infinity;
    let beneath: Sprite | undefined;
    for (const [index, card] of cards.entries()) {
      const key = order.indexOf(card.id);
      const before = previous[key];
      const count = cards.length - index;
      let { x, y } = (!gathered && points[index]) || layout.dealFrom;
      let hold: Sprite['hold'];
      if (held && index >= heldFrom) {
        const hand = heldAt(session, layout, held);
        x = hand.x;
        y += hand.y - (points[heldFrom]?.y ?? 0);
        hold = session.drag ? 'dragged' : 'lifted';
      }
      const face = card.faceUp && !gathered ? card : null;
      const travels = !before || before.pile !== pile || before.hold !== hold;
      const wasDragged = (before?.hold === 'dragged') !== (hold === 'dragged');
      const stacked = gathered ? gatheredCount++ > 0 : beneath?.x === x && beneath.y === y && !hold;
      const looksAlike = stacked && !face;
      // When a whole pile is turned over, its outer cards stand for those between them.
      const isUnseen = looksAlike && before?.stacked && (gathered || count > 1);
      const glides = wasDragged || (!resized && !isUnseen && (before?.x !== x || before.y !== y));
      const sprite: Sprite = {
        x,
        y,
        z: travels || before.z <= (beneath?.z ?? 0) ? ++top : before.z,
        glide: (before?.glide ?? 0) + (glides ? 1 : 0),
        delayMs: glides || travels ? (delayOf?.(pile, index) ?? 0) : before.delayMs,
        face,
        flips: canFlip && !!before && !isUnseen && (before.flips || !before.face !== !face),
        label: face && (role === 'column' || count <= spread) ? words.cardName(face) : undefined,
        pile,
        index,
        movable: !!face && isInPlay(session) && !kit.game.checkLift(position, pile, count),
        stacked,
        buried: looksAlike && (before?.buried || (count > ON_TOP && (isUnseen || !before))),
        hold,
        hinted: !!face && hint?.from === pile && count <= hint.count,
      };
      sprites[key] = beneath = before && shallow(before, sprite) ? before : sprite;
    }
  }
  return sprites;
}
