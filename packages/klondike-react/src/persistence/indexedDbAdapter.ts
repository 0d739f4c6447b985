import { createStore, del, get, keys, set, update, type UseStore } from 'idb-keyval';
import { identified } from './identity';
import { ERASED, hash } from './keys';
import type { BuiltInAdapter } from './types';

/** An Android WebView has IndexedDB but, by default, no `localStorage`. */
const backups = (): Storage | null => localStorage;

/** The database's one store. It lets go when someone deletes the database, and opens it again. */
function openWhenNeeded(name: string): UseStore {
  let connection: UseStore | undefined;
  const use: UseStore = (mode, callback) =>
    (connection ??= createStore(name, 'saves'))(mode, (saves) => {
      const { db } = saves.transaction;
      db.onversionchange = () => {
        db.close();
        connection = undefined;
      };
      return callback(saves);
    });
  // Safari drops connections without an event, so a call that fails gets one try on a new one.
  return (mode, callback) =>
    use(mode, callback).catch(() => {
      connection = undefined;
      return use(mode, callback);
    });
}

/**
 * Saves in IndexedDB and keeps tabs in step. The database opens at the first read.
 *
 * @param name The database, and the channel on which tabs hear of each other's writes.
 * @example
 * const persistence = createIndexedDbAdapter();
 * <Klondike persistence={persistence} />
 */
export function createIndexedDbAdapter(name = 'klondike-react'): BuiltInAdapter {
  const store = openWhenNeeded(name);
  /** The last text found under each key, and the one that we then tried to store. */
  const known = new Map<string, (string | null)[]>();
  // A backup is a text, and on the lines after it the hashes of the texts that it may replace.
  const backupKey = (key: string): string => `${name}:backup:${key}`;
  const backupOf = (key: string): string | null => backups()?.getItem(backupKey(key)) ?? null;

  async function announce(key: string, written: Promise<void>): Promise<void> {
    await written;
    const channel = new BroadcastChannel(name);
    channel.postMessage(key);
    channel.close();
  }

  async function updateItem(key: string, change: (old: string | null) => string): Promise<void> {
    let backup: string | null = null;
    const merge = (old: string | null = null): string => {
      backup = backupOf(key);
      const text = change(old);
      known.set(key, [old, text]);
      return text;
    };
    await announce(key, update<string>(key, merge, store));
    // A backup that was made after `change` ran may hold a later move.
    if (backupOf(key) === backup) backups()?.removeItem(backupKey(key));
  }

  return identified<BuiltInAdapter>(`IndexedDB ${name}`, {
    async getItem(key) {
      const backup = backupOf(key);
      if (backup) {
        const [text = '', ...replaces] = backup.split('\n');
        const isReplaced = (old: string | null): boolean => replaces.includes(hash(old ?? ''));
        await updateItem(key, (old) => (isReplaced(old) ? text : (old ?? ERASED)));
      }
      const found = (await get<string>(key, store)) ?? null;
      known.set(key, [found]);
      return found;
    },
    setItem: (key, value) => announce(key, set(key, value, store)),
    removeItem(key) {
      backups()?.removeItem(backupKey(key));
      return announce(key, del(key, store));
    },
    update: updateItem,
    subscribe(key, onChange) {
      const channel = new BroadcastChannel(name);
      channel.onmessage = ({ data }) => data === key && onChange();
      return () => channel.close();
    },
    listKeys: () => keys<string>(store),
    // A browser aborts the transactions of a page that closes, but `localStorage` writes at once.
    backUp(key, text) {
      const replaces = (known.get(key) ?? []).map((old) => hash(old ?? ''));
      backups()?.setItem(backupKey(key), [text, ...replaces].join('\n'));
    },
  });
}
