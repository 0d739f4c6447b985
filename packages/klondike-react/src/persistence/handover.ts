// A remount can make a new saver while the old one is still writing, and the two share no object
// through which to coordinate. This registry lets them wait for each other and repair lost writes.
import type { Run } from './jobQueue';

/** What savers on one page know of each other. No saved data passes this way. */
export interface Peer {
  /** The start of all its keys. */
  prefix: string;
  isOpen(): boolean;
  isBusy(): boolean;
  /** The adapter as the host gave it. */
  source(): unknown;
  flush(): Promise<void>;
  /** Reads the key again and rewrites any change it lacks. Changes after `since` may be lost. */
  recheck(key: string, since?: number): void;
}

interface Write {
  writer: Peer;
  key: string;
  /** The savers that wrote the key while this write was in flight. It may overwrite their work. */
  overtaken: Set<Peer>;
}

// A saver is listed only while it is open or has work left.
const peers = /* @__PURE__ */ new Set<Peer>();
const writes = /* @__PURE__ */ new Map<Run, Write>();

/** A limit, so that a write that never answers does not keep every later saver in memory. */
const MOST_OVERTAKEN = 8;

export function register(peer: Peer): void {
  if (peer.isOpen() || peer.isBusy()) peers.add(peer);
  else peers.delete(peer);
}

/** Settles when closed savers have written to the same adapter, if any has to. */
export function predecessorsDone(peer: Peer): Promise<unknown> | undefined {
  const writing = [...peers].filter(
    (other) => !other.isOpen() && other.prefix === peer.prefix && other.source() === peer.source(),
  );
  return writing.length ? Promise.all(writing.map((other) => other.flush())) : undefined;
}

export function writeStarted(run: Run, writer: Peer, key: string): void {
  writes.set(run, { writer, key, overtaken: new Set() });
}

/** Makes savers read the key again if this write may have overwritten theirs, or came late. */
export function writeAnswered(run: Run): void {
  const write = writes.get(run);
  if (!write) return;
  writes.delete(run);
  const { writer, key, overtaken: concerned } = write;
  for (const [otherRun, other] of writes) {
    if (other.key !== key) continue;
    other.overtaken = new Set([...other.overtaken, writer].slice(-MOST_OVERTAKEN));
    if (!otherRun.cancelled) concerned.add(other.writer);
  }
  if (run.cancelled || !writer.isOpen()) {
    for (const peer of peers) if (peer.isOpen()) concerned.add(peer);
  }
  for (const peer of concerned) peer.recheck(key, run.cancelled ? run.startedAt : undefined);
}
