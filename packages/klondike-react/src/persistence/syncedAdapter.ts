import * as v from 'valibot';
import { readData } from '#core/saves/format';
import {
  describe,
  hasMethod,
  inTime,
  readItem,
  removeItem,
  subscribeTo,
  updateItem,
} from './adapterCalls';
import { NO_USER } from './httpAdapter';
import { identified, storageOf } from './identity';
import { retryDelay } from './jobQueue';
import { hash, setAsideKey, splitKey } from './keys';
import { areUnrelated, mergeTexts } from './parts';
import type { BuiltInAdapter, PersistenceAdapter } from './types';

/** The second argument of `createSyncedAdapter`. */
export interface SyncedAdapterOptions {
  /**
   * Where the device's copies are kept.
   * @defaultValue localStorage
   */
  storage?: Storage;
}

/** The device's copy of one key. */
interface Copy {
  text: string | null;
  /** The hash of the remote text that this one builds on, or `null` if it builds on none. */
  base: string | null;
  isUnsent: boolean;
}

const NO_COPY: Copy = { text: null, base: null, isUnsent: false };

/** How long a read waits for the remote before it answers with the device's copy. */
const READ_WAIT_MS = 2500;

/** A remote that is slower than this is taken to have failed, and is tried again. */
const EXCHANGE_MS = 30_000;

const hashOf = (text: string | null): string | null => text && hash(text);

/** Whether the key holds a part of a player's data, which merges. */
const isOurs = (key: string): boolean => /:v2-\w+$/.test(key);

const isWiped = (text: string, found: string | null): boolean =>
  found === null || areUnrelated(readData(text).value, readData(found).value);

const userOf = (key: string): string => splitKey(key).storageKey;

/**
 * Saves on the device first, and sends to `remote` when it can, even after a reload.
 * @example
 * const persistence = createSyncedAdapter(createHttpAdapter('/api/saves'));
 * <Klondike persistence={persistence} storageKey={user.id} />
 */
