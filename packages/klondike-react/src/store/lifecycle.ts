import type { SaveResult } from '../persistence/types';
import { checkActions } from './actions';
import type { HostProps, Options, Page } from './environmentSlice';
import { finish, resetInteraction } from './play';
import { saveTime } from './saveGame';
import { followOptions, refresh } from './saving';
import { readHostSettings } from './settings';
import { isMirrored, isPaused, phaseOf, type TableStore } from './tableStore';

/** How the root component ties a store to its props and to the page. */
export interface Lifecycle {
  /** Throws for a mistake in them. `options` are left out for a store that the host made. */
  setProps(props: HostProps, options?: Options): void;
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

export function createLifecycle(store: TableStore): Lifecycle {
  const { batch, getState } = store;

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
      checkActions(props.actions);
      readHostSettings({ ...getState().environment, props, options });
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
      });
    },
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
