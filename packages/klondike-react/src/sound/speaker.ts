import { playCue, type Cue } from './cues';

/** The events in which browsers let a page start its audio. */
const GESTURES = ['mousedown', 'mouseup', 'touchend', 'click', 'keydown'];

/** An instant finish makes dozens of moves at once, which should sound as one. */
const LEAST_GAP_SECONDS = 0.05;

interface Speaker {
  play(cue: Cue): void;
  dispose(): void;
}

/** Stays silent, and opens no audio device, until the player has acted inside `table`. */
export function createSpeaker(table: HTMLElement, onFailure: (cause: unknown) => void): Speaker {
  let context: AudioContext | undefined;
  let playedAt: Partial<Record<Cue, number>> = {};
  let hasFailed = false;

  function close(): void {
    if (context?.state !== 'closed') void context?.close();
    context = undefined;
  }

  /** Each later gesture tries a new context, and the host hears only of the first failure. */
  function fail(cause: unknown): void {
    close();
    if (!hasFailed) onFailure(cause);
    hasFailed = true;
  }

  async function start(): Promise<void> {
    if (!context || context.state === 'closed') {
      context = new AudioContext();
      playedAt = {};
    }
    const starting = context;
    // A phone suspends the context for a call, or when the page is in the background.
    if (starting.state === 'running') return;
    await starting.resume().catch((cause: unknown) => {
      // Closing a context rejects a resume that was still waiting.
      if (starting === context) throw cause;
    });
  }

  const wake = (): void => void start().catch(fail);

  for (const type of GESTURES) table.addEventListener(type, wake, true);

  return {
    play(cue): void {
      if (!context || context.currentTime - (playedAt[cue] ?? -1) < LEAST_GAP_SECONDS) return;
      playedAt[cue] = context.currentTime;
      try {
        playCue(context, cue);
      } catch (cause) {
        fail(cause);
      }
    },
    dispose(): void {
      for (const type of GESTURES) table.removeEventListener(type, wake, true);
      close();
    },
  };
}
