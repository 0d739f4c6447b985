import type { UndoStack } from '../history/undoStack';
import type { OptionValue } from '../solitaire/game';
import type { Position } from '../solitaire/types';

/** One game, as the store holds it and a save keeps it. */
export interface GameRecord {
  /** New for every deal and restart. A result is counted once for each id. */
  id: string;
  /** `null` for a game from a layout. */
  deal: number | null;
  /** The day whose daily deal this is, as `YYYY-MM-DD`. */
  date: string | null;
  /** The slot of the table that the host had pinned, if New game was pressed there to begin it. */
  dealtAt: string | null;
  /** The deal was picked because it is proved winnable. */
  winnable: boolean;
  /** Where a restart begins. */
  start: Position;
  /**
   * The moves from `start` to the history's checkpoint, as move text. It is `null` when there are
   * too many, or when an old save no longer had them.
   */
  earlier: string | null;
  history: UndoStack;
  moveCount: number;
  timeMs: number;
  /** Set by the first move, and never unset by an undo. */
  started: boolean;
  /** Set by a hint or a rewind. */
  helped: boolean;
  hints: number;
  undos: number;
  /** The ids of the cards that have been face up, even if an undo has turned them down again. */
  seen: readonly string[];
  /** The time of the last change, in epoch milliseconds. The game's own clock is not a change. */
  changedAt: number;
  /** Rises when a change follows one from a clock that was far ahead. It outranks `changedAt`. */
  generation: number;
}

/** The statistics of one set of rules, such as draw three. */
export interface Tally {
  played: number;
  won: number;
  /** How many of the wins had a hint or a rewind. Those set no best. */
  helped: number;
  streak: number;
  bestStreak: number;
  bestTimeMs: number | null;
  fewestMoves: number | null;
  /** The best score of a finished game, won or lost, under rules that keep a score. */
  bestScore?: number;
  /** The sum of the finished games' scores, won or lost, under rules with a stake, as in Vegas. */
  balance?: number;
  /** When the player last reset the balance, in epoch milliseconds. */
  balanceResetAt?: number;
}

/** By the name of a set of rules, such as `3`. One that was never played may be absent. */
export type Tallies = Readonly<Record<string, Tally>>;

/** A finished game: one that was won, or given up for another. */
export interface GameResult {
  id: string;
  won: boolean;
  timeMs: number;
  moveCount: number;
  /** Present under rules that keep a score. */
  score?: number;
}

/** A game is `played` at its first move, and `abandoned` when another replaces it unwon. */
export type Outcome = 'played' | 'won' | 'abandoned';

/** Named plain values: a game's options, or the settings that a player has chosen. */
export type SavedSettings = Readonly<Record<string, OptionValue>>;

/** A daily game that has a move in it, and is neither won nor given up. */
export interface UnfinishedDay<Options = SavedSettings> {
  /** As `YYYY-MM-DD`. */
  date: string;
  options: Options;
}

/** What the daily streak and the calendar are worked out from. Dates are `YYYY-MM-DD`. */
export interface DailyResults {
  /** The days whose deal was won, in order. */
  won: readonly string[];
  /** Those of them that were won on another day, and so are part of no streak. */
  late: readonly string[];
  /** In the order in which they were begun. */
  unfinished: readonly UnfinishedDay[];
}

/** All that is counted for one player of one game. */
export interface Statistics {
  tallies: Tallies;
  /** The last results under each set of rules, the oldest first. */
  recent: Readonly<Record<string, readonly GameResult[]>>;
  daily: DailyResults;
  /** The last games to be counted, the oldest first. It keeps a result from counting twice. */
  ledger: readonly (readonly [id: string, furthest: Outcome])[];
}

/** Why a save cannot be read. */
export interface SaveError {
  code: 'save-damaged' | 'save-too-new';
  message: string;
}
