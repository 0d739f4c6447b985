import type { Phrase } from '../messages/phrases';
import type { Action, ActionId } from '../shared/actions';
import { restart } from './dealing';
import { hasOwnGameWaiting, otherCopy, otherGames, showsDailyDeal } from './gameSource';
import type { DialogId } from './overlaySlice';
import { canRedo, canUndo, finish, play, redo, resetInteraction, undo } from './play';
import { newGame, openGame } from './saving';
import { noteReview, reviewableGame } from './review';
import { isLocked, setSettings, settingsOf } from './settings';
import {
  gameOf,
  hasAssist,
  isInPlay,
  isLoaded,
  isMidGame,
  isPaused,
  keyLabel,
  positionOf,
  type AssistRequest,
  type State,
  type TableStore,
} from './tableStore';
import { keepCopy, openOtherCopy } from './unfinishedGames';

interface Definition {
  /** Whether this table has the action at all. */
  offered?(state: State): boolean;
  enabled?(state: State): boolean;
  /** Why the action is not enabled, where the player could not guess. */
  excuse?(state: State): Phrase | undefined;
  run(store: TableStore, state: State): void;
}

const loadFailed = (state: State): boolean => state.saving.saveState === 'load-failed';

const isFinishing = (state: State): boolean => state.game.stage === 'finishing';

/** The action that waits for the player's yes. */
export const questionOf = ({ overlay: { current } }: State): ActionId | undefined =>
  current?.kind === 'question' ? current.action : undefined;

const dialog = (id: DialogId, onOpen?: (store: TableStore) => void): Definition => ({
  offered: (state) => state.environment.props.hasDialogs,
  enabled: isLoaded,
  run(store): void {
    resetInteraction(store);
    store.overlay.open({ kind: 'dialog', id });
    onOpen?.(store);
  },
});

/** At a link or a day, New game goes back to the player's own game if that is in progress. */
const goesBack = (state: State, id: ActionId): boolean =>
  id === 'newGame' && hasOwnGameWaiting(state);

/** Leaving a game that is kept needs no load, so that one that fails to load is no trap. */
const keepsGame = (state: State, id: ActionId): boolean =>
  goesBack(state, id) || (id === 'newGame' && state.saving.source.type === 'daily');

/** In mid-game the player is asked first, and running the action again is a yes. */
const confirmed = (id: 'newGame' | 'restart', start: (store: TableStore) => void): Definition => ({
  enabled: (state) => isLoaded(state) || keepsGame(state, id),
  run(store, state): void {
    const losesNothing = !isMidGame(state) || isFinishing(state) || keepsGame(state, id);
    if (losesNothing || questionOf(state) === id) return start(store);
    resetInteraction(store);
    store.overlay.open({ kind: 'question', action: id });
    store.feedback.say((words) => words.abandonQuestion);
    store.feedback.say((words) =>
      words.abandonKeys(keyLabel(state, 'select') ?? words.actions[id]),
    );
  },
});

const assisted = (request: AssistRequest, enabled = isInPlay): Definition => ({
  offered: hasAssist,
  enabled,
  run: (store) => store.assistant.ask(request),
});

function whyNoRewind({ assistance, game: { record } }: State): Phrase | undefined {
  if (assistance.verdict === 'winnable') return (words) => words.winnable;
  if (assistance.lostFrom !== record.history.checkpoint) return undefined;
  const isFromTheDeal = record.history.at === record.moveCount;
  return (words) => (isFromTheDeal ? words.neverWinnable : words.noRewind);
}

