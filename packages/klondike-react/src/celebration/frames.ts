/** A longer wait is a hidden tab or a stall, and the cards should not jump over it. */
const LONGEST_FRAME_MS = 100;

/** Calls `draw` on each frame with the seconds so far, until it returns false or the signal aborts. */
export function runFrames(draw: (seconds: number) => boolean, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return resolve();
    let elapsedMs = 0;
    let previous: number | undefined;
    const onFrame = (now: number): void => {
      elapsedMs += Math.min(now - (previous ?? now), LONGEST_FRAME_MS);
      previous = now;
      try {
        if (draw(elapsedMs / 1000) && !signal.aborted) frame = requestAnimationFrame(onFrame);
        else resolve();
      } catch (error) {
        reject(error);
      }
    };
    let frame = requestAnimationFrame(onFrame);
    signal.addEventListener('abort', () => {
      cancelAnimationFrame(frame);
      resolve();
    });
  });
}
