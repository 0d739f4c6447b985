// A host may write its adapter inline, so a new object does not always mean another storage.
import type { PersistenceAdapter } from './types';

const storages: WeakMap<object, string> = /* @__PURE__ */ new WeakMap();

/** Notes which storage one of our own adapters reaches. */
export function identified<Adapter extends object>(
  storage: string | undefined,
  adapter: Adapter,
): Adapter {
  if (storage) storages.set(adapter, storage);
  return adapter;
}

export const storageOf = (adapter: PersistenceAdapter): string | undefined => storages.get(adapter);

/** Whether two adapters reach the same storage, or `undefined` if only reading it can tell. */
export function isSameStorage(
  one: PersistenceAdapter | null,
  other: PersistenceAdapter | null,
): boolean | undefined {
  if (one === other || !one || !other) return one === other;
  return storageOf(one) && storageOf(other) ? storageOf(one) === storageOf(other) : undefined;
}
