import type { StoreApi } from 'zustand/vanilla';
import type { Result } from '#core/result';
import type { DailyStats } from '#core/saves/daily';
import type { GameResult, Tally, UnfinishedDay } from '#core/saves/types';
import type { Grade } from '#core/solitaire/grades';
import type { Move, Position, Refusal } from '#core/solitaire/types';
import type { PersistenceAdapter, SaveResult, SaveState } from '../persistence/types';
import type { Action, ActionId } from '../shared/actions';
import type { Difficulty, Settings } from '../shared/settings';

export type Phase = 'loading' | 'dealing' | 'playing' | 'finishing' | 'won';

/** The statistics of the rules in play, such as Klondike's draw three. */
export interface Stats extends Tally {
  /** The same for each set of rules, under a key such as `1`, `3` or `3-vegas-3`. */
  byVariant: Readonly<Record<string, Tally>>;
  /** The last 30 games under these rules that were won or given up, the oldest first. */
  recent: readonly GameResult[];
  /** The daily streak and calendar, under any rules. */
  daily: DailyStats;
}

/**
 * Which of the player's games is on the table. Each is saved apart from the others.
 * `options` are the rules of that one game. Without them, the player's settings apply.
 */
export type GameSource<Options = unknown> =
  | { type: 'own' }
  | { type: 'deal'; deal: number; options?: Options }
  | { type: 'layout'; layout: unknown }
  | { type: 'daily'; date: string; options?: Options };

/** A game to open. A day with no `date` is today, and an option that is left out is its default. */
export type GameRequest<Options = unknown> =
  | { type: 'own' }
  | { type: 'deal'; deal: number | string; options?: Partial<Options> }
  | { type: 'daily'; date?: string; options?: Partial<Options> };

/** A game that has a move in it and is not on the table. Two may be copies of one game. */
export interface UnfinishedGame<Options = unknown> {
  /** What `resumeGame` and `giveUpGame` take. It changes when the game is played on. */
  key: string;
  source: GameSource<Options>;
  /** `null` for a game from a layout. */
  deal: number | null;
  options: Options;
  moveCount: number;
  timeMs: number;
}

/** Which day's deal is the daily deal. */
export interface DailyOptions {
  /** A fixed day, as `2026-12-21`, for an archive. */
  date?: string;
  /**
   * The IANA time zone at whose midnight the day changes.
   * @defaultValue 'UTC'
   */
  timeZone?: string;
}

/** The options that every game's store has. */
export interface StoreOptions<Options, Layout> {
  /**
   * Pins the table to a deal from 1 to 2³¹−1, or to today's. Changing it starts that game.
   * The number may be text, as a URL gives it.
   * @example `deal={24}`
   */
  deal?: number | 'daily' | (string & {}) | null;
  /**
   * Says which day `deal="daily"` and the Daily deal action mean.
   * @example `daily={{ timeZone: 'Europe/Berlin' }}`
   */
  daily?: DailyOptions;
  /** Pins the table to these cards instead of a deal. Changing its value starts that game. */
  layout?: Layout;
  /** What the player's settings are until the player changes them. */
  defaultSettings?: Partial<Settings & Options>;
  /**
   * Turns on the hint, "Can I still win?" and the rewind. The solver loads at their first use.
   * @defaultValue false in Klondike, true in Convergence
   */
  assist?: boolean;
  /** Deals only games that the solver has proved winnable, and locks that setting. */
  winnableOnly?: boolean;
  /**
   * In the six main games, deals only games of that grade, each proved winnable. It locks that
   * setting, and a change applies from the next deal.
   * @defaultValue 'any'
   */
  difficulty?: Difficulty;
  /**
   * Where the game, the statistics and the settings are saved. `null` keeps nothing.
   * @defaultValue localStorage
   */
  persistence?: PersistenceAdapter | null;
  /**
   * Whose data it is. Changing it loads that player's game.
   * @defaultValue 'default'
   */
  storageKey?: string;
  /**
   * A guest's `storageKey` in `localStorage`. Their data is merged into this player's, then erased.
   * @example `adoptFrom="default"`
   */
  adoptFrom?: string;
  /**
   * Gathers changes for this long before a write, to spare a server.
   * @defaultValue 0
   */
  saveDelayMs?: number;
}

/** What a host can read and call. */
export interface SolitaireState<Options> extends SolitaireCalls<Options> {
  phase: Phase;
  /** A stand-in while `phase` is `loading`. */
  position: Position<Options>;
  /** The number of the deal in play, or `null` for a layout and while loading. */
  deal: number | null;
  /** The grade that the deal in play was picked for, or `null` if it was not picked by grade. */
  grade: Grade | null;
  /** The daily deal is on the table. */
  isDaily: boolean;
  source: GameSource<Options>;
  /** The date in the `daily` option's time zone, as `2026-12-27`. It is empty before the mount. */
  today: string;
  /** The daily games that have a move in them, and are neither won nor given up. */
  unfinishedDays: readonly UnfinishedDay<Options>[];
  /** The player's other games in progress, the last one played first. */
  unfinishedGames: readonly UnfinishedGame<Options>[];
  moveCount: number;
  /**
   * The moves from the deal to this position, without those that were undone. They are `null` past
   * 10,000 moves, or if an old save no longer has them.
   */
  moves: readonly Move[] | null;
  /** `null` in a game that is not scored. */
  score: number | null;
  /** Brought up to date every second and at every move. */
  timeMs: number;
  stats: Stats;
  settings: Settings & Options;
  /** The text of the status line. */
  status: string;
  saveState: SaveState;
  actions: readonly Action[];
}

/** What a host can call. */
export interface SolitaireCalls<Options> {
  play(move: Move): Result<Position<Options>, Refusal>;
  undo(): void;
  redo(): void;
  /**
   * Deals at once, without asking the player. With no number, the deal is a random one, unless the
   * table shows a link or a day while the player's own game is in progress: then that is resumed.
   */
  newGame(options?: { deal?: number | string }): void;
  /**
   * Puts one of the player's games on the table, as they left it. No game is given up.
   * @example openGame({ type: 'daily', date: '2026-12-21' })
   * @example openGame({ type: 'deal', deal: 24, options: { draw: 3 } })
   */
  openGame(game: GameRequest<Options>): void;
  /** Puts one of `unfinishedGames` on the table. No game is given up. */
  resumeGame(key: string): void;
  /** Gives one of `unfinishedGames` up, without asking the player. */
  giveUpGame(key: string): void;
  /** Starts the same cards again, as a new game. */
  restart(): void;
  /** Completes the finish at once. */
  finish(): void;
  /** Does what the player's own button would, if that action is enabled. */
  run(action: ActionId): void;
  setSettings(settings: Partial<Settings & Options>): void;
  /** Writes any waiting save now, and says whether all is saved. It never rejects. */
  flush(): Promise<SaveResult>;
  /** Erases the player's games, statistics and settings in this solitaire, and deals afresh. */
  reset(): Promise<SaveResult>;
  /** Sets `stats.balance`, the running Vegas balance of the rules in play, to 0. */
  resetBalance(): void;
}

/** A read-only zustand store. It drives one table at a time. */
export type SolitaireStore<Options> = Pick<
  StoreApi<SolitaireState<Options>>,
  'getState' | 'getInitialState' | 'subscribe'
>;
