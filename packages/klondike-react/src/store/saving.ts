// Moves the table between the player's games, and keeps it in step with the saver.
import { newRecord } from '#core/saves/record';
import type { GameRecord } from '#core/saves/types';
import { checkDeal } from '#core/solitaire/numberedDeal';
import { formatDate } from '../messages/formats';
import { OWN_SLOT } from '../persistence/keys';
import type { SaverListener } from '../persistence/types';
import {
  announceGame,
  dealNumbered,
  dealPosition,
  dealRandom,
  giveUpAndLeave,
  loadGame,
} from './dealing';
import { tellError } from './emitter';
import {
  dailyDate,
  dayToOffer,
  givesUpGame,
  hasOwnGameWaiting,
  readLayout,
  readRequest,
  requestKey,
  rulesOf,
  slotOf,
  slotsBeside,
  sourceInOptions,
  undatedSlots,
  variantOf,
} from './gameSource';
import { finish, reportNoMoves } from './play';
import { OWN, type LoadIntent } from './savingSlice';
import { nextOptionsOf, settingsOf } from './settings';
import {
  gameOf,
  isLoaded,
  isMidGame,
  isMounted,
  keyLabel,
  reportError,
  type State,
  type TableStore,
} from './tableStore';
import type { GameRequest, GameSource } from './types';

/** Saves the time that has passed since the last move. */
export function saveTime(store: TableStore): void {
  const state = store.getState();
  if (isMidGame(state)) store.saver.saveGame(state.game.record);
}

const storageKeyOf = (state: State): string => state.environment.options.storageKey ?? 'default';

/** Takes the game off the table without giving it up, and puts a stand-in in its place. */
function clearTable(store: TableStore): void {
  loadGame(store, newRecord('', store.getState().game.record.start, null));
}

/** Opens the saved game that the storage key and the slot call for, unless it is open already. */
function openSlot(store: TableStore): void {
  const state = store.getState();
  const { opened, source, slot } = state.saving;
  const { persistence: adapter, saveDelayMs = 0, daily } = state.environment.options;
  const target = {
    adapter,
    storageKey: storageKeyOf(state),
    slot,
    otherSlots: slotsBeside(state, source),
    saveDelayMs,
    timeZone: daily?.timeZone,
  };
  const isSamePlayer = opened?.storageKey === target.storageKey;
  if (!isSamePlayer || opened.slot !== slot) {
    saveTime(store);
    if (isLoaded(state)) store.saving.startAnnouncingLoads();
    // Then the way back can be offered even if the next load fails.
    if (isSamePlayer && opened.slot === OWN_SLOT && isLoaded(state)) {
      store.saving.rememberGame(OWN_SLOT, state.game.record);
    }
    clearTable(store);
    store.game.setStage('loading');
    store.saving.markOpened(target);
  }
  if (isMounted(state) || adapter === null) store.saver.open(target);
  else store.saver.setTarget(target);
}

/** Carries out an intent on a source's game: at once if it is on the table, or else when it loads. */
function selectSource(store: TableStore, source: GameSource, intent: LoadIntent): void {
  store.saving.select(source, slotOf(store.getState(), source), intent);
  openSlot(store);
  const { game, saving } = store.getState();
  if (game.stage !== 'loading' && saving.intent) startPlay(store, game.record);
}

/** Whether a saved game is the one to go on with. */
function shouldResume(state: State, saved: GameRecord, intent: LoadIntent): boolean {
  const { source } = state.saving;
  const inProgress = isMidGame(state, saved);
  // The first release saved a new game that was begun at a link in the link's own slot.
  const isOtherDeal =
    (source.type === 'deal' && saved.deal !== source.deal) ||
    (source.type === 'layout' && saved.deal !== null);
  if (intent.kind === 'replace') return false;
  if (intent.kind === 'newGame') return intent.sparesSaved && inProgress;
  if (intent.kind === 'revisit' || isOtherDeal) return inProgress;
  if (saved.started) return true;
  const lacksProof = source.type === 'own' && settingsOf(state).winnableOnly && !saved.winnable;
  return !lacksProof && variantOf(state, saved.start.options) === variantOf(state, rulesOf(state));
}

