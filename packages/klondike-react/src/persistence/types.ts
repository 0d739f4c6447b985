import type { Result } from '#core/result';
import type { PlayerData } from '#core/saves/types';

/**
 * Where saves go. `localStorage`, AsyncStorage and zustand's `StateStorage` fit as they are.
 * @example <Klondike persistence={sessionStorage} />
 */
export interface PersistenceAdapter {
  getItem(key: string): string | null | Promise<string | null>;
  /** May return a promise, as may `removeItem` and `update`. */
  setItem(key: string, value: string): unknown;
  removeItem?(key: string): unknown;
  /** Reads and writes in one atomic step. If `change` throws, it must store nothing. */
  update?(key: string, change: (old: string | null) => string): unknown;
  /** Calls `onChange` when someone else writes the key. Returns a function that stops it. */
  subscribe?(key: string, onChange: () => void): () => void;
  /** Lists the stored keys, for a backup or an erasure. Without it, we keep a list of our own. */
  listKeys?(): readonly string[] | Promise<readonly string[]>;
  /** Gets the text of a write that is unanswered when the page is hidden, and may never finish. */
  backUp?(key: string, value: string): unknown;
  /** For an adapter that sends later: brings these keys in step now, and fails if it cannot. */
  syncKeys?(keys: readonly string[]): unknown;
}

/** One of ours. It names its methods, so that one added to the interface later is not promised. */
export type BuiltInAdapter = PersistenceAdapter &
  Required<Pick<PersistenceAdapter, 'removeItem' | 'update' | 'subscribe'>>;

/**
 * `load-failed` waits for the player to retry or to play unsaved. `failed` means that a write is
 * being retried. `off` means that nothing is kept.
 */
export type SaveState = 'loading' | 'load-failed' | 'saved' | 'saving' | 'failed' | 'off';

/** Why something is not saved, or could not be read. */
export interface SaveProblem {
  code: 'load-failed' | 'save-failed' | 'save-damaged' | 'save-too-new';
  message: string;
  cause: unknown;
}

/** What `flush()` and `reset()` resolve to. */
export type SaveResult = Result<void, SaveProblem>;

/** Whose data it is. Each field defaults as the prop of that name does. */
export interface DataOwner {
  /** @defaultValue localStorage */
  persistence?: PersistenceAdapter | null;
  /** @defaultValue 'default' */
  storageKey?: string;
}

/** A problem is `harmless` if the player need not hear of it, though the host does. */
export type ReportProblem = (problem: SaveProblem, harmless?: boolean) => void;

/** A change to a player's data. It gives `origin` to any new entries. */
export type Change = (data: PlayerData, origin: string) => PlayerData;
