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
  /** Reads the key again, and puts back what it lacks. All written since then may be undone. */
  recheck(key: string, since?: number): void;
}

interface Write {
  writer: Peer;
  key: string;
  /** Those who wrote the key while this write was out, and whose work it may land on. */
  overtaken: Set<Peer>;
}

// A remount can make a new saver while the old one is still writing, and they share no object
// through which to meet. A saver is here only while it is open or at work.
const peers = /* @__PURE__ */ new Set<Peer>();
const writes = /* @__PURE__ */ new Map<Run, Write>();

/** So that a write that never answers does not hold on to every later saver. */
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

/** Has everyone look again whom the write may have undone, or who could not expect it. */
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
