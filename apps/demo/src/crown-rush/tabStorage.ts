// What this tab needs after a reload. Where storage is blocked, play goes on without it.

/** The match on this device, a room that this tab hosts, or its token for a seat in a room. */
type Key = 'local' | `${'host' | 'guest'}:${string}`;

export function readSaved(key: Key): string | null {
  try {
    return sessionStorage.getItem(`crown-rush:${key}`);
  } catch {
    return null;
  }
}

/** Saves the text, or erases the entry for `null`. */
export function writeSaved(key: Key, text: string | null): void {
  try {
    if (text === null) sessionStorage.removeItem(`crown-rush:${key}`);
    else sessionStorage.setItem(`crown-rush:${key}`, text);
  } catch {
    // The match then lasts until the page is reloaded.
  }
}

/** Erases every match and seat that this tab has. */
export function eraseSaved(): void {
  try {
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith('crown-rush:')) sessionStorage.removeItem(key);
    }
  } catch {
    // Blocked storage holds none.
  }
}
