import type { Place, TableGame } from '../solitaire/tableGame';
import type { Move, PileId, Position, Refusal } from '../solitaire/types';

/** The top `count` cards of a pile. */
export interface Spot {
  pile: PileId;
  count: number;
}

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

/** What the controls act on. `places` are in the order that the cursor walks. */
export interface Board {
  game: TableGame;
  position: Position;
  places: readonly Place[];
}

/** The caller plays `move`, which may still be refused. */
export interface Reaction {
  controls: Controls;
  move?: Move;
  refusal?: Refusal;
}

export const restingOn = (pile: PileId): Controls => ({ cursor: { pile, count: 1 }, held: null });
