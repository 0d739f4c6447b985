import type { Move } from '../solitaire/types';

/** What a search found, and how many positions it visited. */
export type Solution =
  | { verdict: 'winnable'; moves: Move[]; nodes: number }
  | { verdict: 'unwinnable'; nodes: number }
  | { verdict: 'unknown'; nodes: number };

/** One game's resumable search of one position. */
export interface Search {
  /** Positions visited so far. */
  readonly nodes: number;
  /** How many positions make about a millisecond of work, where that depends on the rules. */
  readonly stride?: number;
  /**
   * Visits at most `nodes` more positions. Returns `undefined` while there is more to search, and
   * `unknown` only when memory is used up. How the work is sliced never changes the answer.
   */
  advance(nodes: number): Solution | undefined;
  /** A win that is found but still being shortened, for a caller that has run out of time. */
  provisional?(): Solution | undefined;
}