/** In the order of the action list. */
const definitions = (): Record<ActionId, Definition> => ({
  retryLoad: { offered: loadFailed, run: (store) => store.saver.retryLoad() },
  playUnsaved: { offered: loadFailed, run: (store) => store.saver.playUnsaved() },
  otherCopy: { offered: (state) => !!otherCopy(state), run: openOtherCopy },
  keepCopy: { offered: (state) => !!otherCopy(state), run: keepCopy },
  draw: {
    offered: (state) => !!gameOf(state).table.draw,
    enabled: isInPlay,
    run(store, state): void {
      const move = gameOf(state).table.draw?.(positionOf(state));
      resetInteraction(store);
      if (move) play(store, move);
    },
  },
  undo: { enabled: canUndo, run: undo },
  redo: { enabled: canRedo, run: redo },
  hint: assisted('hint'),
  auto: {
    offered: (state) => !!state.environment.module.offersAuto,
    enabled: (state) => isInPlay(state) && !!gameOf(state).table.nextHome(positionOf(state)),
    run(store): void {
      resetInteraction(store);
      store.interaction.setAutoplay('all');
    },
  },
  verdict: assisted('verdict'),
  rewind: {
    ...assisted('rewind', (state) => canUndo(state) && !whyNoRewind(state)),
    excuse: whyNoRewind,
  },
  showMe: {
    enabled: isInPlay,
    run(store): void {
      // Safe cards that were about to follow would change the position that is asked about.
      store.interaction.setAutoplay(undefined);
      store.assistant.ask('showMe');
    },
    // A host that removes hints does not want the whole solution shown, unless it says so.
    offered(state): boolean {
      const { hasDialogs, actions } = state.environment.props;
      return hasDialogs && hasAssist(state) && (actions?.showMe ?? actions?.hint ?? true);
    },
  },
  review: {
    ...dialog('review', noteReview),
    offered: (state) =>
      state.environment.props.hasDialogs && hasAssist(state) && !!reviewableGame(state),
  },
  finish: { enabled: isFinishing, run: finish },
  newGame: confirmed('newGame', newGame),
  restart: confirmed('restart', restart),
  daily: {
    enabled: (state) => isLoaded(state) && !showsDailyDeal(state),
    run: (store) => openGame(store, { type: 'daily' }),
  },
  calendar: {
    ...dialog('calendar'),
    // A host that removes the daily deal loses its calendar too, unless it asks to keep that.
    offered: ({ environment: { props } }) =>
      props.hasDialogs && (props.actions?.calendar ?? props.actions?.daily ?? true),
  },
  chooseDeal: dialog('chooseDeal'),
  unfinished: {
    ...dialog('unfinished'),
    offered: (state) => state.environment.props.hasDialogs && otherGames(state).length > 0,
  },
  clock: {
    offered: (state) => !isLocked(state, 'clock'),
    enabled: isLoaded,
    run: (store, state) => setSettings(store, { clock: !settingsOf(state).clock }),
  },
  settings: dialog('settings'),
  statistics: dialog('statistics'),
  help: dialog('help'),
  actions: dialog('actions'),
});

const DEFINITIONS: Record<ActionId, Definition> = /* @__PURE__ */ definitions();

export const isActionId = (name: unknown): name is ActionId =>
  typeof name === 'string' && Object.hasOwn(DEFINITIONS, name);

export const isOffered = (state: State, id: ActionId): boolean =>
  state.environment.props.actions?.[id] !== false && (DEFINITIONS[id].offered?.(state) ?? true);

export const isEnabled = (state: State, id: ActionId): boolean =>
  !isPaused(state) && isOffered(state, id) && (DEFINITIONS[id].enabled?.(state) ?? true);

export function labelOf(state: State, id: ActionId): string {
  const { words } = state.environment.props;
  if (id === 'clock' && !settingsOf(state).clock) return words.showClock;
  return goesBack(state, id) ? words.leaveDaily : words.actions[id];
}

export const actionsOf = (state: State): Action[] =>
  Object.keys(DEFINITIONS)
    .filter(isActionId)
    .filter((id) => isOffered(state, id))
    .map((id) => ({
      id,
      label: labelOf(state, id),
      key: keyLabel(state, id),
      enabled: isEnabled(state, id),
    }));

export function runAction(store: TableStore, id: ActionId): void {
  const state = store.getState();
  if (!isEnabled(state, id)) {
    const excuse = isOffered(state, id) && !isPaused(state) && DEFINITIONS[id].excuse?.(state);
    if (excuse) store.feedback.notify(excuse);
    return;
  }
  store.feedback.setNotice(undefined);
  store.overlay.close('dialog', 'lost', 'question');
  if (state.interaction.autoplay === 'all') store.interaction.setAutoplay(undefined);
  DEFINITIONS[id].run(store, state);
}

/** The first of the ways out that the prompt of a lost game offers. */
export const wayOutOf = (state: State): ActionId | undefined =>
  state.overlay.current?.kind === 'lost' && state.environment.props.hasPrompts
    ? (['rewind', 'newGame'] as const).find((id) => isEnabled(state, id))
    : undefined;

/** Answers the open question, if there is one. */
export function answer(store: TableStore, isYes: boolean): void {
  const question = questionOf(store.getState());
  if (!question) return;
  if (isYes) return runAction(store, question);
  store.overlay.close('question');
  store.feedback.say((words) => words.keepPlaying);
}
