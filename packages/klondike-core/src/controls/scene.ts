import type { Point, Rect, Size } from '../layout/geometry';
import { spotRect } from '../layout/hitTest';
import { choosePlan, computeLayout, type BoardLayout, type Hand } from '../layout/layout';
import { carriedAt, spritesOf, type Carried, type Sprite } from '../layout/sprites';
import type { SolitaireGame } from '../solitaire/game';
import type { Plan } from '../solitaire/plan';
import type { Move, PileId, Position } from '../solitaire/types';
import { targetsOf } from './carry';
import type { Controls } from './types';

/** All that the felt draws from. It can be made for any position, with or without a store. */
export interface BoardState {
  readonly game: SolitaireGame;
  /** The position in which the game began, which gives each card its place in the DOM. */
  readonly start: Position;
  readonly position: Position;
  readonly size: Size;
  readonly hand: Hand;
  readonly largePrint?: boolean;
  /** No card is drawn while `hidden`, and all lie face down in one stack while `gathered`. */
  readonly cards: 'hidden' | 'gathered' | 'dealing' | 'dealt';
  /** False on a board that is only to be looked at. */
  readonly isPlayable: boolean;
  /** Whether a card that turns over is seen to flip. */
  readonly isAnimated: boolean;
  /** The cursor and the held cards. A read-only board has none. */
  readonly controls?: Controls;
  readonly showsCursor?: boolean;
  /** Where the held cards were when a drag took them. */
  readonly drag?: Point;
  /** A move to point out. */
  readonly hint?: Move;
}

/** A board with the place of everything on it worked out. */
export interface Scene {
  readonly board: BoardState;
  layout: BoardLayout;
  sprites: readonly Sprite[];
  /** The piles that would take the held cards. */
  targets: readonly PileId[];
  /** The keyboard's cursor. */
  ring: Rect | undefined;
}

const NO_SPRITES: readonly Sprite[] = [];

type Setting = Pick<BoardState, 'game' | 'position' | 'size' | 'hand' | 'largePrint'>;

/** Each felt has a `size` of its own, so this holds one layout for each, and is freed with it. */
const lastLayouts: WeakMap<Size, Omit<Setting, 'size'> & { plan: Plan; layout: BoardLayout }> =
  /* @__PURE__ */ new WeakMap();

/** Input and drawing both need the layout, and a move changes no plan, so each is worked out once. */
export function layoutOf({ game, position, size, hand, largePrint }: Setting): BoardLayout {
  const last = lastLayouts.get(size);
  const keepsPlan = last?.game === game && last.position.options === position.options;
  const looksAlike = last?.hand === hand && last.largePrint === largePrint;
  if (keepsPlan && looksAlike && last.position === position) return last.layout;
  const plan = keepsPlan ? last.plan : choosePlan(game, position.options, size);
  const layout = computeLayout(game, position, size, hand, largePrint, plan);
  lastLayouts.set(size, { game, position, hand, largePrint, plan, layout });
  return layout;
}

function carriedOf({ controls, drag }: BoardState): Carried | undefined {
  return controls?.held
    ? { held: controls.held, cursor: controls.cursor, dragFrom: drag }
    : undefined;
}

function ringOf(board: BoardState, layout: BoardLayout): Rect | undefined {
  if (!board.controls || !board.showsCursor) return undefined;
  const carried = carriedOf(board);
  const rect = spotRect(layout, carried?.held ?? board.controls.cursor);
  return { ...rect, ...(carried && carriedAt(layout, carried)) };
}

/** The old value wherever the new one is equal, so that selectors see no change. */
export const reused = <T>(before: T | undefined, value: T): T =>
  before !== undefined && JSON.stringify(before) === JSON.stringify(value) ? before : value;

/** Whatever has not changed since the `old` scene keeps its identity, so that it is not rendered. */
export function sceneOf(board: BoardState, old?: Scene): Scene {
  if (old?.board === board) return old;
  const { game, position, size, start, hint, cards, isPlayable, isAnimated } = board;
  const resized = old?.board.size !== size;
  const layout = layoutOf(board);
  const carried = carriedOf(board);
  const held = carried?.held;
  const deal = cards === 'gathered' || cards === 'dealing' ? cards : undefined;
  const input = { game, position, layout, start, carried, hint, deal };
  const targets = held ? targetsOf({ game, position, places: layout.piles }, held) : [];
  return {
    board,
    layout,
    sprites:
      cards === 'hidden'
        ? NO_SPRITES
        : spritesOf({ ...input, playable: isPlayable, flips: isAnimated }, old?.sprites, resized),
    targets: reused(old?.targets, targets),
    ring: reused(old?.ring, ringOf(board, layout)),
  };
}
