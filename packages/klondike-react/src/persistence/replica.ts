// Decides when one player's data is read and written: after a delay, again after a failure, when
// someone else has written, and for a little while after its table has gone.
import { fail, ok } from '#core/result';
import { writeData } from '#core/saves/format';
import { VERSION_1 } from '#core/saves/playerData';
import { version1Names } from '#core/saves/version1';
import {
  NOT_ALLOWED,
  adapterProblem,
  andThen,
  attempt,
  describe,
  hasMethod,
  inTime,
  removeItem,
  subscribeTo,
} from './adapterCalls';
import { createJobQueue, type Run } from './jobQueue';
import { keyOf, splitKey } from './keys';
import { defaultAdapter } from './localStorageAdapter';
import { announceWrite, hasAnotherUser, peers, type Peer } from './peers';
import { createStoredData, type Part, type StoredData, type Subject } from './storedData';
import { storedKeys } from './storedKeys';
import type {
  Change,
  PersistenceAdapter,
  ReportProblem,
  SaveProblem,
  SaveResult,
  SaveState,
} from './types';

/** One player's data in one game, held in memory and kept in step with a storage. */
export interface Replica
  extends
    Peer,
    Pick<StoredData, 'parts' | 'origin' | 'setSlot' | 'keys' | 'isRead' | 'isStored' | 'tooNew'> {
  /** Takes another way to the same storage, or a first storage. */
  setAdapter(adapter: PersistenceAdapter): void;
  /** Changes the data in memory. The game's clock is not worth a retry once the table has gone. */
  change(change: Change, isClock?: boolean): void;
  /** Starts the writes that the changes call for, and allows more from now on. */
  commit(delayMs?: number): void;
  /** Reads every key. It returns a promise only if the adapter does. */
  load(): unknown;
  /** Follows what others write, until `close`. */
  open(): void;
  close(): void;
  /** Writes at once, for a page that is hidden and may be closed before the adapter answers. */
  suspend(): void;
  refresh(): void;
  state(): Extract<SaveState, 'saved' | 'saving' | 'failed' | 'off'>;
}

interface ReplicaListener {
  changed(): void;
  problem: ReportProblem;
}

/** How often a write may fail in a row before it is dropped, once its table has gone. */
const TRIES_WHEN_CLOSED = 6;

/** The job of reading, which must succeed before any write. */
const LOAD = 'load';

