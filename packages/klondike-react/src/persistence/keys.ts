// Every key is `<game>:<storageKey>:<name>`. A name that holds a game is called a slot.

/** The slot of the player's own game. */
export const OWN_SLOT = 'game';

/** Stands for nothing, where a key cannot be removed. */
export const ERASED = '{"erased":true}';

/** Matches every name that we write, and none that belongs to a longer `storageKey`. */
export const isOurName = (name: string): boolean =>
  /^(game|stats|settings|keys|daily|(deal|layout|daily)-[^:]+)(:set-aside:\w+)?$/.test(name);

/** The day whose game a slot holds, or nothing for any other name. */
export const dateOfSlot = (name: string): string =>
  /^daily-([\d-]{10})-[^:]*$/.exec(name)?.[1] ?? '';

/** Version 1 had no date in a daily slot's name, and no date in the save. */
export const isUndatedDailySlot = (slot: string): boolean => /^daily(-\d)?$/.test(slot);

/** A short name for a text, for use in a key. It is FNV-1a, and released keys depend on it. */
export function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 16777619);
  return (sum >>> 0).toString(36);
}

/** Where a save that cannot be read is kept. One copy never replaces a different one. */
export const setAsideKey = (key: string, text: string): string => `${key}:set-aside:${hash(text)}`;
