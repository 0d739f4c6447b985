import type { UndoStack } from '../history/undoStack';
import type { OptionValue } from '../solitaire/game';
import type { Grade } from '../solitaire/grades';
import type { Position } from '../solitaire/types';

/**
 * A version vector: for each table that has changed a copy of a game, the number of its last change.
 * It tells whether one copy was played on from another.
 */
export type Version = Readonly<Record<string, number>>;

/** One game, as the table holds it. */
export interface GameRecord {
  /** New for every deal and restart. A result is counted once for each id. */
  id: string;
  /** See `Entry`. It is empty until the game is first saved. */
  origin: string;
  /** `null` for a game from a layout. */
  deal: number | null;
  /** The day whose daily deal this is, as `YYYY-MM-DD`. */
  date: string | null;
  /** The slot of the table that the host had pinned, if New game was pressed there to begin it. */
  dealtAt: string | null;
  /** The deal was picked because it is proved winnable. */
  winnable: boolean;
  /** The grade that the deal was picked for. */
  grade: Grade | null;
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
  /** Set by any answer from the solver about these cards. */
  helped: boolean;
  hints: number;
  undos: number;
  /** The ids of the cards that have been face up, even if an undo has turned them down again. */
  seen: readonly string[];
  version: Version;
  /** When the last change was made. The game's own clock is not a change. */
  playedAt: number;
  /** This table's name in `version`, once it has changed this copy. It is never saved. */
  writer?: string;
}

/** The statistics of one set of rules, such as draw three. */
export interface Tally {
  played: number;
  won: number;
  /** How many of the wins had the solver's help. Those set no best. */
  helped: number;
  streak: number;
  bestStreak: number;
  bestTimeMs: number | null;
  fewestMoves: number | null;
  /** The best score of a finished game, won or lost, under rules that keep a score. */
  bestScore?: number;
  /** The sum of the finished games' scores, won or lost, under rules with a stake, as in Vegas. */
  balance?: number;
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
}

/** What is worked out from one player's results. */
export interface Statistics {
  tallies: Tallies;
  /** The last results under each set of rules, the oldest first. */
  recent: Readonly<Record<string, readonly GameResult[]>>;
  daily: DailyResults;
}

/** An item in one of the lists of `PlayerData`. Its times are in epoch milliseconds. */
export interface Entry {
  /**
   * A random id that a player's data is given when it is first saved, and again after an erasure.
   * It lets an erasure say what is gone without saying anything about the player.
   */
  origin: string;
}

/** One copy of a game. It holds no positions, so it is small and merges without the game's rules. */
export interface SavedGame extends Omit<GameRecord, 'start' | 'history' | 'seen' | 'writer'> {
  /** Where the game is played: as the player's own, at a link or on a day. */
  slot: string;
  options: SavedSettings;
  /** The name of its rules in the statistics. */
  variant: string;
  /** The first layout of a game that has no deal number. */
  start: unknown;
  /** The layout before the first of `moves`, unless that is the start. */
  checkpoint: unknown;
  /** The moves that can be undone and then those that can be redone, as move text. */
  moves: string;
  /** How many of `moves` are in effect. */
  at: number;
  /** In hexadecimal, a bit for each card in the order of their ids. Version 1 left it empty. */
  seen: string;
  won: boolean;
  score: number | null;
  hasStake: boolean;
  /** Rises when the player passes this copy over or goes back to it. Odd means passed over. */
  shelved: number;
}

/** How a game ended. */
export interface SavedResult
  extends
    Entry,
    Pick<SavedGame, 'id' | 'variant' | 'won' | 'timeMs' | 'moveCount' | 'helped'>,
    Pick<SavedGame, 'score' | 'hasStake'> {
  /** When it was recorded. */
  at: number;
  /** How long before that its last move was made. A result is dated by that move. */
  idleMs: number;
  /** A host's layout may begin one move from the end, so it sets no best. */
  fromLayout: boolean;
  /** The day whose daily deal was won. */
  date: string | null;
  /** That day's deal was won on another day. */
  late: boolean;
  /** The copies that were given up, if the game was lost. */
  ends: Version;
  /** What version 1 had counted already: 0 is nothing, 1 that it was played, and 2 its outcome. */
  counted: number;
}

/** The sum of old results under one set of rules. */
export interface Totals extends Entry {
  variant: string;
  /** It holds every result that was recorded up to this time. */
  upTo: number;
  /** The date of the last of them. */
  playedAt: number;
  tally: Tally;
  /** The last game that version 1 had counted, in totals that come from it. */
  lastId: string;
}

/** The daily deals that were won in a month, with a bit for each day from the 1st. */
export interface SavedMonth extends Entry {
  /** As `YYYY-MM`. */
  month: string;
  won: number;
  wonOnTheDay: number;
}

/** A named value. The one that was set last holds. */
export interface SavedValue extends Entry {
  name: string;
  value: OptionValue;
  at: number;
}

/** All that is saved of one player in one solitaire. Any two copies merge, by `mergeData`. */
export interface PlayerData {
  /** The origins that began in this storage. They tell it apart from any other. */
  origins: readonly string[];
  /** The origins whose entries are erased for good. */
  erased: readonly string[];
  games: readonly SavedGame[];
  results: readonly SavedResult[];
  totals: readonly Totals[];
  months: readonly SavedMonth[];
  /** For each set of rules, the balance that the player has written off. */
  writeOffs: readonly SavedValue[];
  /** The latest deals with which the solver has helped, each named by its number. */
  helpedDeals: readonly SavedValue[];
  settings: readonly SavedValue[];
  /** Stored keys that could not otherwise be found, in a storage that cannot list them. */
  keys: readonly string[];
}

/** Why a save cannot be read. */
export interface SaveError {
  code: 'save-damaged' | 'save-too-new';
  message: string;
}
