import { shallow } from 'zustand/vanilla/shallow';
import type { Position } from '#core/solitaire/types';
import type { GameSolver } from '../analysis/analyzer';
import { onDemand } from '../shared/onDemand';
import type { Assistant } from './assistant';
import { settingsOf } from './settings';
import {
  hasAssist,
  isInPlay,
  isLoaded,
  isMounted,
  positionOf,
  reportMissingChunk,
  type AssistantClient,
  type State,
  type TableStore,
} from './tableStore';

export async function loadSolver({ environment: { module } }: State): Promise<GameSolver> {
  if (!module.loadSolver) throw new Error('This game has no solver');
  return (await module.loadSolver()).solver;
}

/** Stands in for the assistant, and fetches it and the game's solver when they are first needed. */
export function createAssistantClient(getStore: () => TableStore): AssistantClient {
  let hasReported = false;
  let watched: { position?: Position; keepsVerdict?: boolean; generation?: number } = {};

  const load = onDemand(async (): Promise<Assistant> => {
    const store = getStore();
    const [{ createAssistant }, solver] = await Promise.all([
      import('./assistant'),
      loadSolver(store.getState()),
    ]);
    return createAssistant(store, solver);
  });

  return {
    ask(request) {
      const store = getStore();
      const { history } = store.getState().game.record;
      const isCurrent = (): boolean => history === store.getState().game.record.history;
      load()
        .then((assistant) => (isCurrent() ? assistant[request]() : undefined))
        .catch((cause: unknown) => store.batch(() => reportMissingChunk(store, cause)));
    },

    async findDeal(options) {
      const { generation } = getStore().getState().game;
      const assistant = await load();
      const state = getStore().getState();
      const isAwaited = isMounted(state) && generation === state.game.generation;
      return isAwaited ? assistant.findDeal(options) : undefined;
    },

    watch() {
      const state = getStore().getState();
      const { generation, record } = state.game;
      const isWatching = isMounted(state) && hasAssist(state) && isLoaded(state);
      const position = isWatching ? positionOf(state) : undefined;
      const keepsVerdict = settingsOf(state).showVerdict;
      // A restart clears the verdict and may leave the very same position, hence the generation.
      const next = { position, keepsVerdict, generation };
      if (shallow(watched, next)) return;
      watched = next;
      const isNeeded = isInPlay(state) && (record.started || keepsVerdict);
      if (!position || !(isNeeded || load.request)) return;
      load()
        .then((assistant) => (watched === next ? assistant.watch(keepsVerdict) : undefined))
        // The player did not ask, so only the host is told, and not again at every move.
        .catch((cause: unknown) => {
          if (!hasReported) getStore().batch(() => getStore().emitter.fault('chunk-failed', cause));
          hasReported = true;
        });
    },

    dispose: () =>
      void load.request?.then(
        (assistant) => assistant.dispose(),
        () => undefined,
      ),
  };
}
