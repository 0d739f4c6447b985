import type { TableStore } from './tableStore';

/**
 * A running clock ticks every second. After a longer silence than this the page was not running, as
 * when the machine sleeps with it on show, and nobody was playing.
 */
const LONGEST_TICK_MS = 10_000;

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
      if (passed <= LONGEST_TICK_MS) store.game.addTime(passed);
    },
    sync(): void {
      const { game, environment, overlay } = store.getState();
      const { stage, record } = game;
      const { page, isShown, props } = environment;
      const isPlaying = record.started && (stage === 'playing' || stage === 'finishing');
      const isWatched = page?.isVisible && page.isInView && isShown;
      const kind = overlay.current?.kind;
      // Without prompts a question is only a line of status, and the cards stay on show.
      const isInDialog = kind === 'dialog' || (kind === 'question' && props.hasPrompts);
      if (isPlaying && isWatched && !isInDialog && !props.paused) {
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
