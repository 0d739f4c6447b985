// The replicas on this page. A storage tells other tabs of a write, if it tells anyone, so tables
// on one page hear of each other's here. Each then reads its own storage: no data passes this way.
import type { PlayerData } from '#core/saves/types';
import { isSameStorage } from './identity';
import type { PersistenceAdapter, SaveResult } from './types';

/** What the others need of a replica. */
export interface Peer {
  readonly game: string;
  readonly storageKey: string;
  adapter(): PersistenceAdapter | null;
  data(): PlayerData;
  /** Whether a table is showing it. */
  isOpen(): boolean;
  /** Reads a key again, if it is one of its own. */
  reread(key: string): void;
  /** Writes what waits, now. It never rejects. */
  flush(): Promise<SaveResult>;
  /** Erases the data, and by default any other key of its game and player. It never rejects. */
  erase(onlyWhatIsRead?: boolean): Promise<SaveResult>;
}

/** A replica is listed while it is open or has a write that is waiting or unanswered. */
export const peers: Set<Peer> = /* @__PURE__ */ new Set();

export const peersOf = (adapter: PersistenceAdapter | null, storageKey: string): Peer[] =>
  [...peers].filter(
    (peer) => peer.storageKey === storageKey && isSameStorage(peer.adapter(), adapter),
  );

/** The other `storageKey`s that have a table open on the very same adapter. */
export const otherUsers = (one: Peer): string[] =>
  [...peers]
    .filter((peer) => peer.isOpen() && peer.adapter() === one.adapter())
    .map(({ storageKey }) => storageKey)
    .filter((storageKey) => storageKey !== one.storageKey);

/** The `storageKey`s that a restore is writing. Tables must not take up half of one that then fails. */
export const restoring: Set<string> = /* @__PURE__ */ new Set();

export function announceWrite(key: string, writer?: Peer): void {
  for (const peer of [...peers]) if (peer !== writer) peer.reread(key);
}
