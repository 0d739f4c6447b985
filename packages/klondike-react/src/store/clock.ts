import type { Session } from './session';

interface Clock {
  /** Adds the time since the last change to the game. Call it before every change. */
  catchUp(): void;
  /** Starts or stops to suit the table. Call it after every change. */
  follow(): void;
}

export function createClock(session: Session): Clock {
  let since: number | undefined;
  let tick: ReturnType<typeof setTimeout> | undefined;
  const now = (): number => Math.round(performance.now());
  const show = (): void => {
    tick = undefined;
    session.shownTimeMs = session.record.timeMs;
  };
  return {
    catchUp(): void {
      if (since === undefined) return;
      const passed = now() - since;
      since += passed;
      session.record = { ...session.record, timeMs: session.record.timeMs + passed };
    },
    follow(): void {
      const { phase, record, mounted, pageVisible, shown, host } = session;
      const isPlaying = record.started && (phase === 'playing' || phase === 'finishing');
      if (isPlaying && mounted && pageVisible && shown && !host.paused) {
        since ??= now();
        tick ??= setTimeout(() => session.act(show), 1000 - (record.timeMs % 1000));
      } else {
        since = undefined;
        clearTimeout(tick);
        show();
      }
    },
  };
}
