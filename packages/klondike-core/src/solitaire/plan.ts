import type { StandardCard } from '../cards/card';
import type { Pile, PileId, Position } from './types';

/**
 * What a pile is for, which decides how it is drawn. A `column` fans down, and so does a
 * `reserve`, which is no part of the tableau. A `cell` parks one card,
 * and a `single` is a place that is dealt one card and may overlap others, as in Pyramid.
 */
export type PileRole = 'column' | 'foundation' | 'cell' | 'stock' | 'waste' | 'reserve' | 'single';

/** Drawn faintly on an empty pile: the rank or the suit of the card that starts it. */
export type PileMark = Pick<Partial<StandardCard>, 'rank' | 'suit'>;

/** How a stack fans out sideways. Make one with a rule such as `Rules.fanTop`. */
export interface FanRule {
  /** How many top cards are named to a screen reader. Above 1, the pile is not drawn as a stack. */
  spread: number;
  /** The width, in cards, that is kept free for a fan in which every card can be read. */
  across?: number;
  /** Each card's distance in pixels from the pile's slot, for cards of that `width`. */
  offsets(cards: Pile, at: { width: number; isCompact: boolean; leftwards: boolean }): number[];
}

/** Where one pile sits, in card widths and heights with the gaps between them included. */
export interface Place extends Partial<FanRule> {
  pile: PileId;
  x: number;
  y: number;
  role: PileRole;
  /** The height to keep for a pile that fans down, so that most games never change the card size. */
  room?: number;
  /** No outline is drawn for it, since once it is empty it takes no card. */
  isBare?: boolean;
}

/** One way to arrange the piles. A later place lies on top of an earlier one that it overlaps. */
export interface Plan {
  /** The width, in cards. */
  across: number;
  places: readonly Place[];
}

/** Where the keyboard's cursor can be, in a game in which cards are covered and places vanish. */
export interface CursorRules {
  /** The places that it visits, in order. */
  stops(position: Position, places: readonly Place[]): Place[];
  /** Where it goes from `pile`, if that is no longer a stop. */
  retreat(position: Position, places: readonly Place[], pile: PileId): PileId | undefined;
}
