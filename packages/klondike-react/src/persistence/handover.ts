/** What savers of the same keys on one page know of each other. No saved data passes this way. */
export interface Peer {
  /** The start of all its keys. */
  prefix: string;
  isOpen(): boolean;
  isBusy(): boolean;
  /** The adapter as the host gave it. */
  source(): unknown;
  flush(): Promise<void>;
  /** Reads the key again. With `lateSince`, all that was written since then may be undone. */
  recheck(key: string, lateSince?: number): void;
}

// A remount can make a new saver while the old one is still writing, and they share no object
// through which to meet. A saver is here while it is open, and until the writing is over.
const peers = /* @__PURE__ */ new Set<Peer>();

/** Closed savers stay quiet until a late write wakes them, and then may race each other to mend. */
const mending = /* @__PURE__ */ new WeakSet<Peer>();

const MOST_LINGERING = 8;

const sharing = ({ prefix }: Peer): Peer[] => [...peers].filter((peer) => peer.prefix === prefix);

export function join(peer: Peer): void {
  peers.add(peer);
}

/** Lets closed savers go. The latest stay while any write is out, to mend what it may undo. */
export function dismissIdle(peer: Peer): void {
  const group = sharing(peer);
  const closed = group.filter((other) => !other.isOpen());
  const gone = group.some((other) => other.isBusy()) ? closed.slice(0, -MOST_LINGERING) : closed;
  for (const other of gone) peers.delete(other);
}

/** Settles when closed savers have written to the same adapter, if any has to. */
export function predecessorsDone(peer: Peer): Promise<unknown> | undefined {
  const writing = sharing(peer).filter(
    (other) => !other.isOpen() && other.isBusy() && other.source() === peer.source(),
  );
  return writing.length ? Promise.all(writing.map((other) => other.flush())) : undefined;
}

/** Tells of a write that others could not expect: it ended after a close, or was given up on. */
export function announce(writer: Peer, key: string, lateSince?: number): void {
  for (const peer of new Set([writer, ...sharing(writer)])) {
    if (lateSince !== undefined) mending.add(peer);
    if (peer.isOpen() || mending.has(peer)) peer.recheck(key, lateSince);
  }
}
