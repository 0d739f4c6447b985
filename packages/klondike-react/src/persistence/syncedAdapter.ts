import { describe, hasMethod, inTime, subscribeTo } from './adapterCalls';
import { NO_COPY, createDeviceCopies } from './deviceCopies';
import { copyAfter, exchange, isTooNew, isWiped } from './exchange';
import { NO_USER } from './httpAdapter';
import { identified, storageOf } from './identity';
import { retryDelay } from './jobQueue';
import { hash, splitKey } from './keys';
import type { BuiltInAdapter, PersistenceAdapter } from './types';

/** The second argument of `createSyncedAdapter`. */
export interface SyncedAdapterOptions {
  /**
   * Where the device's copies are kept.
   * @defaultValue localStorage
   */
  storage?: Storage;
  /** Keeps this remote's copies apart from another's. Give one if two of yours share a `storageKey`. */
  name?: string;
}

/** How long a read waits for the remote before it answers with the device's copy. */
const READ_WAIT_MS = 2500;

/** A remote that is slower than this is taken to have failed, and is tried again. */
const EXCHANGE_MS = 30_000;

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
  const identity = options.name ?? storageOf(remote);
  const prefix = `klondike-react:synced:${hash(identity ?? '')}:`;
  const copies = createDeviceCopies(prefix, () => options.storage ?? localStorage);
  /** A later release's texts at the remote. Readers get these, while the device's copies wait. */
  const tooNew = new Map<string, string>();
  const subscriptions = new Set<{ key: string; onChange: () => void }>();
  /** The last exchange of each key, which may be waiting for the one before it. */
  const exchanges = new Map<string, { done: Promise<void>; isWaiting: boolean }>();
  /** The keys whose last exchange failed. */
  const failed = new Set<string>();
  let retry: ReturnType<typeof setTimeout> | undefined;
  let retries = 0;
  let isTelling = false;

  const textOf = (key: string): string | null => tooNew.get(key) ?? copies.get(key).text;

  function tell(key: string): void {
    for (const each of [...subscriptions]) {
      isTelling = true;
      if (each.key === key) each.onChange();
      isTelling = false;
    }
  }

  /** The other parts of the same player's data in the same game, that have been sent or not. */
  const siblingsOf = (key: string, wereSent: boolean): string[] =>
    copies
      .keys()
      .filter((other) => other !== key && other.startsWith(key.replace(/[^:]*$/, 'v2-')))
      .filter((other) => !!copies.get(other).base === wereSent);

  async function bringInStep(key: string): Promise<void> {
    // A key that was never sent cannot tell that the player's data has been deleted, but others can.
    const { isUnsent, base } = copies.get(key);
    if (isUnsent && !base) await Promise.all(siblingsOf(key, true).map(sync));
    const sent = copies.get(key);
    const agreed = await inTime(exchange(remote, key, sent), EXCHANGE_MS);
    const [now, shown] = [copies.get(key), textOf(key)];
    // The device's storage was cleared in the meantime, as at a sign-out.
    if (now.text === null && !now.isUnsent && sent.text !== null) return;
    tooNew.delete(key);
    if (agreed !== null && agreed !== sent.text && isTooNew(key, agreed)) tooNew.set(key, agreed);
    else copies.set(key, copyAfter(remote, key, [sent, now], agreed));
    if (key.includes(':v2-') && agreed !== sent.text && isWiped(key, sent, agreed)) {
      for (const other of siblingsOf(key, false)) copies.set(other, NO_COPY);
    }
    if (textOf(key) !== shown) tell(key);
  }

  /** Brings one key in step. Its exchanges go one at a time, and at most one waits. */
  function sync(key: string): Promise<void> {
    const last = exchanges.get(key);
    if (last?.isWaiting) return last.done;
    const run = async (): Promise<void> => {
      next.isWaiting = false;
      try {
        await bringInStep(key);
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

  const unsentKeys = (isWanted: (user: string) => boolean): string[] =>
    copies.keys().filter((key) => isWanted(userOf(key)) && copies.get(key).isUnsent);

  /** Sends for the users who have a table open. Anyone else's session has probably ended. */
  function catchUp(): void {
    clearTimeout(retry);
    retry = undefined;
    const waiting = [...failed].filter((key) => isWatched(userOf(key)));
    new Set([...waiting, ...unsentKeys(isWatched)]).forEach(syncQuietly);
  }

  /** It answers at once, unless the device is full and only the remote can save the text. */
  function put(key: string, text: string | null): unknown {
    if (tooNew.has(key)) throw new Error(`${key} holds a later release's data`);
    if (!copies.set(key, { ...copies.get(key), text, isUnsent: true })) return sync(key);
    // A table that is changing users writes for the last one, and then subscribes for the next.
    // So it takes a moment to see whether this user's session is still the one in use.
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

  return identified(identity && !options.storage ? `synced ${identity}` : undefined, {
    getItem(key: string) {
      // A subscriber that has just been told of a change wants that change, and no new request.
      if (isTelling) return textOf(key);
      const copy = (): string | null => textOf(key);
      return Promise.resolve(inTime(sync(key), READ_WAIT_MS)).then(copy, (cause) => {
        if (describe(cause, 'name') === NO_USER) throw cause;
        return copy();
      });
    },
    setItem: put,
    removeItem: (key: string) => put(key, null),
    update: (key: string, change: (old: string | null) => string) => put(key, change(textOf(key))),
    subscribe,
    async syncKeys(keys: readonly string[]) {
      const users = keys.map(userOf);
      const all = new Set([...keys, ...unsentKeys((user) => users.includes(user))]);
      await Promise.all([...all].map(sync));
    },
    ...(hasMethod(remote, 'listKeys') && { listKeys: () => remote.listKeys() }),
  });
}
