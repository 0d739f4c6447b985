export interface Probes {
  /** The longest event of each interaction that took 16 ms or more, by interaction id. */
  slowInteractions: Map<number, number>;
  interactions(): number;
  longTasks: number[];
  /** How many timers and frame callbacks have run. */
  callbacks: { timers: number; frames: number };
  /** The time between frames, for that long. */
  frameGaps(duration: number): Promise<number[]>;
}

declare global {
  var probes: Probes;
  var dealPlain: () => void;
}

const numberIn = (object: object, field: string): number => Number(Reflect.get(object, field));

function counted<Args extends unknown[]>(
  schedule: (callback: (time: number) => void, ...args: Args) => number,
  count: () => void,
): typeof schedule {
  return (callback, ...args) =>
    schedule(
      (time) => {
        count();
        callback(time);
      },
      ...args,
    );
}

export function installProbes(): void {
  const nextFrame = requestAnimationFrame.bind(window);
  const callbacks = { timers: 0, frames: 0 };
  Object.assign(window, {
    setTimeout: counted(window.setTimeout.bind(window), () => callbacks.timers++),
    setInterval: counted(window.setInterval.bind(window), () => callbacks.timers++),
    requestAnimationFrame: counted(nextFrame, () => callbacks.frames++),
  });
  globalThis.probes = {
    slowInteractions: new Map(),
    interactions: () => numberIn(performance, 'interactionCount'),
    longTasks: [],
    callbacks,
    async frameGaps(duration) {
      const gaps: number[] = [];
      const start = await new Promise<number>(nextFrame);
      for (let last = start; last - start < duration;) {
        const now = await new Promise<number>(nextFrame);
        gaps.push(now - last);
        last = now;
      }
      return gaps;
    },
  };
  const events = { type: 'event', durationThreshold: 16 };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      const id = numberIn(entry, 'interactionId');
      const known = probes.slowInteractions.get(id) ?? 0;
      if (id) probes.slowInteractions.set(id, Math.max(known, entry.duration));
    }
  }).observe(events);
  new PerformanceObserver((list) => {
    probes.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
}
