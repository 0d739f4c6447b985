import { adapterProblem, andThen, attempt, isPending, subscribeTo } from './adapterCalls';
import { predecessorsDone, register, writeAnswered, writeStarted, type Peer } from './handover';
import { createJobQueue, type Run } from './jobQueue';
import { createLocalStorageAdapter } from './localStorageAdapter';
import type { StoredValue } from './storedValue';
import type { PersistenceAdapter, SaveState, SaveTarget, SaverListener } from './types';

/** A stored value of any type. */
export type AnyValue = Omit<StoredValue<unknown>, 'changes'> & {
  changes: Pick<StoredValue<unknown>['changes'], 'markUnwritten'>;
};

/** Keeps one player's values in step with the storage. */
export interface Connection {
  /** Sets the adapter and the delay for the writes that are asked for from now on. */
  setTarget(target: SaveTarget): void;
  /** The adapter in use, or `null` if nothing is kept. */
  adapter(): PersistenceAdapter | null;
  /** Follows what others write to these values, until `close`. */
  open(values: AnyValue[]): void;
  close(): void;
  /** Settles when a saver that this one replaces has written, if there is one. */
  ready(): unknown;
  /** Returns a promise only if the adapter does. */
  read(values: AnyValue[], run: Run): Promise<unknown> | false;
  /** Allows writes, once the first load has answered, and makes those that were held back. */
  startWriting(): void;
  /** From now on this slot is never read or written, and nor is any other key while it is open. */
  stopSavingSlot(): void;
  /** False for a game that is played unsaved. */
  isKept(value: AnyValue): boolean;
  save(value: AnyValue): void;
  /** Reads the open values again. */
  refresh(): void;
  flush(): Promise<void>;
  /** Offers the adapter a copy of every write that is still unanswered. */
  backUp(): void;
  state(): SaveState;
}

/** How often a write may fail in a row before it is dropped, once its table has gone. */
const TRIES_WHEN_CLOSED = 6;

export function createConnection(
  prefix: string,
  onProgress: () => void,
  report: SaverListener['problem'],
): Connection {
  const local = createLocalStorageAdapter();
  const values = new Map<string, AnyValue>();
  /** Where each waiting write goes: to the adapter that it was made for. */
  const destinations = new Map<AnyValue, PersistenceAdapter>();
  let target: SaveTarget | undefined;
  let stops: (() => void)[] | undefined;
  let followed: AnyValue[] = [];
  let mayWrite = false;
  /** One report covers every key, until all are written again. */
  let hasReported = false;
  let hasReportedSubscription = false;
  /** The keys of the games that are played unsaved. */
  const unsavedKeys = new Set<string>();

  const adapter = (): PersistenceAdapter | null =>
    unsavedKeys.has(prefix + target?.slot) || target?.adapter === null
      ? null
      : (target?.adapter ?? local);

  const isKept = (value: AnyValue): boolean => !unsavedKeys.has(value.key);

  const delay = (): number | undefined => stops && target?.saveDelayMs;

  const queue = createJobQueue<AnyValue>({
    run(value, run) {
      const destination = destinations.get(value);
      const source = adapter();
      if (destination) writeStarted(run, peer, value.key);
      const work = destination ? value.write(destination, run) : source && value.read(source, run);
      return andThen(work, () => {
        if (run.cancelled) return;
        if (!value.isBehind()) destinations.delete(value);
        else if (!destinations.has(value)) save(value);
      });
    },
    failed(value, cause, failures) {
      if (!hasReported && destinations.has(value)) {
        hasReported = true;
        report(adapterProblem('save', cause));
      }
      // Full or forbidden storage will not recover in the moments after an unmount.
      const mayRecover = target?.adapter && failures < TRIES_WHEN_CLOSED;
      return Boolean(stops ?? mayRecover);
    },
    answered: writeAnswered,
    progressed() {
      hasReported &&= queue.isFailing();
      register(peer);
      onProgress();
    },
  });

  const peer: Peer = {
    prefix,
    // A store that keeps nothing is opened on a server too, and never closed.
    isOpen: () => Boolean(stops && adapter()),
    isBusy: queue.isBusy,
    source: () => target?.adapter,
    flush: queue.flush,
    recheck(key, since = Infinity) {
      const value = values.get(key);
      value?.changes.markUnwritten(since);
      if (value) recheck(value);
    },
  };

  function save(value: AnyValue): void {
    const destination = mayWrite && isKept(value) && adapter();
    values.set(value.key, value);
    if (!destination) return void destinations.delete(value);
    destinations.set(value, destination);
    queue.add(value, delay());
    onProgress();
  }

  // A write reads the key too, so a delayed write is left to do it.
  function recheck(value: AnyValue): void {
    if (adapter() && isKept(value)) queue.add(value, destinations.has(value) ? delay() : 0);
    register(peer);
  }

  /** A tab that cannot subscribe still saves, and hears of other tabs when it next writes. */
  function subscriptionFailed(cause: unknown): void {
    if (!hasReportedSubscription) report(adapterProblem('load', cause), true);
    hasReportedSubscription = true;
  }

  return {
    setTarget(next) {
      target = next;
    },
    adapter,
    open(wanted) {
      const source = adapter();
      followed = wanted;
      stops = [];
      register(peer);
      for (const value of wanted) values.set(value.key, value);
      if (!source) return;
      stops = wanted.map((value) =>
        subscribeTo(source, value.key, () => recheck(value), subscriptionFailed),
      );
    },
    close() {
      void queue.flush();
      for (const stop of stops ?? []) stop();
      stops = undefined;
      register(peer);
    },
    ready: () => predecessorsDone(peer),
    read(wanted, run) {
      const source = adapter();
      const answers = wanted.filter(isKept).map((value) => {
        const answer = source && value.read(source, run);
        // If a later read throws, nobody is left to hear this one reject.
        if (isPending(answer)) answer.then(undefined, () => {});
        return answer;
      });
      return answers.some(isPending) && Promise.all(answers);
    },
    startWriting() {
      mayWrite = true;
      for (const value of values.values()) {
        // A write that kept failing is no longer retried once its table has gone.
        if (destinations.has(value)) queue.add(value, delay());
        else if (value.isBehind() || value.isDamaged()) save(value);
        else if (!value.current() && !followed.includes(value)) values.delete(value.key);
      }
    },
    stopSavingSlot() {
      unsavedKeys.add(prefix + target?.slot);
    },
    isKept,
    save,
    refresh: () => followed.forEach(recheck),
    flush: queue.flush,
    backUp() {
      for (const [value, destination] of destinations) {
        attempt(
          () => value.backUp(destination),
          (cause) => report(adapterProblem('save', cause), true),
        );
      }
    },
    state() {
      if (!adapter()) return 'off';
      if (!destinations.size) return 'saved';
      return queue.isFailing() ? 'failed' : 'saving';
    },
  };
}
