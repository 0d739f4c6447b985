import type { GameRecord, Outcome, SavedSettings, Statistics } from '#core/saves/types';

/**
 * Where saves go. `localStorage`, AsyncStorage and zustand's `StateStorage` fit as they are.
 * @example <Klondike persistence={sessionStorage} />
 */
export interface PersistenceAdapter {
  getItem(key: string): string | null | Promise<string | null>;
  /** May return a promise, as may `removeItem` and `update`. */
  setItem(key: string, value: string): unknown;
  removeItem?(key: string): unknown;
  /** Reads and writes in one atomic step, so that two tabs never lose each other's wins. */
  update?(key: string, change: (old: string | null) => string): unknown;
  /** Calls `onChange` when someone else writes the key. Returns a function that stops it. */
  subscribe?(key: string, onChange: () => void): () => void;
  /** Lists the stored keys, for `reset()`. Without it, a list of our keys is saved as well. */
  listKeys?(): readonly string[] | Promise<readonly string[]>;
  /** Gets the text of a write that is unanswered when the page is hidden, and may never finish. */
  backUp?(key: string, value: string): unknown;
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
  /** Which of the player's games: their own, a link's or a day's. */
  slot: string;
  /** Slots that are read and followed along with `slot`. They must depend on `slot` alone. */
  otherSlots?: readonly string[];
  saveDelayMs: number;
  /** Decides on which day a daily deal was won. The default is UTC. */
  timeZone?: string;
}

export interface Saved extends Omit<Statistics, 'ledger'> {
  game: GameRecord | null;
  /** The games in `otherSlots`, in the same order. */
  others: readonly (GameRecord | null)[];
  settings: SavedSettings;
}

export interface SaverListener {
  /** Called once for each `storageKey` and `slot` that is opened, when play can begin. */
  loaded(saved: Saved): void;
  /** The tallies after a result, or whatever another tab has stored that is newer than ours. */
  changed(saved: Partial<Saved>): void;
  stateChanged(state: SaveState): void;
  /** A problem is `harmless` if nothing of the player's is at risk, so only the host needs to know. */
  problem(problem: SaveProblem, harmless?: boolean): void;
}

/** Loads first, then writes in order. Creating one does no I/O and starts no timer. */
export interface Saver {
  /** Says whose data the calls that follow are about, and loads nothing. */
  setTarget(target: SaveTarget): void;
  /** Loads, if `storageKey` or `slot` is new. Otherwise it only changes the adapter and the delay. */
  open(target: SaveTarget): void;
  /**
   * Flushes, then ends all subscriptions and timers, except those that an unfinished write needs.
   * A later `open` of the same target resumes.
   */
  close(): void;
  saveGame(game: GameRecord): void;
  /** Counts once for each game id and outcome. */
  count(game: GameRecord, outcome: Outcome): void;
  resetBalance(variant: string): void;
  /** Merges these into the stored settings. */
  saveSettings(settings: SavedSettings): void;
  /** Reads everything again. A hidden or cached page may have missed what other tabs wrote. */
  refresh(): void;
  /** Flushes for a page that is hidden, and may be closed before the adapter answers. */
  suspend(): void;
  retryLoad(): void;
  /** Gives up on a failed load: play begins, and nothing is written while this slot is open. */
  playUnsaved(): void;
  /** Writes what waits, now. Settles when it is stored or has failed, and never rejects. */
  flush(): Promise<void>;
  /**
   * Erases all that was saved for this player. `slots` names any that the first release may have
   * written, which kept no list of its keys. It needs no load, and never rejects.
   */
  reset(slots?: string[]): Promise<void>;
}
