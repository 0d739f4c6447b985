// Finds what a player has stored, for a backup, an adoption or an erasure.
import { readData } from '#core/saves/format';
import { VERSION_1_GAMES } from '#core/saves/version1';
import { andThen, hasMethod, inTime, readItem, type Awaitable } from './adapterCalls';
import { isKeyOf, keyListKey, splitKey } from './keys';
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
