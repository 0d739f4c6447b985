// A tab holds a Web Lock while it is in a room. The browser frees it even if the tab crashes, and
// a throttled background tab keeps it, so leaving needs no heartbeat.

/** Long enough for the page before a reload to let go. */
const CLAIM_TIMEOUT_MS: number = 3000;

/** Holds a name until the signal aborts. False if another tab has it, as a duplicated tab finds. */
export function claim(name: string, signal: AbortSignal): Promise<boolean> {
  return new Promise((answer) => {
    const deadline = AbortSignal.any([signal, AbortSignal.timeout(CLAIM_TIMEOUT_MS)]);
    navigator.locks
      .request(name, { signal: deadline }, async () => {
        answer(!signal.aborted);
        if (!signal.aborted) await new Promise((done) => signal.addEventListener('abort', done));
      })
      .catch(() => answer(false));
  });
}

/** Calls back once no tab holds the name. */
export function whenGone(name: string, signal: AbortSignal, onGone: () => void): void {
  navigator.locks
    .request(name, { mode: 'shared', signal }, () => signal.aborted || onGone())
    .catch((error: unknown) => signal.aborted || reportError(error));
}
