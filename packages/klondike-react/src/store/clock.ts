import { isReviewOpen } from './review';
import type { TableStore } from './tableStore';

interface Clock {
  /** Adds the time since the last change to the game. Call it before every change. */
  catchUp(): void;
  /** Starts or stops to suit the table. Call it after every change. */
  sync(): void;
}

export function createClock(store: TableStore): Clock {
  let since: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const now = (): number => Math.round(performance.now());
  const tick = (): void => {
    timer = undefined;
    store.game.showTime();
  };
  return {
    catchUp(): void {
      if (since === undefined) return;
      const passed = now() - since;
      since += passed;
      store.game.addTime(passed);
    },
    sync(): void {
      const { game, environment } = store.getState();
      const { stage, record } = game;
      const isPlaying = record.started && (stage === 'playing' || stage === 'finishing');
      const isWatched = environment.page?.isVisible && environment.isShown;
      if (isPlaying && isWatched && !isReviewOpen(store.getState()) && !environment.props.paused) {
        since ??= now();
        timer ??= setTimeout(() => store.batch(tick), 1000 - (record.timeMs % 1000));
      } else {
        since = undefined;
        clearTimeout(timer);
        tick();
      }
    },
  };
}
