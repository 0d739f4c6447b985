/** Makes a change to a stored value. Where it is already made, it returns `stored` itself. */
export type Change<T> = (stored: T | null) => T | null;

/**
 * The changes that wait to be written, and those that lately were. Another writer can undo a
 * write by racing it, so the written ones are made again for as long as they are kept.
 */
export interface ChangeLog<T> {
  /** Replaces any earlier change of that name. */
  add(name: string, change: Change<T>, isWritten?: boolean): void;
  /** Drops every change, and adds one that empties the value. */
  erase(): void;
  applyTo(stored: T | null): T | null;
  hasUnwritten(): boolean;
  /** Whether an `erase` has yet to be written. */
  isErasing(): boolean;
  /** Returns a function that marks the changes made so far as written. */
  snapshot(): () => void;
  /** Marks the changes that were written since that time as unwritten again. */
  markUnwritten(since: number): void;
  forgetWritten(): void;
}

const MOST_KEPT = 50;
const ERASE = '';

export function createChangeLog<T>(keepMs: number): ChangeLog<T> {
  const entries = new Map<string, { change: Change<T>; writtenAt?: number }>();

  function add(name: string, change: Change<T>, isWritten?: boolean): void {
    entries.delete(name);
    entries.set(name, { change, writtenAt: isWritten ? Date.now() : undefined });
  }

  function trimTo(size: number): void {
    for (const [name, { writtenAt }] of entries) {
      // An erase is never repeated, since it would remove what other tabs have stored after it.
      if (writtenAt !== undefined && (entries.size > size || name === ERASE)) entries.delete(name);
    }
  }

  return {
    add,
    erase() {
      entries.clear();
      add(ERASE, () => null);
    },
    applyTo: (stored) =>
      [...entries.values()].reduce(
        (value, { change, writtenAt }) =>
          writtenAt === undefined || Date.now() - writtenAt < keepMs ? change(value) : value,
        stored,
      ),
    hasUnwritten: () => [...entries.values()].some(({ writtenAt }) => writtenAt === undefined),
    isErasing: () => entries.has(ERASE),
    snapshot() {
      const included = [...entries.values()];
      return () => {
        for (const entry of included) entry.writtenAt ??= Date.now();
        trimTo(MOST_KEPT);
      };
    },
    markUnwritten(since) {
      for (const entry of entries.values()) {
        if ((entry.writtenAt ?? since) >= since) entry.writtenAt = undefined;
      }
    },
    forgetWritten: () => trimTo(0),
  };
}
