import { readPreference, writePreference } from '../ui/preferences';

/**
 * Asks the browser not to clear the saves when it runs short of space. Firefox puts the question to
 * the player, so it waits for a win that is worth keeping, and is not repeated whatever the answer.
 */
export async function askToPersist(): Promise<void> {
  if (readPreference('asked-to-persist')) return;
  writePreference('asked-to-persist', 'yes');
  try {
    await navigator.storage.persist();
  } catch {
    // A page that is not secure has no `navigator.storage`, and saves as before.
  }
}
