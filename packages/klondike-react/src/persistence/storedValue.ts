import type { Format } from '#core/saves/format';
import { andThen, hasMethod } from './adapterCalls';
import { createChangeLog, type ChangeLog } from './changeLog';
import type { Run } from './jobQueue';
import { ERASED, setAsideKey } from './keys';
import type { PersistenceAdapter, SaveProblem } from './types';

/** What lies under one key, as far as we know, and our changes to it. */
export interface StoredValue<T> {
  key: string;
  changes: ChangeLog<T>;
  /** What is stored, with our changes made. */
  current(): T | null;
  /** Whether the storage lacks any of our changes. */
  isBehind(): boolean;
  isDamaged(): boolean;
  read(adapter: PersistenceAdapter, run: Run): unknown;
  /** Makes our changes to whatever is stored by now. */
  write(adapter: PersistenceAdapter, run: Run): unknown;
  /** Gives the text that is still being written to an adapter that can keep it at once. */
  backUp(adapter: PersistenceAdapter): unknown;
}

export interface StoredValueListener {
  problem(problem: SaveProblem): void;
  /** An unreadable text was copied to this key. */
  setAside(key: string): void;
}

export const removeKey = (adapter: PersistenceAdapter, key: string): unknown =>
  hasMethod(adapter, 'removeItem') ? adapter.removeItem(key) : adapter.setItem(key, ERASED);

export function createStoredValue<T>(
  key: string,
  format: Format<T>,
  keepMs: number,
  listener: StoredValueListener,
): StoredValue<T> {
  const changes = createChangeLog<T>(keepMs);
  let text: string | null = null;
  /** The last value that could be read. */
  let stored: T | null = null;
  let damagedText: string | undefined;
  let setAsideText: string | undefined;
  // Reads and writes are numbered, so that a slow read cannot replace a later answer.
  let turns = 0;
  let knownTurn = 0;

  // A `Map` and idb-keyval answer `undefined` for a missing key.
  function learn(found: string | null = null): void {
    if (found !== null && typeof found !== 'string') {
      throw new TypeError(`${key} must be a string or null, but is of type ${typeof found}`);
    }
    if (found === text) return;
    text = found;
    damagedText = undefined;
    if (found === null || found === ERASED) {
      stored = null;
      return changes.forgetWritten();
    }
    const read = format.read(found);
    if (read.ok) stored = read.value;
    else {
      damagedText = found;
      if (changes.isErasing()) return;
      const { code, message } = read.error;
      const fate = `It will be kept as ${setAsideKey(key, found)}`;
      listener.problem({
        code,
        message: `Cannot read ${key}: ${message}. ${fate}`,
        cause: read.error,
      });
    }
  }

  const current = (): T | null => changes.applyTo(stored);

  function write(adapter: PersistenceAdapter, run: Run): unknown {
    let finish = (): unknown => {
      throw new Error(`update did not call its change function for ${key}`);
    };
    const merge = (old: string | null): string => {
      if (run.cancelled) return old ?? ERASED;
      learn(old);
      const unread = damagedText;
      // An erase makes no copy, since a large damaged text may be the very reason that none fits.
      if (unread !== undefined && unread !== setAsideText && !changes.isErasing()) {
        // `update` cannot wait for the copy, so leave the text, copy it, and then write again.
        finish = () =>
          andThen(adapter.setItem(setAsideKey(key, unread), unread), () => {
            setAsideText = unread;
            listener.setAside(setAsideKey(key, unread));
            return write(adapter, run);
          });
        return unread;
      }
      const value = current();
      const markWritten = changes.snapshot();
      const kept = value === stored && unread === undefined ? old : null;
      const merged = kept ?? (value === null ? ERASED : format.write(value));
      finish = () => {
        [text, stored, damagedText] = [merged, value, undefined];
        knownTurn = ++turns;
        markWritten();
      };
      return merged;
    };
    const readThenWrite = (): unknown =>
      andThen(adapter.getItem(key), (old) => {
        const merged = merge(old);
        if (merged === (old ?? ERASED)) return undefined;
        return merged === ERASED ? removeKey(adapter, key) : adapter.setItem(key, merged);
      });
    // `update` has no way to remove a key.
    const written =
      hasMethod(adapter, 'update') && current() ? adapter.update(key, merge) : readThenWrite();
    return andThen(written, () => run.cancelled || finish());
  }

  return {
    key,
    changes,
    current,
    isBehind: () => changes.hasUnwritten() || current() !== stored,
    isDamaged: () => damagedText !== undefined,
    read(adapter, run) {
      const turn = ++turns;
      return andThen(adapter.getItem(key), (found) => {
        if (run.cancelled || turn < knownTurn) return;
        knownTurn = turn;
        learn(found);
      });
    },
    write,
    backUp(adapter) {
      const value = hasMethod(adapter, 'backUp') && damagedText === undefined && current();
      return value && adapter.backUp?.(key, format.write(value));
    },
  };
}
