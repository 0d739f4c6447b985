import type { SaveResult } from '../persistence/types';
import { tellError } from './emitter';
import type { HostProps, Options, Page } from './environmentSlice';
import type { SolitaireError } from './events';
import { finish, resetInteraction } from './play';
import { saveTime } from './saveGame';
import { followOptions, refresh } from './saving';
import { isMirrored, isPaused, phaseOf, type TableStore } from './tableStore';

/** How the root component ties a store to its props and to the page. */
export interface Lifecycle {
  /** `options` are left out for a store that the host made. */
  setProps(props: HostProps, options?: Options): void;
  /** Tells `onError` of each value in the options or the props that has become unreadable. */
  reportMistakes(): void;
  /** Mounts the table, or tells a mounted one that the page has changed. */
  setPage(page: Page): void;
  /** Writes any waiting save now. */
  flush(): Promise<SaveResult>;
  /** Saves the game's clock. */
  saveTime(): void;
  /** Saves for a page that is being hidden or closed. */
  suspend(): void;
  /** Reads the saves again, since a hidden or cached page may have missed other tabs' writes. */
  resume(): void;
  unmount(): void;
}

/** A host that renders another wrong value for each report would otherwise never stop. */
const MOST_REPORTS = 40;

export function createLifecycle(store: TableStore): Lifecycle {
  const { batch, getState, emitter } = store;
  let reported: readonly Error[] = [];
  let reportsInARow = 0;
  // A host's store can fail before any table is there to hear of it.
  const early: SolitaireError[] = [];
  const stopHolding = emitter.subscribe({
    onError: (error) => early.length < MOST_REPORTS && early.push(error),
  });

  function reportMistakes(): void {
    const { options, props } = getState().environment;
    const all = [...(options.mistakes ?? []), ...(props.mistakes ?? [])];
    const fresh = all.filter(({ message }) => !reported.some((old) => old.message === message));
    reported = all;
    reportsInARow = fresh.length && reportsInARow + 1;
    for (const mistake of reportsInARow > MOST_REPORTS ? [] : fresh) {
      emitter.mistake(mistake);
      // The player followed a link, and should know that these are not its cards.
      if (/^deal must be a/.test(mistake.message))
        store.feedback.notify((words) => words.badLayout);
    }
  }

  function flush(): Promise<SaveResult> {
    batch(() => saveTime(store));
    return store.saver.flush();
  }

  function suspend(): void {
    batch(() => {
      saveTime(store);
      store.saver.suspend();
    });
  }

  return {
    setProps(props, options = getState().environment.options) {
      stopHolding();
      for (const error of early.splice(0)) tellError(props, error);
      batch(() => {
        const wasPaused = isPaused(getState());
        store.environment.setProps(props, options);
        if (isPaused(getState())) {
          store.overlay.close('dialog');
          if (!wasPaused && getState().game.stage === 'playing') {
            resetInteraction(store);
            store.interaction.setAutoplay(undefined);
          }
        }
        followOptions(store);
        reportMistakes();
      });
    },
    reportMistakes,
    setPage(page) {
      batch(() => store.environment.setPage(page));
      if (!page.isVisible) suspend();
    },
    flush,
    saveTime: () => batch(() => saveTime(store)),
    suspend,
    resume: () => batch(() => refresh(store)),
    unmount() {
      batch(() => {
        // A certain win counts now, since the player may never come back to this game.
        if (!isMirrored(getState())) finish(store);
        const phase = phaseOf(getState());
        saveTime(store);
        if (phase !== 'dealing' && phase !== 'loading') resetInteraction(store);
        store.environment.setPage(undefined);
        store.interaction.setAutoplay(undefined);
        store.overlay.close('dialog');
        if (getState().assistance.verdict === 'thinking') {
          store.assistance.setVerdict(undefined);
          store.feedback.setNotice(undefined);
        }
        store.saver.close();
      });
      store.assistant.dispose();
    },
  };
}
