// A table's door to its player's data. It decides whose data that is, and when play can begin.
import { fail, ok } from '#core/result';
import { NO_DATA } from '#core/saves/merge';
import { OWN_SLOT, hasProgress } from '#core/saves/playerData';
import type { PlayerData } from '#core/saves/types';
import type { SolitaireGame } from '#core/solitaire/game';
import {
  TIMEOUT_MS,
  adapterProblem,
  andThen,
  attempt,
  describe,
  timeoutError,
} from './adapterCalls';
import { adopt } from './adoption';
import { isSameStorage } from './identity';
import { defaultAdapter } from './localStorageAdapter';
import { peersOf } from './peers';
import { createReplica, sent, type Replica } from './replica';
import { followAdapter, type SaveTarget, type Session, type SessionHooks } from './session';
import type { Change, ReportProblem, SaveResult, SaveState } from './types';

export interface SaverListener {
  /** Called once for each owner and slot that is opened, when play can begin. */
  loaded(data: PlayerData): void;
  /** The data may have changed since, here or elsewhere. */
  changed(data: PlayerData): void;
  /** A new adapter has turned out to hold someone else's data. */
  ownerChanged(): void;
  stateChanged(state: SaveState): void;
  problem: ReportProblem;
}

/** Creating one does no I/O and starts no timer. */
export interface Saver {
  /** Whether the target is still the player whose data is held. If so, it takes the target over. */
  keepsOwner(target: SaveTarget): boolean;
  /** Leaves the last player's data to be written, and turns to this one's. It loads nothing. */
  setOwner(target: SaveTarget): void;
  /** Loads, unless this slot is open already. */
  open(slot: string): void;
  close(): void;
  data(): PlayerData;
  origin(): string;
  /** Changes the data in memory, and returns it. Before the first load, the change waits instead. */
  change(change: Change, isClock?: boolean): PlayerData | undefined;
  /** Starts to write the changes so far, and tells whether there were any. */
  commit(): boolean;
  /** Reads everything again. A hidden or cached page may have missed what other tabs wrote. */
  refresh(): void;
  suspend(): void;
  retryLoad(): void;
  /** Begins play after a failed load. Saving resumes as soon as a read succeeds. */
  playUnsaved(): void;
  /** Neither rejects. */
  flush(): Promise<SaveResult>;
  reset(): Promise<SaveResult>;
}

