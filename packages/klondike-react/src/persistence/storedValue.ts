import type { Format } from '#core/saves/document';
import { andThen } from './andThen';
import { createChangeLog, type ChangeLog } from './changeLog';
import { hash } from './hash';
import type { Run } from './jobQueue';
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
}

/** Stands for nothing, where a key cannot be removed. */
const ERASED = '{"erased":true}';

/** Named for its content, so that one copy never replaces a different one. */
const asideKey = (key: string, text: string): string => `${key}:set-aside:${hash(text)}`;

export function createStoredValue<T>(
  key: string,
  format: Format<T>,
  keepMs: number,
  report: (problem: SaveProblem) => void,
): StoredValue<T> {
  const changes = createChangeLog<T>(keepMs);
  let text: string | null = null;
  /** The last value that could be read. */
  let stored: T | null = null;
  let damagedText: string | undefined;
  let setAsideText: string | undefined;
  // Reads and writes are numbered, so that a slow read cannot bring back the past.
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
      const { code, message } = read.error;
      const fate = `It will be kept as ${asideKey(key, found)}`;
      report({ code, message: `Cannot read ${key}: ${message}. ${fate}`, cause: read.error });
    }
  }

  const current = (): T | null => changes.applyTo(stored);

  function write(adapter: PersistenceAdapter, run: Run): unknown {
    let finish: () => unknown;
    const merge = (old: string | null): string => {
      if (run.cancelled) return old ?? ERASED;
      learn(old);
      const unread = damagedText;
      if (unread !== undefined && unread !== setAsideText) {
        // This cannot wait inside `update`, so leave the text, copy it, and come again.
        finish = () =>
          andThen(adapter.setItem(asideKey(key, unread), unread), () => {
            setAsideText = unread;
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
        return merged === ERASED && adapter.removeItem
          ? adapter.removeItem(key)
          : adapter.setItem(key, merged);
      });
    // `update` has no way to remove a key.
    const written = adapter.update && current() ? adapter.update(key, merge) : readThenWrite();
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
  };
}
