/** Moments at which the cause of a failure may have gone. A timer would poll an idle page. */
const OCCASIONS: string[] = ['online', 'pointerup', 'keyup'];

/**
 * Runs `work` until it succeeds: now, and after a failure again when the network returns or the
 * player acts. `onFailure` hears of the first failure only. Returns the way to stop.
 */
export function keepTrying(
  work: () => Promise<unknown>,
  onFailure: (cause: unknown) => void,
  frame: Window = window,
): () => void {
  let isStopped = false;
  let hasFailed = false;
  function stopWaiting(): void {
    for (const type of OCCASIONS) frame.removeEventListener(type, attempt, true);
  }
  function attempt(): void {
    stopWaiting();
    work().catch((cause: unknown) => {
      if (isStopped) return;
      for (const type of OCCASIONS) frame.addEventListener(type, attempt, true);
      if (!hasFailed) onFailure(cause);
      hasFailed = true;
    });
  }
  attempt();
  return () => {
    isStopped = true;
    stopWaiting();
  };
}
