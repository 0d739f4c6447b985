import type { Spot } from '../layout/hitTest';
import type { SolitaireGame } from '../solitaire/game';
import type { Place } from '../solitaire/plan';
import type { Move, PileId, Position, Refusal } from '../solitaire/types';

export type { Spot };

export interface Controls {
  cursor: Spot;
  /** The cards that are picked up. They stay in their pile until they are dropped. */
  held: Spot | null;
  /** Where the held cards were before they went up to a foundation. */
  cameFrom?: PileId;
}

export type Intent =
  | { type: 'left' | 'right' | 'up' | 'down' | 'select' }
  | { type: 'jump'; column: number }
  | { type: 'tap'; spot: Spot; sends: boolean }
  | { type: 'lift'; spot: Spot }
  | { type: 'drop'; pile: PileId | undefined };

/** What the controls act on. */
export interface Board {
  game: SolitaireGame;
  position: Position;
  /** In reading order, as the layout lists them. */
  places: readonly Place[];
  /** The hint on show. Sending its cards makes this move rather than the usual one. */
  hint?: Move;
}

/**
 * The caller plays `move`, which may still be refused. A refusal comes with newly held cards when
 * a tap on cards that could not take the held ones picks them up instead.
 */
export interface Reaction {
  controls: Controls;
  move?: Move;
  refusal?: Refusal;
}

export const restingOn = (pile: PileId): Controls => ({ cursor: { pile, count: 1 }, held: null });
