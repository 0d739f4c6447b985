import { createStore, type StoreApi } from 'zustand/vanilla';
import { initialControls } from '#core/controls/cursor';
import { newRecord } from '#core/saves/record';
import { createSaver } from '../persistence/saver';
import { createAssistanceSlice } from './assistanceSlice';
import { createAssistantClient } from './assistantClient';
import { createClock } from './clock';
import { createCommands, type Commands } from './commands';
import { createEmitter } from './emitter';
import {
  createEnvironmentSlice,
  initialEnvironment,
  type HostProps,
  type Options,
} from './environmentSlice';
import { createFeedbackSlice, initialFeedback } from './feedbackSlice';
import type { GameModule } from './gameModule';
import { createGameSlice, initialGame } from './gameSlice';
import { createInteractionSlice, initialInteraction } from './interactionSlice';
import { createLifecycle, type Lifecycle } from './lifecycle';
import { createOverlaySlice } from './overlaySlice';
import { createSaverListener } from './saverListener';
import { createSavingSlice, initialSaving } from './savingSlice';
import type { SliceApi } from './slice';
import { isMounted, type State, type TableStore } from './tableStore';
import { createTimeline } from './timeline';
import { viewOf, type TableView } from './view';

/** One table: its store, the view that is published after each change, and the ways to change it. */
export interface Table {
  store: TableStore;
  views: Pick<StoreApi<TableView>, 'getState' | 'subscribe'>;
  commands: Commands;
  lifecycle: Lifecycle;
  /** What a server renders and a client hydrates: the untouched store, with the first props. */
  firstView(props: HostProps): TableView;
}

function initialState(module: GameModule, options: Options): State {
  const standIn = module.game.deal(1, options.rules);
  return {
    game: initialGame(newRecord('', standIn, null)),
    interaction: initialInteraction(initialControls(module.game, standIn)),
    overlay: {},
    feedback: initialFeedback(),
    assistance: {},
    saving: initialSaving(options.persistence === null),
    environment: initialEnvironment(module, options),
  };
}

/** The same game, whose solver tells `report` of a failed worker, whoever runs it. */
function withWorkerReports(module: GameModule, report: (cause: unknown) => void): GameModule {
  const { loadSolver } = module;
  if (!loadSolver) return module;
  return {
    ...module,
    async loadSolver() {
      const { solver } = await loadSolver();
      const { createRunner, createFairRunner } = solver;
      return {
        solver: {
          ...solver,
          createRunner: () => createRunner(report),
          createFairRunner: createFairRunner && (() => createFairRunner(report)),
        },
      };
    },
  };
}

/** It reads no clock, no random number and no storage, so that a server and a client agree. */
export function createTable(given: GameModule, options: Options): Table {
  const module = withWorkerReports(given, (cause) => commands.reportError('worker-failed', cause));
  const { getState, getInitialState, setState } = createStore(() => initialState(module, options));
  const views = createStore(() => viewOf(getState()));
  let publishedState = getState();
  let depth = 0;

  const sliceApi = <Name extends keyof State>(name: Name): SliceApi<State[Name]> => ({
    get: () => getState()[name],
    set: (changes) => setState({ [name]: { ...getState()[name], ...changes } }),
  });

  function catchUp(): void {
    const { saving, environment } = getState();
    clock.catchUp();
    if (saving.today) store.saving.readDate(environment.options.daily?.timeZone);
  }

  function publish(): void {
    if (!isMounted(getState())) store.saving.markUnmounted();
    clock.sync();
    store.assistant.watch();
    store.feedback.announce(getState().environment.props.words);
    const view = viewOf(getState(), { state: publishedState, view: views.getState() });
    publishedState = getState();
    views.setState(view, true);
    store.emitter.flush();
  }

  const store: TableStore = {
    getState,
    batch(change) {
      if (depth++ === 0) catchUp();
      try {
        return change();
      } finally {
        // The timeline can finish the game and a write can find another, within this same change.
        if (depth === 1) {
          do syncTimeline();
          while (store.saver.commit());
        }
        if (--depth === 0) publish();
      }
    },
    game: createGameSlice(sliceApi('game')),
    interaction: createInteractionSlice(sliceApi('interaction')),
    overlay: createOverlaySlice(sliceApi('overlay')),
    feedback: createFeedbackSlice(sliceApi('feedback')),
    assistance: createAssistanceSlice(sliceApi('assistance')),
    saving: createSavingSlice(sliceApi('saving')),
    environment: createEnvironmentSlice(sliceApi('environment')),
    emitter: createEmitter(() => [getState().environment.options, getState().environment.props]),
    saver: createSaver(
      module.game,
      createSaverListener(() => store),
    ),
    assistant: createAssistantClient(() => store),
  };
  const clock = createClock(store);
  const syncTimeline = createTimeline(store);
  const commands = createCommands(store);

  return {
    store,
    views,
    commands,
    lifecycle: createLifecycle(store),
    firstView(props) {
      const state = getInitialState();
      return viewOf({ ...state, environment: { ...state.environment, props } });
    },
  };
}