/** Deals the cards that the source names, or those that the player asked for. */
function dealSource(store: TableStore, intent: LoadIntent, asked: boolean): void {
  const state = store.getState();
  const { source } = state.saving;
  const game = gameOf(state);
  const rules = rulesOf(state);
  const read = source.type === 'layout' ? readLayout(state, source.layout) : undefined;
  if (read?.ok) dealPosition(store, read.value, { deal: null }, asked);
  else if (source.type === 'deal') dealNumbered(store, { deal: source.deal }, asked);
  else if (source.type === 'daily') {
    const winnable = game.table.winnableDeal(0, rules) !== undefined;
    dealNumbered(store, { deal: game.dailyDeal(source.date, rules), winnable }, asked);
  } else if (intent.kind === 'newGame' && intent.deal) {
    dealNumbered(store, { deal: intent.deal }, asked);
  } else dealRandom(store, asked);
}

/** The source that the loaded data shows to be the right one after all, with its intent. */
function redirectOf(
  state: State,
  saved: GameRecord | null,
  intent: LoadIntent,
): [GameSource, LoadIntent] | undefined {
  const { source, slot, games } = state.saving;
  const inProgress = !!saved && isMidGame(state, saved);
  // A day's slot depends on the player's settings, and on what the first release saved.
  if (slotOf(state, source) !== slot) return [source, intent];
  // A deal that is chosen by number is played as a link, rather than over a game that is out of sight.
  if (intent.kind === 'newGame' && intent.sparesSaved && intent.deal && inProgress) {
    return [
      { type: 'deal', deal: intent.deal, options: nextOptionsOf(state) },
      { kind: 'revisit' },
    ];
  }
  // A reload of a table that the host pins returns to the game that the player went on to there.
  const wentOn = hasOwnGameWaiting(state) && games[OWN_SLOT]?.dealtAt === slot;
  const isPinned = intent.kind === 'resume' && intent.isArrival && source.type !== 'daily';
  return isPinned && wentOn && !inProgress ? [OWN, intent] : undefined;
}

/** Resumes what the open slot holds, or deals a game that outranks it. */
function startPlay(store: TableStore, saved: GameRecord | null): void {
  const intent = store.saving.takeIntent();
  const state = store.getState();
  const redirect = redirectOf(state, saved, intent);
  if (redirect) return selectSource(store, ...redirect);
  if (saved) loadGame(store, saved);
  if (!saved || !shouldResume(state, saved, intent)) {
    // A game that is finishing is a certain win, and is counted as one.
    if (saved?.started) finish(store);
    dealSource(store, intent, intent.kind === 'newGame' || !!saved);
  } else {
    if (intent.kind === 'newGame') store.feedback.notify((words) => words.resumed);
    else if (state.saving.announcesLoads) announceGame(store);
    reportNoMoves(store);
  }

  const isNewDay = state.saving.source.type === 'daily' && !saved?.started;
  const offer = isNewDay && intent.kind === 'resume' && intent.isArrival && dayToOffer(state);
  if (offer && !state.environment.options.daily?.date) {
    store.saving.setOffer(offer);
    store.feedback.say((words) => words.unfinishedDaily(formatDate(words, offer.date)));
    const key = state.environment.props.hasPrompts && keyLabel(state, 'select');
    if (key)
      store.feedback.say((words) => `${key}: ${words.finishDay(formatDate(words, offer.date))}`);
  }
}

/** Puts one of the player's games on the table. The one that it replaces stays in its slot. */
export function openGame(store: TableStore, request: GameRequest): void {
  const state = store.getState();
  const source = readRequest(state, request);
  // A player who picks a date, or leaves one day for another, has already made their choice.
  const leavesDay = state.saving.source.type === 'daily' && isLoaded(state);
  const isArrival = request.type === 'daily' && !request.date && !leavesDay;
  // A certain win is counted now, since the player may never come back to this game.
  finish(store);
  store.overlay.close('dialog');
  store.feedback.setNotice(undefined);
  selectSource(store, source, { kind: 'resume', isArrival });
}

const ARRIVAL: LoadIntent = { kind: 'resume', isArrival: true };

/** Moves on to today's deal, if the table shows one that was opened as today's on an earlier day. */
function followDate(store: TableStore): void {
  const { saving, environment } = store.getState();
  const { source, selectedOn, today } = saving;
  if (source.type !== 'daily' || environment.options.daily?.date) return;
  if (source.date === selectedOn && selectedOn !== today) {
    selectSource(store, { ...source, date: today }, ARRIVAL);
  }
}

/** Catches up with other tabs, and with the date unless that would take a game from the player. */
export function refresh(store: TableStore): void {
  store.saver.refresh();
  if (!store.getState().game.record.started) followDate(store);
}

