import { createStore, del, get, set, update, type UseStore } from 'idb-keyval';
import type { BuiltInAdapter } from './types';

/**
 * Saves in IndexedDB and keeps tabs in step. The database opens at the first read.
 *
 * @param name The database, and the channel on which tabs hear of each other's writes.
 */
export function createIndexedDbAdapter(name = 'klondike-react'): BuiltInAdapter {
  let opened: UseStore | undefined;
  const store = (): UseStore => (opened ??= createStore(name, 'saves'));

  async function announce(key: string, written: Promise<void>): Promise<void> {
    await written;
    const channel = new BroadcastChannel(name);
    channel.postMessage(key);
    channel.close();
  }

  return {
    getItem: async (key) => (await get<string>(key, store())) ?? null,
    setItem: (key, value) => announce(key, set(key, value, store())),
    removeItem: (key) => announce(key, del(key, store())),
    update: (key, change) =>
      announce(
        key,
        update<string>(key, (old) => change(old ?? null), store()),
      ),
    subscribe(key, onChange) {
      const channel = new BroadcastChannel(name);
      channel.onmessage = ({ data }) => data === key && onChange();
      return () => channel.close();
    },
  };
}
