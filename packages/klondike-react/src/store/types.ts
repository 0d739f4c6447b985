import type { StoreApi } from 'zustand/vanilla';
import type { Result } from '#core/result';
import type { Tally } from '#core/saves/types';
import type { Move, Position, Refusal } from '#core/solitaire/types';
import type { PersistenceAdapter, SaveState } from '../persistence/types';

export type Phase = 'loading' | 'dealing' | 'playing' | 'finishing' | 'won';

export type Theme = 'felt' | 'midnight' | 'wine' | 'paper';

/** What a player can choose in every game. A prop of the same name locks the choice. */
export interface Settings {
  /**
   * Shows the running time.
   * @defaultValue true
   */
  clock: boolean;
  /**
   * One tap sends a card, where it would otherwise lift it.
   * @defaultValue false
   */
  oneTap: boolean;
  /**
   * `left` mirrors the piles round the columns.
   * @defaultValue 'right'
   */
  hand: 'right' | 'left';
  /**
   * The colours of the table and the card backs.
   * @defaultValue 'felt'
   */
  theme: Theme;
  /**
   * The card faces.
   * @defaultValue 'classic'
   */
  deck: 'classic' | 'four-colour';
  /**
   * Deals only games that the solver has proved winnable.
   * @defaultValue false
   */
  winnableOnly: boolean;
  /**
   * Keeps the answer to "Can I still win?" on show. It needs `assist`.
   * @defaultValue false
   */
  showVerdict: boolean;
}

export type ActionId =
  | 'draw'
  | 'undo'
  | 'redo'
  | 'hint'
  | 'auto'
  | 'verdict'
  | 'rewind'
  | 'finish'
  | 'newGame'
  | 'restart'
  | 'daily'
  | 'chooseDeal'
  | 'clock'
  | 'settings'
  | 'statistics'
  | 'help'
  | 'actions'
  | 'retryLoad'
  | 'playUnsaved';

/** A row of the action list. */
export interface Action {
  id: ActionId;
  label: string;
  /** Its first key, ready to show, or `null` if it has none. */
  key: string | null;
  enabled: boolean;
}

/** The statistics of the draw, or the number of free cells, in play. */
export interface Stats extends Tally {
  /** The same for every draw, or every number of free cells. */
  byVariant: Readonly<Record<number, Tally>>;
}

export interface WinEvent<Options> {
  gameId: string;
  /** `null` for a game from a layout. */
  deal: number | null;
  options: Options;
  moveCount: number;
  timeMs: number;
  /** The player took a hint or a rewind. */
  helped: boolean;
}

export interface SolitaireError {
  code:
    'load-failed' | 'save-failed' | 'save-damaged' | 'save-too-new' | 'bad-layout' | 'chunk-failed';
  message: string;
  cause: unknown;
}

export interface SolitaireEvents<Options> {
  /** Called once for each game that is won. */
  onWin?(win: WinEvent<Options>): void;
  /** Called after every move, with the position that it led to. An undo is not a move. */
  onMove?(event: { move: Move; position: Position<Options> }): void;
  /** Called when cards are dealt, but not when a saved game is taken up. */
  onDeal?(event: { deal: number | null; options: Options }): void;
  /** Called when a save, a `layout` or a part that loads on demand fails. Play goes on. */
  onError?(error: SolitaireError): void;
}

/** The options that every game's store has. */
export interface StoreOptions<Options, Layout> {
  /**
   * Pins the table to a deal from 1 to 2³¹−1, or to today's. Changing it starts that game.
   * @example `deal={24}`
   */
  deal?: number | 'daily';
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
   * Gathers changes for this long before a write, to spare a server.
   * @defaultValue 0
   */
  saveDelayMs?: number;
}

/** What a host can read and call. */
export interface SolitaireState<Options> {
  phase: Phase;
  /** A stand-in while `phase` is `loading`. */
  position: Position<Options>;
  /** The number of the deal in play, or `null` for a layout and while loading. */
  deal: number | null;
  /** The daily deal is on the table. */
  isDaily: boolean;
  moveCount: number;
  /** Brought up to date every second and at every move. */
  timeMs: number;
  stats: Stats;
  settings: Settings & Options;
  /** The text of the status line. */
  status: string;
  saveState: SaveState;
  actions: readonly Action[];

  play(move: Move): Result<Position<Options>, Refusal>;
  undo(): void;
  redo(): void;
  /** Deals at once, without asking the player. With no number, the deal is a random one. */
  newGame(options?: { deal?: number }): void;
  /** Starts the same cards again, as a new game. */
  restart(): void;
  /** Completes the finish at once. */
  finish(): void;
  /** Does what the player's own button would, if that action is enabled. */
  run(action: ActionId): void;
  setSettings(settings: Partial<Settings & Options>): void;
  /** Writes any waiting save now. It also resolves if that fails, so check `saveState`. */
  flush(): Promise<void>;
  /** Erases the open, own and daily games, the statistics and the settings, and deals afresh. */
  reset(): Promise<void>;
}

/** A read-only zustand store. It drives one table at a time. */
export type SolitaireStore<Options> = Pick<
  StoreApi<SolitaireState<Options>>,
  'getState' | 'getInitialState' | 'subscribe'
>;
