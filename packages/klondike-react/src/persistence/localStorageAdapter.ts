import { identified } from './identity';
import type { BuiltInAdapter } from './types';

/**
 * Saves in `localStorage` and keeps tabs in step. It is what a table uses by default.
 * @example <Klondike persistence={createLocalStorageAdapter()} />
 */
export function createLocalStorageAdapter(): BuiltInAdapter {
  return identified<BuiltInAdapter>('localStorage', {
    getItem: (key) => localStorage.getItem(key),
    setItem: (key, value) => localStorage.setItem(key, value),
    removeItem: (key) => localStorage.removeItem(key),
    listKeys: () => Object.keys(localStorage),
    // No lock is needed: a tab whose write is overtaken hears of it, and merges again.
    update: (key, change) => localStorage.setItem(key, change(localStorage.getItem(key))),
    subscribe(key, onChange) {
      const heard = (event: StorageEvent): void => {
        // The key is null when the whole storage was cleared.
        if ((event.key ?? key) === key) onChange();
      };
      window.addEventListener('storage', heard);
      return () => window.removeEventListener('storage', heard);
    },
  });
}

/** What a table uses when it is given no `persistence`. */
export const defaultAdapter: BuiltInAdapter = /* @__PURE__ */ createLocalStorageAdapter();
