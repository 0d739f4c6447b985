// Every key is `<game>:<storageKey>:<name>`. Today's names begin with `v2-`, and the first release
// reads none that does.
import { hasVersion1, isVersion1Name } from '#core/saves/version1';

export const DEFAULT_STORAGE_KEY = 'default';

/** Stands for nothing, where a key cannot be removed. */
export const ERASED = '{"erased":true}';

export const keyOf = (game: string, storageKey: string, name: string): string =>
  `${game}:${storageKey}:${name}`;

/** Where a storage that cannot list its keys holds the list of one player's. */
export const keyListKey = (storageKey: string): string => keyOf('solitaire', storageKey, 'v2-keys');

interface KeyParts {
  game: string;
  storageKey: string;
  name: string;
}

/** A `storageKey` may have colons in it, but a game's name and a key's name have none. */
export function splitKey(key: string): KeyParts {
  const [, game = '', storageKey = '', name = ''] =
    /^([^:]*):(.*?):([^:]*)(:set-aside:\w+)?$/s.exec(key) ?? [];
  return { game, storageKey, name };
}

/** Whether a release of ours, even a later one, could have written the key for this player. */
export function isKeyOf(storageKey: string, key: string): boolean {
  const { game, storageKey: owner, name } = splitKey(key);
  const isOurs = /^v\d+-/.test(name) || (hasVersion1(game) && isVersion1Name(name));
  return isOurs && owner === storageKey && key !== keyListKey(storageKey);
}

/** A short name for a text, for use in a key. It is FNV-1a, and released keys depend on it. */
export function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 16777619);
  return (sum >>> 0).toString(36);
}

/** Where a save that cannot be read is kept. One copy never replaces a different one. */
export const setAsideKey = (key: string, text: string): string => `${key}:set-aside:${hash(text)}`;

/** Not from `Math.random`, which a host may have seeded alike on every device. */
export const randomId = (length: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    (byte % 36).toString(36),
  ).join('');
