import type { History } from '../history/history';
import type { Position } from '../solitaire/types';

/** One game, as the store holds it and a save keeps it. */
export interface GameRecord {
  /** New for every deal and restart. A result is counted once for each id. */
  id: string;
  /** `null` for a game from a layout. */
  deal: number | null;
  /** Where a restart begins. */
  start: Position;
  history: History;
  moveCount: number;
  timeMs: number;
  /** Set by the first move, and never unset by an undo. */
  started: boolean;
  /** Set by a hint or a rewind. */
  helped: boolean;
  /** Epoch milliseconds that rise with every change but the clock's. The newest game wins. */
  changedAt: number;
}

/** The statistics of one draw, or one number of free cells. */
export interface Tally {
  played: number;
  won: number;
  /** How many of the wins had a hint or a rewind. Those set no best. */
  helped: number;
  streak: number;
  bestStreak: number;
  bestTimeMs: number | null;
  fewestMoves: number | null;
}

/** By variant. One that was never played may be absent. */
export type Tallies = Readonly<Record<number, Tally>>;

/** A game is `played` at its first move, and `abandoned` when another replaces it unwon. */
export type Outcome = 'played' | 'won' | 'abandoned';

/** The settings that a player has chosen. The store ignores any that it cannot use. */
export type SavedSettings = Readonly<Record<string, string | number | boolean>>;

/** The tallies, and what keeps a result from being counted twice. */
export interface Statistics {
  tallies: Tallies;
  /** The latest games to be counted, the oldest first. */
  ledger: readonly LedgerEntry[];
}

/** A game's id, and the furthest outcome counted for it. */
type LedgerEntry = readonly [id: string, outcome: Outcome];

/** Why a save cannot be read. */
export interface SaveError {
  code: 'save-damaged' | 'save-too-new';
  message: string;
}
