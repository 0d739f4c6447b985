import { playCue, type Cue } from './cues';

/** The events in which every browser lets a page start its audio. */
const GESTURES = ['pointerup', 'click', 'keydown'];

/** An instant finish makes dozens of moves at once, which should sound as one. */
const LEAST_GAP_SECONDS = 0.05;

export interface Speaker {
  play(cue: Cue): void;
  dispose(): void;
}

/** Stays silent, and opens no audio device, until the player has acted inside `table`. */
export function createSpeaker(table: HTMLElement): Speaker {
  let context: AudioContext | undefined;
  const playedAt: Partial<Record<Cue, number>> = {};

  function wake(): void {
    context ??= new AudioContext();
    // A phone suspends the context for a call, or when the page is in the background.
    if (context.state !== 'running') void context.resume();
  }

  for (const type of GESTURES) table.addEventListener(type, wake, true);

  return {
    play(cue): void {
      if (!context || context.currentTime - (playedAt[cue] ?? -1) < LEAST_GAP_SECONDS) return;
      playedAt[cue] = context.currentTime;
      playCue(context, cue);
    },
    dispose(): void {
      for (const type of GESTURES) table.removeEventListener(type, wake, true);
      void context?.close();
    },
  };
}
