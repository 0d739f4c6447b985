import { andThen, attempt, isPending } from './andThen';
import { predecessorsDone, register, writeAnswered, writeStarted, type Peer } from './handover';
import { createJobQueue, type Run } from './jobQueue';
import { createLocalStorageAdapter } from './localStorageAdapter';
import { adapterProblem } from './problems';
import type { StoredValue } from './storedValue';
import type { PersistenceAdapter, SaveProblem, SaveState, SaveTarget } from './types';

/** A stored value of any type. */
type Value = Omit<StoredValue<unknown>, 'changes'> & {
  changes: Pick<StoredValue<unknown>['changes'], 'reopen'>;
};

/** Keeps one player's values in step with the storage. */
export interface Connection {
  /** Takes up the adapter and the delay for the writes that are asked for from now on. */
  aim(target: SaveTarget): void;
  /** Follows what others write to these values, until `close`. */
  open(values: Value[]): void;
  close(): void;
  /** Settles when a saver that this one replaces has written, if there is one. */
  ready(): unknown;
  /** Returns a promise only if the adapter does. */
  read(values: Value[], run: Run): Promise<unknown> | false;
  /** Allows writes, once the first load has answered, and makes those that were held back. */
  startWriting(): void;
  /** From now on this slot is never written, and nothing is read or written while it is open. */
  abandon(): void;
  save(value: Value): void;
  recheck(value: Value): void;
  flush(): Promise<void>;
  state(): SaveState;
}

/** How often a write may fail in a row before it is dropped, once its table has gone. */
const TRIES_WHEN_CLOSED = 6;

export function createConnection(
  prefix: string,
  onProgress: () => void,
  report: (problem: SaveProblem) => void,
): Connection {
  const local = createLocalStorageAdapter();
  const values = new Map<string, Value>();
  /** Where each waiting write goes: to the adapter that it was made for. */
  const destinations = new Map<Value, PersistenceAdapter>();
  let target: SaveTarget | undefined;
  let stops: (() => void)[] | undefined;
  let mayWrite = false;
  /** One report covers every key, until all are written again. */
  let hasReported = false;
  /** The keys of the games that are played unsaved. */
  const abandoned = new Set<string>();

  const adapter = (): PersistenceAdapter | null =>
    abandoned.has(prefix + target?.slot) || target?.adapter === null
      ? null
      : (target?.adapter ?? local);

  const delay = (): number | undefined => stops && target?.saveDelayMs;

  const queue = createJobQueue<Value>({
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
      value?.changes.reopen(since);
      if (value) recheck(value);
    },
  };

  function save(value: Value): void {
    const destination = mayWrite && !abandoned.has(value.key) && adapter();
    values.set(value.key, value);
    if (!destination) return void destinations.delete(value);
    destinations.set(value, destination);
    queue.add(value, delay());
    onProgress();
  }

  // A write reads too, so one that is being put off is not hurried.
  function recheck(value: Value): void {
    if (adapter()) queue.add(value, destinations.has(value) ? delay() : 0);
    register(peer);
  }

  return {
    aim(next) {
      target = next;
    },
    open(followed) {
      const subscriptions: (() => void)[] = (stops = []);
      register(peer);
      for (const value of followed) {
        values.set(value.key, value);
        attempt(
          () => {
            const stop = adapter()?.subscribe?.(value.key, () => recheck(value));
            if (stop) subscriptions.push(stop);
          },
          () => undefined,
          (cause) => report(adapterProblem('load', cause)),
        );
      }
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
      const answers = source ? wanted.map((value) => value.read(source, run)) : [];
      return answers.some(isPending) && Promise.all(answers);
    },
    startWriting() {
      mayWrite = true;
      for (const value of values.values()) {
        if (!destinations.has(value) && (value.isBehind() || value.isDamaged())) save(value);
      }
    },
    abandon() {
      abandoned.add(prefix + target?.slot);
    },
    save,
    recheck,
    flush: queue.flush,
    state() {
      if (!adapter()) return 'off';
      if (!destinations.size) return 'saved';
      return queue.isFailing() ? 'failed' : 'saving';
    },
  };
}
