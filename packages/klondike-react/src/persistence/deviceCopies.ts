// The copies that a synced adapter keeps on the device, each with how far it has been sent.
import * as v from 'valibot';

export interface Copy {
  text: string | null;
  /** The hash of the remote text that this one builds on, or `null` if it builds on none. */
  base: string | null;
  isUnsent: boolean;
  /** The remote has been seen to hold this data, rather than only to accept it. */
  isConfirmed?: boolean;
}

export const NO_COPY: Copy = { text: null, base: null, isUnsent: false };

interface DeviceCopies {
  get(key: string): Copy;
  /** Returns false if the storage is full, so that only memory holds the copy. */
  set(key: string, copy: Copy): boolean;
  keys(): string[];
}

export function createDeviceCopies(prefix: string, storage: () => Storage): DeviceCopies {
  const text = v.nullable(v.string());
  const fields = { text, base: text, isUnsent: v.boolean(), isConfirmed: v.optional(v.boolean()) };
  const schema = v.pipe(v.string(), v.parseJson(), v.object(fields));
  /** A full device must not keep the player from what the remote has, or the remote from them. */
  const overflow = new Map<string, Copy>();
  return {
    get: (key) =>
      overflow.get(key) ?? v.parse(v.fallback(schema, NO_COPY), storage().getItem(prefix + key)),
    set(key, copy) {
      overflow.delete(key);
      try {
        if (copy.text === null && !copy.isUnsent) storage().removeItem(prefix + key);
        else storage().setItem(prefix + key, JSON.stringify(copy));
      } catch {
        overflow.set(key, copy);
      }
      return !overflow.has(key);
    },
    keys() {
      const names = Array.from({ length: storage().length }, (_, at) => storage().key(at) ?? '');
      const stored = names.flatMap((name) =>
        name.startsWith(prefix) ? name.slice(prefix.length) : [],
      );
      return [...new Set([...stored, ...overflow.keys()])];
    },
  };
}
