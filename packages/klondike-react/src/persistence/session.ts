// One player's time at a table, and what happens when the host passes another adapter object.
import { hasProgress } from '#core/saves/playerData';
import { andThen, isPending } from './adapterCalls';
import { isSameStorage } from './identity';
import { probe } from './probe';
import type { Replica } from './replica';
import type { Change, PersistenceAdapter } from './types';

/** The options that say where a table's saves go. */
export interface SaveTarget {
  adapter: PersistenceAdapter | null;
  storageKey: string;
  adoptFrom?: string;
  saveDelayMs: number;
}

/** One player, from the time that the options name them until they name another. */
export interface Session {
  /** What the host gave last. */
  target: SaveTarget;
  /** The last target that is known to be this player's. */
  verified: SaveTarget;
  replica: Replica;
  slot?: string;
  loadState?: 'loading' | 'load-failed';
  /** Play has begun. Until then, changes are `waiting`. */
  hasBegun?: boolean;
  waiting: Change[];
  /** The player chose to play without saving, and no read has succeeded since. */
  isUnsaved?: boolean;
  isProbing?: boolean;
  /** When the last probe ended, and how many adapters in a row have each come just after one. */
  probedAt?: number;
  echoes?: number;
  /** The host has named another player. */
  hasEnded?: boolean;
  /** The `adoptFrom` whose data has all been taken. */
  adopted?: string;
  isAdopting?: boolean;
  adoption?: Promise<unknown>;
}

export interface SessionHooks {
  /** Carries on with the same cards in a new, empty storage. */
  replaceReplica(target: SaveTarget): void;
  /** A probe that took time has ended, and so perhaps has the session. */
  probed(): void;
}

/**
 * A probe's own read can make the host render, and so make yet another adapter. Those that come
 * this soon after a probe are checked only a few times in a row, and then once more after a pause.
 */
const ECHO_MS = 200;
const MOST_ECHOES = 8;

function isEcho(session: Session, hooks: SessionHooks): boolean {
  const isSoon = performance.now() - (session.probedAt ?? -Infinity) < ECHO_MS;
  session.echoes = isSoon ? (session.echoes ?? 0) + 1 : 0;
  if (session.echoes === MOST_ECHOES) {
    setTimeout(() => andThen(verify(session, hooks), hooks.probed), 1000);
  }
  return session.echoes >= MOST_ECHOES;
}

function verify(session: Session, hooks: SessionHooks): unknown {
  const { replica, target } = session;
  const { adapter } = target;
  if (!adapter || session.isProbing || session.hasEnded) return;
  const before = replica.data();
  session.isProbing = true;
  const answer = probe(replica, adapter);
  return andThen(answer, (verdict) => {
    Object.assign(session, { isProbing: false, probedAt: performance.now() });
    if (session.hasEnded) return;
    if (verdict === 'other' || (verdict === 'empty' && hasProgress(before))) {
      // Whatever was played during the probe was played by the next player.
      if (replica.data() !== before) replica.change(() => before, true);
      session.hasEnded = true;
    } else if (verdict !== 'unknown') {
      if (verdict === 'empty') hooks.replaceReplica(target);
      else replica.setAdapter(adapter, verdict === 'unused');
      session.verified = target;
    }
    if (!isPending(answer)) return;
    hooks.probed();
    // The host may have rendered again in the meantime.
    if (verdict !== 'unknown' && session.target !== target)
      andThen(followAdapter(session, hooks), hooks.probed);
  });
}

/**
 * Takes up the target's adapter, or else ends the session. Until a new adapter is known to reach the
 * same storage, everything goes through the old one. It returns a promise only if an adapter does.
 */
export function followAdapter(session: Session, hooks: SessionHooks): unknown {
  const { replica, target } = session;
  const old = replica.adapter();
  if (session.isProbing || session.hasEnded) return;
  const isUnread = !replica.isRead();
  if (isUnread && session.loadState === 'loading') return;
  // What was played with no storage goes into the first one that the host gives.
  const hasNothingToCross = !old || (isUnread && !hasProgress(replica.data()));
  if (hasNothingToCross || isSameStorage(old, target.adapter)) {
    session.verified = target;
    return target.adapter && replica.setAdapter(target.adapter, !old);
  }
  return isEcho(session, hooks) || verify(session, hooks);
}