/** Creating one does no I/O. One with no `listener` has no table, and tells nobody of its writes. */
export function createReplica(
  subject: Subject,
  first: PersistenceAdapter | null,
  listener?: ReplicaListener,
): Replica {
  const { game, storageKey } = subject;
  let adapter = first;
  /** The way to stop each subscription, by its key, while the replica is open. */
  let stops: Map<string, () => void> | undefined;
  let isSuspended = false;
  let mayWrite = false;
  let writeDelayMs = 0;
  /** The player has changed something that is not stored yet. */
  let isOwing = false;
  /** The last failure, until all is written again. One report covers them all. */
  let failure: SaveProblem | undefined;
  /** Its writes have stopped until its player is back. */
  let isWaitingForPlayer = false;
  let hasReportedSubscription = false;

  const problem: ReportProblem = (found, harmless) => listener?.problem(found, harmless || !stops);
  const stored = createStoredData(subject, {
    adapter: () => adapter,
    isInUse: () => !!stops && !isSuspended,
    problem,
  });

  function jobs(): (Part | typeof LOAD)[] {
    if (!stored.isRead()) return isOwing || (stops && !isSuspended) ? [LOAD] : [];
    return stored.tooNew() ? [] : stored.behind();
  }

  function runJob(job: Part | typeof LOAD, run: Run): unknown {
    if (job === LOAD) return andThen(stored.read(), schedule);
    // By the time of a retry the adapter may reach the next user's storage, which a read finds out.
    const isLateRetry = !stops && failure;
    // With nothing stored no read can tell, so the write waits for as long as that user is here.
    isWaitingForPlayer = !!isLateRetry && !stored.isStored() && hasAnotherUser(replica);
    if (isWaitingForPlayer) return;
    const checked = isLateRetry && stored.read();
    const written = andThen(checked, () => jobs().includes(job) && stored.write(job, run));
    return andThen(written, () => {
      if (run.cancelled) return;
      if (listener) announceWrite(job.key, replica);
      schedule();
    });
  }

  function shouldRetry(cause: unknown, failures: number): boolean {
    if (stops) return true;
    // Full or forbidden storage will not recover in the moments after an unmount.
    if (!listener || !isOwing || adapter === defaultAdapter) return false;
    isWaitingForPlayer = describe(cause, 'name') === NOT_ALLOWED;
    return !isWaitingForPlayer && failures < TRIES_WHEN_CLOSED;
  }

  const queue = createJobQueue<Part | typeof LOAD>({
    run: runJob,
    failed(job, cause, failures) {
      const isNews = !failure && job !== LOAD && (stops || isOwing);
      failure = adapterProblem(job === LOAD ? 'load' : 'save', cause);
      if (isNews) problem(failure);
      return shouldRetry(cause, failures);
    },
    // A write that lands late may have replaced a later one.
    answeredLate(job) {
      if (job !== LOAD) announceWrite(job.key);
      publish();
    },
    progressed: publish,
  });

  function schedule(): void {
    if (mayWrite) for (const job of jobs()) queue.add(job, job === LOAD ? 0 : writeDelayMs);
    publish();
  }

  function publish(): void {
    if (!jobs().length && !stored.tooNew())
      [isOwing, isWaitingForPlayer, failure] = [false, false, undefined];
    // A store that keeps nothing is opened on a server too, and never closed.
    if (adapter && listener && (stops || queue.isBusy() || isWaitingForPlayer)) peers.add(replica);
    else peers.delete(replica);
    listener?.changed();
  }

  /** A read that fails is no loss, since the next write reads too. */
  const reread = (key?: string): void =>
    attempt(
      () => stored.read(key),
      () => {},
      schedule,
    );

  /** A tab that cannot subscribe still saves, and hears of other tabs when it next writes. */
  function subscriptionFailed(cause: unknown): void {
    if (!hasReportedSubscription) problem(adapterProblem('load', cause), true);
    hasReportedSubscription = true;
  }

  function subscribe(keys: string[]): void {
    for (const [key, stop] of stops ?? []) if (!keys.includes(key) && stops?.delete(key)) stop();
    for (const key of keys) {
      if (!adapter || !stops || stops.has(key)) continue;
      stops.set(
        key,
        subscribeTo(adapter, key, () => reread(key), subscriptionFailed),
      );
    }
  }

  async function flush(): Promise<SaveResult> {
    mayWrite = true;
    if (jobs().length || queue.isBusy()) await queue.flush(jobs());
    const error = stored.tooNew() ?? (jobs().length ? failure : undefined);
    return error && adapter ? fail(error) : ok(undefined);
  }

  /** Removes the keys that hold no marker: version 1's, a later release's and those set aside. */
  async function removeOtherKeys(from: PersistenceAdapter, slots: string[]): Promise<void> {
    const names = ['daily', ...slots].flatMap((slot) => version1Names(game, slot));
    const guessed = hasMethod(from, 'listKeys')
      ? []
      : names.map((name) => keyOf(game, storageKey, name));
    const listed = [...(await storedKeys(from, storageKey)), ...stored.data().keys].filter(
      (key) => splitKey(key).game === game && !stored.parts.some((part) => part.key === key),
    );
    const keys = new Set([...guessed, ...listed]);
    await inTime(Promise.all([...keys].map(async (key) => removeItem(from, key))));
  }

  async function erase(): Promise<SaveResult> {
    const oldGames = stored.data().games.filter(({ origin }) => origin === VERSION_1);
    const slots = [
      ...oldGames.map(({ slot }) => slot),
      ...stored.keys().map((key) => splitKey(key).name),
    ];
    stored.erase();
    isOwing = true;
    publish();
    const erased = flush();
    try {
      if (adapter)
        await removeOtherKeys(
          adapter,
          slots.filter((slot) => !slot.startsWith('v2-')),
        );
    } catch (cause) {
      problem(adapterProblem('save', cause));
      return fail(adapterProblem('save', cause));
    }
    // The markers may fit only now that the other keys have made room.
    return (await erased).ok ? ok(undefined) : flush();
  }

  const replica: Replica = {
    ...stored,
    game,
    storageKey,
    adapter: () => adapter,
    setAdapter(next) {
      if (next === adapter) return;
      // An adapter that sends later goes on trying only while it has a subscriber.
      const resubscribes = !adapter || hasMethod(next, 'syncKeys');
      adapter = next;
      if (resubscribes) [[], stored.keys()].forEach(subscribe);
    },
    change(change, isClock) {
      stored.change(change);
      if (!isClock) [isOwing, isSuspended] = [true, false];
    },
    commit(delayMs = 0) {
      [mayWrite, writeDelayMs] = [true, delayMs];
      schedule();
    },
    load: () => stored.read(),
    isOpen: () => !!stops,
    open() {
      stops ??= new Map();
      isSuspended = false;
      subscribe(stored.keys());
      publish();
    },
    close() {
      subscribe([]);
      stops = undefined;
      // A write that has failed is left to its retry, by which time the next user is known.
      if (mayWrite && (!failure || stored.isStored())) void flush();
      publish();
    },
    suspend() {
      isSuspended = true;
      if (mayWrite) void flush();
      for (const part of jobs()) {
        if (part === LOAD || part.error) continue;
        attempt(
          () =>
            adapter &&
            hasMethod(adapter, 'backUp') &&
            adapter.backUp(part.key, writeData(part.pick(stored.data()))),
          (cause) => problem(adapterProblem('save', cause), true),
        );
      }
    },
    refresh() {
      isSuspended = false;
      reread();
    },
    reread: (key) => void (stored.keys().includes(key) && reread(key)),
    flush,
    erase,
    state() {
      if (!adapter || stored.tooNew()) return 'off';
      if (!jobs().length) return 'saved';
      return failure ? 'failed' : 'saving';
    },
  };
  return replica;
}

/** Has an adapter that sends later do so now, and gives `result` only if that works too. */
export async function sent(replica: Replica, result: SaveResult): Promise<SaveResult> {
  const adapter = replica.adapter();
  try {
    if (result.ok && adapter && hasMethod(adapter, 'syncKeys'))
      await inTime(adapter.syncKeys(replica.keys()));
    return result;
  } catch (cause) {
    return fail(adapterProblem('save', cause));
  }
}
