// Finds what a player has stored, for a backup, an adoption or an erasure.
import { readData } from '#core/saves/format';
import { VERSION_1_GAMES } from '#core/saves/version1';
import { andThen, hasMethod, inTime, readItem, removeItem, type Awaitable } from './adapterCalls';
import { isKeyOf, keyListKey, keyOf, splitKey } from './keys';
import { PARTS } from './parts';
import type { Subject } from './storedData';
import type { PersistenceAdapter } from './types';

/** Where the adapter cannot list its keys, these are only the ones that could not be guessed. */
export function storedKeys(adapter: PersistenceAdapter, storageKey: string): Awaitable<string[]> {
  const listed = hasMethod(adapter, 'listKeys')
    ? adapter.listKeys()
    : andThen(readItem(adapter, keyListKey(storageKey)), (text) => readData(text ?? '').value.keys);
  return andThen(inTime(listed), (keys) => [...keys].filter((key) => isKeyOf(storageKey, key)));
}

/** The games that may have saves. The first release kept no list, so its games always may. */
export const gamesIn = (keys: readonly string[]): string[] => [
  ...new Set([...VERSION_1_GAMES, ...keys.map((key) => splitKey(key).game)]),
];

/**
 * Removes a game's keys that hold no marker: version 1's, a later release's and those set aside.
 * @param known Keys that may exist, though an adapter without `listKeys` would not say so.
 */
export async function removeOtherKeys(
  adapter: PersistenceAdapter,
  { game, storageKey }: Subject,
  known: readonly string[],
  onlyKnown = false,
): Promise<void> {
  const listed = await storedKeys(adapter, storageKey);
  const all = hasMethod(adapter, 'listKeys') ? listed : [...new Set([...listed, ...known])];
  const parts = Object.keys(PARTS).map((name) => keyOf(game, storageKey, name));
  const unwanted = all.filter(
    (key) =>
      splitKey(key).game === game && !parts.includes(key) && (!onlyKnown || known.includes(key)),
  );
  await inTime(Promise.all(unwanted.map(async (key) => removeItem(adapter, key))));
}
