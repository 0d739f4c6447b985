// What the site remembers beside the games. Where storage is blocked, it lasts until a reload.

type Key = 'theme' | 'asked-to-persist' | `offered-help:${string}`;

const PREFIX = 'solitaire-site:';

const unsaved = new Map<Key, string>();
const listeners = new Set<() => void>();

const announce = (): void => listeners.forEach((listener) => listener());

export function readPreference(key: Key): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function writePreference(key: Key, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  announce();
}

export function erasePreferences(): void {
  unsaved.clear();
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) localStorage.removeItem(key);
    }
  } catch {
    // Blocked storage holds none.
  }
  announce();
}

/** Hears of a change in this tab or another, and returns the way to stop. */
export function watchPreferences(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}