export function createSyncedAdapter(
  remote: PersistenceAdapter,
  options: SyncedAdapterOptions = {},
): BuiltInAdapter & Required<Pick<PersistenceAdapter, 'syncKeys'>> {
  const prefix = `klondike-react:synced:${hash(storageOf(remote) ?? '')}:`;
  const device = (): Storage => options.storage ?? localStorage;
  const subscriptions = new Set<{ key: string; onChange: () => void }>();
  /** The last exchange of each key, which may be waiting for the one before it. */
  const exchanges = new Map<string, { done: Promise<void>; isWaiting: boolean }>();
  /** The keys whose last exchange failed. */
  const failed = new Set<string>();
  let retry: ReturnType<typeof setTimeout> | undefined;
  let retries = 0;
  let isTelling = false;

  function copyOf(key: string): Copy {
    const schema = v.pipe(
      v.string(),
      v.parseJson(),
      v.object({
        text: v.nullable(v.string()),
        base: v.nullable(v.string()),
        isUnsent: v.boolean(),
      }),
    );
    const read = v.safeParse(schema, device().getItem(prefix + key));
    return read.success ? read.output : NO_COPY;
  }

  function keep(key: string, copy: Copy): void {
    if (copy.text === null && !copy.isUnsent) device().removeItem(prefix + key);
    else device().setItem(prefix + key, JSON.stringify(copy));
  }

  function tell(key: string): void {
    for (const each of [...subscriptions]) {
      isTelling = true;
      if (each.key === key) each.onChange();
      isTelling = false;
    }
  }

  /** What both sides should hold, given the device's copy and the remote's text. */
  function reconcile(
    key: string,
    { text, base, isUnsent }: Copy,
    found: string | null,
  ): string | null {
    if (hashOf(found) === base) return text;
    // Without `update`, another device's write may have replaced what this one sent.
    if (!isUnsent && (text === null || hasMethod(remote, 'update'))) return found;
    // Someone has deleted it there, and what is erased stays erased.
    if (found === null || text === null) return null;
    if (!isOurs(key)) return isUnsent ? text : found;
    const { error } = readData(found);
    if (error && !isUnsent) return found;
    if (error?.code === 'save-too-new') throw new Error(`${key} holds a later release's data`);
    return base && hasMethod(remote, 'update') && isWiped(text, found)
      ? found
      : mergeTexts(found, text);
  }

  /** Returns the text that the remote now holds. */
  async function send(key: string, copy: Copy): Promise<string | null> {
    if (!copy.isUnsent) {
      const found = await readItem(remote, key);
      if (reconcile(key, copy, found) === found) return found;
    } else if (copy.text === null) {
      await removeItem(remote, key);
      return null;
    }
    let agreed: string | null = null;
    let damaged: string | undefined;
    const write = (setAside?: string): unknown =>
      updateItem(remote, key, (found) => {
        agreed = reconcile(key, copy, found);
        const isUnread = found !== null && hashOf(found) !== copy.base && found !== setAside;
        damaged = isUnread && agreed !== found && readData(found).error ? found : undefined;
        return damaged === undefined ? (agreed ?? undefined) : undefined;
      });
    await write();
    while (damaged !== undefined) {
      await remote.setItem(setAsideKey(key, damaged), damaged);
      await write(damaged);
    }
    return agreed;
  }

  async function exchange(key: string): Promise<void> {
    // A key that was never sent cannot tell that the player's data has been deleted, but others can.
    if (copyOf(key).isUnsent && !copyOf(key).base) {
      await Promise.all(
        siblingsOf(key)
          .filter((other) => copyOf(other).base)
          .map(sync),
      );
    }
    const before = copyOf(key);
    const agreed = await inTime(send(key, before), EXCHANGE_MS);
    const now = copyOf(key);
    // The device's storage was cleared in the meantime, as at a sign-out.
    if (now === NO_COPY && before !== NO_COPY) return;
    const isPlayedOn = now.text !== before.text;
    const isAccepted = agreed === before.text;
    const text = !isPlayedOn
      ? agreed
      : isAccepted
        ? now.text
        : reconcile(key, { ...now, isUnsent: true }, agreed);
    keep(key, { text, base: hashOf(agreed), isUnsent: text !== agreed });
    if (
      before.base &&
      before.text &&
      agreed !== before.text &&
      isOurs(key) &&
      isWiped(before.text, agreed)
    ) {
      for (const other of siblingsOf(key)) if (!copyOf(other).base) keep(other, NO_COPY);
    }
    if (text !== now.text) tell(key);
  }

  /** Brings one key in step. Its exchanges go one at a time, and at most one waits. */
  function sync(key: string): Promise<void> {
    const last = exchanges.get(key);
    if (last?.isWaiting) return last.done;
    const run = async (): Promise<void> => {
      next.isWaiting = false;
      try {
        await exchange(key);
        failed.delete(key);
        if (!failed.size) retries = 0;
      } catch (cause) {
        failed.add(key);
        if (isWatched(userOf(key))) retry ??= setTimeout(catchUp, retryDelay(retries++));
        throw cause;
      } finally {
        if (exchanges.get(key) === next) exchanges.delete(key);
      }
    };
    const next = { isWaiting: true, done: (last?.done ?? Promise.resolve()).then(run, run) };
    exchanges.set(key, next);
    return next.done;
  }

  const syncQuietly = (key: string): void => void sync(key).catch(() => {});

  const isWatched = (user: string): boolean =>
    [...subscriptions].some(({ key }) => userOf(key) === user);

  function keysOnDevice(): string[] {
    const storage = device();
    return Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? '').flatMap(
      (name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []),
    );
  }

  const unsentKeys = (isWanted: (user: string) => boolean): string[] =>
    keysOnDevice().filter((key) => isWanted(userOf(key)) && copyOf(key).isUnsent);

  /** The other parts of the same player's data in the same game. */
  const siblingsOf = (key: string): string[] =>
    keysOnDevice().filter(
      (other) => other !== key && other.startsWith(key.replace(/[^:]*$/, 'v2-')),
    );

  /** Sends for the users who have a table open. Anyone else's session has probably ended. */
  function catchUp(): void {
    clearTimeout(retry);
    retry = undefined;
    const waiting = [...failed].filter((key) => isWatched(userOf(key)));
    new Set([...waiting, ...unsentKeys(isWatched)]).forEach(syncQuietly);
  }

  function put(key: string, text: string | null): void {
    keep(key, { ...copyOf(key), text, isUnsent: true });
    // By then a table that is changing users has subscribed for the new one.
    queueMicrotask(() => {
      if (!subscriptions.size || isWatched(userOf(key))) syncQuietly(key);
    });
  }

  function subscribe(key: string, onChange: () => void): () => void {
    const subscription = { key, onChange };
    const isNewUser = !isWatched(userOf(key));
    const heard = ({ key: changed }: StorageEvent): void => {
      if ((changed ?? prefix + key) === prefix + key) tell(key);
    };
    subscriptions.add(subscription);
    window.addEventListener('storage', heard);
    window.addEventListener('online', catchUp);
    const stopRemote = subscribeTo(
      remote,
      key,
      () => syncQuietly(key),
      () => {},
    );
    if (isNewUser) catchUp();
    return () => {
      subscriptions.delete(subscription);
      window.removeEventListener('storage', heard);
      stopRemote();
      if (subscriptions.size) return;
      window.removeEventListener('online', catchUp);
      clearTimeout(retry);
      retry = undefined;
    };
  }

  const identity = storageOf(remote);
  return identified(identity && !options.storage ? `synced ${identity}` : undefined, {
    getItem(key: string) {
      // A subscriber that has just been told of a change wants that change, and no new request.
      if (isTelling) return copyOf(key).text;
      const copy = (): string | null => copyOf(key).text;
      return Promise.resolve(inTime(sync(key), READ_WAIT_MS)).then(copy, (cause) => {
        if (describe(cause, 'name') === NO_USER) throw cause;
        return copy();
      });
    },
    setItem: put,
    removeItem: (key: string) => put(key, null),
    update: (key: string, change: (old: string | null) => string) =>
      put(key, change(copyOf(key).text)),
    subscribe,
    async syncKeys(keys: readonly string[]) {
      const users = keys.map(userOf);
      const all = new Set([...keys, ...unsentKeys((user) => users.includes(user))]);
      await Promise.all([...all].map(sync));
    },
    ...(hasMethod(remote, 'listKeys') && { listKeys: () => remote.listKeys() }),
  });
}
