import type { BuiltInAdapter } from './types';

/** Waits for the key's lock, but no longer than until the page hides: it may never come back. */
function whenLocked(key: string, work: () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const waiting = new AbortController();
    const { signal } = waiting;
    const go = (): void => {
      if (signal.aborted) return;
      waiting.abort();
      try {
        resolve(work());
      } catch (error) {
        reject(error);
      }
    };
    window.addEventListener('pagehide', go, { signal });
    document.addEventListener('visibilitychange', go, { signal });
    // A sandboxed frame is refused locks, and has to write without one.
    navigator.locks.request(key, { signal }, go).catch(go);
  });
}

/**
 * Saves in `localStorage` and keeps tabs in step. It is what a table uses by default.
 * @example <Klondike persistence={createLocalStorageAdapter()} />
 */
export function createLocalStorageAdapter(): BuiltInAdapter {
  return {
    getItem: (key) => localStorage.getItem(key),
    setItem: (key, value) => localStorage.setItem(key, value),
    removeItem: (key) => localStorage.removeItem(key),
    listKeys: () => Object.keys(localStorage),
    update(key, change) {
      const write = (): void => localStorage.setItem(key, change(localStorage.getItem(key)));
      // Only secure pages have locks.
      return navigator.locks && !document.hidden ? whenLocked(key, write) : write();
    },
    subscribe(key, onChange) {
      const heard = (event: StorageEvent): void => {
        // The key is null when the whole storage was cleared.
        if ((event.key ?? key) === key) onChange();
      };
      window.addEventListener('storage', heard);
      return () => window.removeEventListener('storage', heard);
    },
  };
}