export function createSaver(rules: SolitaireGame, listener: SaverListener): Saver {
  /** By `storageKey`, the replicas of earlier players that hold what no storage does. */
  const unsaved = new Map<string, Replica>();
  let current: Session | undefined;
  let isOpen = false;
  let isChanged = false;
  let state: SaveState | undefined;
  let cancelLoad: (() => void) | undefined;

  function newReplica({ adapter, storageKey }: SaveTarget): Replica {
    const replica = createReplica({ game: rules.name, storageKey, rules }, adapter, {
      changed: () => void (replica === current?.replica && publish(current)),
      problem: listener.problem,
    });
    return replica;
  }

  function publish(session: Session): void {
    const { replica, loadState } = session;
    if (session.hasBegun) listener.changed(replica.data());
    if (session !== current) return;
    session.isUnsaved &&= !replica.isRead();
    const next = session.loadState ?? (session.isUnsaved ? 'off' : replica.state());
    if (next !== state) listener.stateChanged((state = next));
    if (!isOpen || loadState) return;
    if (next === 'saved') adoptGuest(session);
    // An old adapter may fail only because the host has since given one with a new token.
    if (next === 'failed') checkAdapter(session);
  }

  const hooks: SessionHooks = {
    replaceReplica(target) {
      if (!current) return;
      const old = current.replica;
      current.replica = newReplica(target);
      old.close();
      current.replica.setSlot(current.slot ?? OWN_SLOT);
      if (isOpen) current.replica.open();
      current.replica.commit(target.saveDelayMs);
    },
    probed() {
      if (current?.hasEnded) return listener.ownerChanged();
      commit();
      if (isOpen && current && !current.loadState) adoptGuest(current);
    },
  };

  /** The same as `followAdapter`, where no render is waiting to hear that the session has ended. */
  function checkAdapter(session: Session): unknown {
    const checked = followAdapter(session, hooks);
    if (session === current && session.hasEnded) listener.ownerChanged();
    return checked;
  }

  function adoptGuest(session: Session): void {
    const { replica, verified, isAdopting, hasEnded } = session;
    const { adapter, storageKey, adoptFrom } = verified;
    if (adoptFrom === undefined || adoptFrom === session.adopted || isAdopting || hasEnded) return;
    if (!adapter || !replica.isRead()) return;
    session.isAdopting = true;
    const subject = { game: rules.name, storageKey, rules };
    session.adoption = adopt(replica, subject, adoptFrom).then((isDone) => {
      session.isAdopting = false;
      if (isDone) session.adopted = adoptFrom;
    });
  }

  function finishLoading(session: Session): void {
    const { replica } = session;
    cancelLoad?.();
    adoptGuest(session);
    for (const change of session.waiting.splice(0)) replica.change(change);
    Object.assign(session, { loadState: undefined, hasBegun: true });
    isChanged = true;
    listener.loaded(replica.data());
  }

  function playUnsaved(): void {
    if (!current?.loadState) return;
    current.isUnsaved = true;
    finishLoading(current);
  }

  function load(session: Session): void {
    const { replica, target } = session;
    let isCancelled = false;
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    cancelLoad?.();
    cancelLoad = () => {
      isCancelled = true;
      clearTimeout(watchdog);
    };
    const failed = (cause: unknown): void => {
      clearTimeout(watchdog);
      if (isCancelled || session.loadState === 'load-failed') return;
      listener.problem(adapterProblem('load', cause));
      // A browser that forbids its storage will go on doing so, so there is nothing to ask.
      if (target.adapter === defaultAdapter || describe(cause, 'name') === 'SecurityError')
        return playUnsaved();
      session.loadState = 'load-failed';
      publish(session);
    };
    const read = (): unknown => {
      const answer = replica.load();
      // An answer that comes after this still starts the game.
      if (answer) watchdog = setTimeout(() => failed(timeoutError()), TIMEOUT_MS);
      return andThen(answer, () => isCancelled || checkAdapter(session));
    };
    const writing = peersOf(target.adapter, target.storageKey).filter(
      (peer) => peer.game === rules.name && !peer.isOpen(),
    );
    const predecessors = writing.length && Promise.all(writing.map((peer) => peer.flush()));
    session.loadState = 'loading';
    attempt(
      () => andThen<unknown, unknown>(predecessors, () => isCancelled || read()),
      failed,
      () => isCancelled || finishLoading(session),
    );
    if (session === current) publish(session);
  }

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    cancelLoad?.();
    current?.replica.close();
  }

  function setOwner(target: SaveTarget): void {
    const old = current;
    close();
    if (old) old.hasEnded = true;
    if (old && old.replica.state() !== 'saved' && hasProgress(old.replica.data())) {
      unsaved.set(old.target.storageKey, old.replica);
    }
    for (const [key, each] of unsaved) if (each.state() === 'saved') unsaved.delete(key);
    const kept = unsaved.get(target.storageKey);
    const replica =
      kept && isSameStorage(kept.adapter(), target.adapter) ? kept : newReplica(target);
    if (replica === kept) unsaved.delete(target.storageKey);
    current = { target, verified: target, replica, loadState: 'loading', waiting: [] };
  }

  function open(slot: string): void {
    const session = current;
    if (!session || (isOpen && slot === session.slot)) return;
    const { replica } = session;
    const isNewSlot = slot !== session.slot;
    isOpen = true;
    session.slot = slot;
    if (isNewSlot) session.loadState = 'loading';
    replica.setSlot(slot);
    replica.open();
    // A slot that is known already needs no load, so New game at a link deals at once.
    const isKnown = session.hasBegun && (session.isUnsaved || replica.isRead(true));
    if (session.loadState && !isKnown) return load(session);
    if (session.loadState) finishLoading(session);
    replica.refresh();
  }

  function commit(): boolean {
    // During a probe it is not yet known whose changes they are.
    if (!isChanged || !current || current.isProbing) return false;
    isChanged = false;
    current.replica.commit(current.target.saveDelayMs);
    return true;
  }

  return {
    keepsOwner(target) {
      if (current?.target.storageKey !== target.storageKey) return false;
      const old = current.replica.adapter();
      if (old && isSameStorage(old, target.adapter) === false) return false;
      current.target = target;
      followAdapter(current, hooks);
      if (isOpen && !current.loadState) adoptGuest(current);
      return !current.hasEnded;
    },
    setOwner,
    open,
    close,
    data: () => current?.replica.data() ?? NO_DATA,
    origin: () => current?.replica.origin() ?? '',
    change(change, isClock) {
      if (!current?.hasBegun) return void current?.waiting.push(change);
      current.replica.change(change, isClock);
      isChanged = true;
      return current.replica.data();
    },
    commit,
    refresh() {
      if (isOpen && !current?.loadState) current?.replica.refresh();
    },
    suspend: () => current?.replica.suspend(),
    retryLoad() {
      if (isOpen && current?.loadState === 'load-failed') load(current);
    },
    playUnsaved,
    async flush() {
      if (!current) return ok(undefined);
      const { replica, adoption, hasBegun, waiting } = current;
      if (waiting.length)
        return fail(adapterProblem('save', new Error('the table has not loaded yet')));
      // Before play begins, all that can be waiting is what an adapter kept from an earlier visit.
      if (!hasBegun && !hasProgress(replica.data())) return sent(replica, ok(undefined));
      const [saved] = await Promise.all([replica.flush(), adoption]);
      return sent(replica, saved);
    },
    async reset() {
      if (!current) return ok(undefined);
      const { replica } = current;
      current.waiting = [];
      return replica.erase();
    },
  };
}
