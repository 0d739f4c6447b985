// Decides when one player's data is read and written: after a delay, again after a failure, when
// someone else has written, and for a little while after its table has gone.
import { fail, ok } from '#core/result';
import { writeData } from '#core/saves/format';
import {
  NOT_ALLOWED,
  adapterProblem,
  andThen,
  attempt,
  describe,
  hasMethod,
  inTime,
  subscribeTo,
} from './adapterCalls';
import { createJobQueue, type Run } from './jobQueue';
import { defaultAdapter } from './localStorageAdapter';
import { announceWrite, otherUsers, peers, restoring, type Peer } from './peers';
import { createStoredData, type Part, type StoredData, type Subject } from './storedData';
import { removeOtherKeys } from './storedKeys';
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
    Pick<
      StoredData,
      'parts' | 'origin' | 'setSlot' | 'keys' | 'isRead' | 'isStored' | 'hasAnswered' | 'tooNew'
    > {
  /** Takes another way to the same storage. While nothing is stored, it may be another storage. */
  setAdapter(adapter: PersistenceAdapter, mayBeOtherStorage?: boolean): void;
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

/** An erasure takes several requests in a row, and is worth the wait. */
const ERASURE_SYNC_MS = 30_000;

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
  /** The other users who had tables on the same adapter when this one was closed. */
  let usersAtClose: string[] = [];
  let hasReportedSubscription = false;

  const problem: ReportProblem = (found, harmless) => listener?.problem(found, harmless || !stops);
  const stored = createStoredData(subject, {
    adapter: () => adapter,
    isInUse: () => !!stops && !isSuspended,
    isSavingMove: () => !!stops && !isSuspended && isOwing && !failure,
    problem,
  });

  function jobs(): (Part | typeof LOAD)[] {
    if (!stored.isRead()) return isOwing || (stops && !isSuspended) ? [LOAD] : [];
    return stored.tooNew() ? [] : stored.behind();
  }

  function runJob(job: Part | typeof LOAD, run: Run): unknown {
    if (job === LOAD) return andThen(stored.read(), schedule);
    // By the time of a retry, the host's session may be the next user's. Reading what was stored
    // before finds that out. If nothing was, the write waits for as long as a new user is here.
    const hasNewUser = (): boolean =>
      otherUsers(replica).some((user) => !usersAtClose.includes(user));
    isWaitingForPlayer = !!failure && !stops && !stored.isStored() && hasNewUser();
    if (isWaitingForPlayer) return;
    const witness = failure && !job.text && stored.parts.find(({ text }) => text);
    const checked = witness && stored.read(witness.key);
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
    // With no adapter it is never listed, since a server renders such a table and never unmounts it.
    if (adapter && listener && (stops || queue.isBusy() || isWaitingForPlayer)) peers.add(replica);
    else peers.delete(replica);
    listener?.changed();
  }

  /** A read that fails is no loss, since the next write reads too. */
  const reread = (key?: string): void =>
    attempt(
      () => restoring.has(storageKey) || stored.read(key),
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

  async function erase(onlyWhatIsRead?: boolean): Promise<SaveResult> {
    const known = stored.otherKeys();
    stored.erase();
    isOwing = true;
    publish();
    const erased = flush();
    try {
      if (adapter) await removeOtherKeys(adapter, subject, known, onlyWhatIsRead);
      // The device's copy may be stale, so the markers must also name what the remote holds.
      if (adapter && hasMethod(adapter, 'syncKeys')) {
        await erased;
        await inTime(adapter.syncKeys(stored.keys()), ERASURE_SYNC_MS);
        await inTime(stored.read());
      }
    } catch (cause) {
      problem(adapterProblem('save', cause));
      return fail(adapterProblem('save', cause));
    } finally {
      if (adapter && hasMethod(adapter, 'syncKeys')) stored.endErasure();
    }
    // The markers may fit only now that the other keys have made room.
    await erased;
    return sent(replica, await flush());
  }

  const replica: Replica = {
    ...stored,
    game,
    storageKey,
    adapter: () => adapter,
    setAdapter(next, mayBeOtherStorage) {
      if (next === adapter) return;
      adapter = next;
      // An adapter that sends later goes on trying only while it has a subscriber.
      if (mayBeOtherStorage || hasMethod(next, 'syncKeys')) {
        subscribe([]);
        subscribe(stored.keys());
      }
      if (mayBeOtherStorage && stops) reread();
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
      usersAtClose = otherUsers(replica);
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
