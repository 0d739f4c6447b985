// What the site remembers beside the games. Where storage is blocked, it lasts until a reload.

type Key = 'theme' | `offered-help:${string}`;

const unsaved = new Map<Key, string>();

export function readPreference(key: Key): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`solitaire-site:${key}`);
  } catch {
    return null;
  }
}

export function writePreference(key: Key, value: string): void {
  try {
    localStorage.setItem(`solitaire-site:${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
