import type { GameRecord, Outcome, SavedSettings, Tallies } from '#core/saves/types';

/** Where saves go. `localStorage`, AsyncStorage and zustand's `StateStorage` fit as they are. */
export interface PersistenceAdapter {
  getItem(key: string): string | null | Promise<string | null>;
  /** May return a promise, as may `removeItem` and `update`. */
  setItem(key: string, value: string): unknown;
  removeItem?(key: string): unknown;
  /** Reads and writes in one atomic step, so that two tabs never lose each other's wins. */
  update?(key: string, change: (old: string | null) => string): unknown;
  /** Calls `onChange` when someone else writes the key. Returns the way to stop. */
  subscribe?(key: string, onChange: () => void): () => void;
}

/** One of ours. It names its methods, so that one added to the interface later is not promised. */
export type BuiltInAdapter = PersistenceAdapter &
  Required<Pick<PersistenceAdapter, 'removeItem' | 'update' | 'subscribe'>>;

/**
 * `load-failed` waits for the player to retry or to play unsaved. `failed` means that a write is
 * being retried. `off` means that nothing is kept.
 */
export type SaveState = 'loading' | 'load-failed' | 'saved' | 'saving' | 'failed' | 'off';

export interface SaveProblem {
  code: 'load-failed' | 'save-failed' | 'save-damaged' | 'save-too-new';
  message: string;
  cause: unknown;
}

/** Whose data, and where it goes. */
export interface SaveTarget {
  /** `undefined` is `localStorage`, and `null` keeps nothing. */
  adapter: PersistenceAdapter | null | undefined;
  storageKey: string;
  /** Which of the player's games: `game`, or a name for a pinned or daily one. */
  slot: string;
  saveDelayMs: number;
}

export interface Saved {
  game: GameRecord | null;
  tallies: Tallies;
  settings: SavedSettings;
}

export interface SaverListener {
  /** Called once for each `storageKey` and `slot` that is opened, when play can begin. */
  loaded(saved: Saved): void;
  /** The tallies after a result, or whatever another tab has stored that is newer than ours. */
  changed(saved: Partial<Saved>): void;
  stateChanged(state: SaveState): void;
  problem(problem: SaveProblem): void;
}

/** Loads first, then writes in order. Creating one does no I/O and starts no timer. */
export interface Saver {
  /** Says whose data the calls that follow are about, and loads nothing. */
  aim(target: SaveTarget): void;
  /** Loads, if `storageKey` or `slot` is new. Otherwise only takes up the adapter and the delay. */
  open(target: SaveTarget): void;
  /**
   * Flushes, then ends subscriptions and timers, but for the few that see an unfinished write
   * through. A later `open` of the same target resumes.
   */
  close(): void;
  saveGame(game: GameRecord): void;
  /** Counts once for each game id and outcome. */
  count(game: GameRecord, outcome: Outcome): void;
  /** Merges these into the stored settings. */
  saveSettings(settings: SavedSettings): void;
  retryLoad(): void;
  /** Gives up on a failed load: play begins, and nothing is written while this slot is open. */
  playUnsaved(): void;
  /** Writes what waits, now. Settles when it is stored or has failed, and never rejects. */
  flush(): Promise<void>;
  /**
   * Forgets the statistics, the settings, and the games in these slots and in all that were opened.
   * It needs no load, and never rejects.
   */
  reset(slots?: string[]): Promise<void>;
}