/** Follows a change of `deal`, `layout` or `daily`, or of where the saves go. */
export function followOptions(store: TableStore): void {
  const { options } = store.getState().environment;
  store.saving.readDate(options.daily?.timeZone);
  const { saving } = store.getState();
  const isSamePlayer = saving.opened?.storageKey === storageKeyOf(store.getState());
  // Another player starts from the options, with nothing that the last one chose.
  if (!isSamePlayer) store.saving.clearPlayerData();
  const previous = isSamePlayer ? saving.requested : undefined;
  const requested = requestKey(options);
  store.saving.markRequested(requested);
  if (requested === previous) {
    // A mere render after midnight must not take yesterday's game from the player's hands.
    if (saving.wasUnmounted) followDate(store);
    return openSlot(store);
  }
  const state = store.getState();
  const read = options.layout ? readLayout(state, options.layout) : null;
  if (read?.ok === false) {
    const error = { code: 'bad-layout', message: read.error.message, cause: read.error } as const;
    selectSource(store, OWN, ARRIVAL);
    return reportError(store, error, (words) => words.badLayout);
  }
  const source = sourceInOptions(state);
  const isRevisit = previous !== undefined && (source.type === 'deal' || source.type === 'layout');
  selectSource(store, source, isRevisit ? { kind: 'revisit' } : ARRIVAL);
}

/** A new game is the player's own. From a link or a day, one that is in progress is resumed. */
export function newGame(store: TableStore, deal?: number): void {
  if (deal !== undefined) checkDeal(deal);
  finish(store);
  store.overlay.close('dialog');
  const state = store.getState();
  const { source } = state.saving;
  const isAway = source.type !== 'own';
  if (source.type === 'deal' && source.deal === deal) {
    return selectSource(store, source, { kind: 'replace' });
  }
  if (isAway && givesUpGame(state) && (deal || !hasOwnGameWaiting(state))) giveUpAndLeave(store);
  selectSource(store, OWN, { kind: 'newGame', deal, sparesSaved: isAway });
}

export function reset(store: TableStore): Promise<void> {
  const state = store.getState();
  const { source } = state.saving;
  const { record, stage } = state.game;
  // The old game is neither saved again nor counted as given up. The player's own is then replaced
  // by a later one, or another open tab would put it back.
  const { changedAt, generation } = record;
  const rank = source.type === 'own' && { changedAt, generation };
  store.game.load({ ...newRecord('', record.start, null), ...rank }, stage);
  const erased = store.saver.reset([OWN_SLOT, ...undatedSlots(state)]);
  store.saving.clearPlayerData();
  const current = source.type === 'daily' ? { ...source, date: dailyDate(state) } : source;
  selectSource(store, current, { kind: 'replace' });
  return erased;
}

export function resetBalance(store: TableStore): void {
  const state = store.getState();
  store.saver.resetBalance(variantOf(state, state.game.record.start.options));
}

/** Shows a game that another tab has saved. */
function mirror(store: TableStore, record: GameRecord): void {
  const isAnother = record.id !== store.getState().game.record.id;
  store.feedback.setNotice(undefined);
  loadGame(store, record);
  store.saving.markMirrored(record.changedAt);
  if (isAnother) announceGame(store);
  reportNoMoves(store);
}

const PROBLEM_MESSAGES = {
  'load-failed': 'loadFailed',
  'save-failed': 'saveFailed',
  'save-damaged': 'saveDamaged',
  'save-too-new': 'saveTooNew',
} as const;

/** Brings what the saver learns into the store. */
export function createSaverListener(getStore: () => TableStore): SaverListener {
  const batch = (change: (store: TableStore) => void): void =>
    getStore().batch(() => change(getStore()));
  return {
    loaded: (saved) =>
      batch((store) => {
        store.saving.setPlayerData(saved);
        startPlay(store, saved.game);
      }),
    changed: (saved) =>
      batch((store) => {
        store.saving.setPlayerData(saved);
        if (saved.game) mirror(store, saved.game);
      }),
    stateChanged: (saveState) =>
      batch((store) => {
        if (store.getState().saving.saveState === 'load-failed')
          store.feedback.setNotice(undefined);
        if (saveState === 'load-failed') store.saving.startAnnouncingLoads();
        store.saving.setSaveState(saveState);
      }),
    problem: (problem, harmless) =>
      batch((store) => {
        if (harmless) store.emitter.queue((listener) => tellError(listener, problem));
        else reportError(store, problem, (words) => words[PROBLEM_MESSAGES[problem.code]]);
      }),
  };
}
