import { useEffect, useState } from 'react';
import type { Stepping } from './Screen';

/** The usual speed comes first, and the button goes round them. */
const SPEEDS: readonly number[] = [1, 2, 4, 0.5];

interface Playback extends Stepping {
  isPlaying: boolean;
  speed: number;
  /** From the end, it plays again from the start. */
  play(): void;
  pause(): void;
  changeSpeed(): void;
}

/** Steps through positions by itself, and shows each for its delay. A step by hand pauses it. */
export function usePlayback(delaysMs: readonly number[]): Playback {
  const last = delaysMs.length;
  const [at, setAt] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const [changes, setChanges] = useState(0);
  const speed = SPEEDS[changes % SPEEDS.length] ?? 1;
  const delayMs = isPaused ? undefined : delaysMs[at];

  useEffect(() => {
    if (delayMs === undefined) return;
    const timer = setTimeout(() => setAt(at + 1), delayMs / speed);
    return () => clearTimeout(timer);
  }, [at, delayMs, speed]);

  return {
    at,
    last,
    speed,
    isPlaying: delayMs !== undefined,
    goTo(position) {
      setPaused(true);
      setAt(position);
    },
    play() {
      setPaused(false);
      if (at === last) setAt(0);
    },
    pause: () => setPaused(true),
    changeSpeed: () => setChanges(changes + 1),
  };
}
