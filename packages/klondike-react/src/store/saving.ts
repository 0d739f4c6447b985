// Moves the table between the player's games, and between players.
import { causeOf } from '#core/saves/json';
import { copyKey } from '#core/saves/merge';
import { gameInSlot, withShelved } from '#core/saves/playerData';
import { newRecord } from '#core/saves/record';
import { fromSavedGame } from '#core/saves/savedGame';
import type { GameRecord, SavedGame } from '#core/saves/types';
import { formatDate } from '../messages/formats';
import { DEFAULT_STORAGE_KEY } from '../persistence/keys';
import { defaultAdapter } from '../persistence/localStorageAdapter';
import type { SaveTarget } from '../persistence/session';
import type { SaveResult } from '../persistence/types';
import {
  announceGame,
  dealNumbered,
  dealPosition,
  dealRandom,
  giveUpAndLeave,
  loadGame,
} from './dealing';
import {
  dailyDate,
  dayToOffer,
  givesUpGame,
  hasOwnGameWaiting,
  ownGameWaiting,
  readLayout,
  readRequest,
  requestKey,
  rulesOf,
  slotOf,
  sourceInOptions,
  variantOf,
} from './gameSource';
import { finish, reportNoMoves } from './play';
import { changeData, saveTime } from './saveGame';
import { OWN, type LoadIntent } from './savingSlice';
import { nextOptionsOf, unmetBy } from './settings';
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

const ARRIVAL: LoadIntent = { kind: 'resume', isArrival: true };

function targetOf({ environment: { options, props } }: State): SaveTarget {
  const { persistence: adapter = defaultAdapter, storageKey, adoptFrom, saveDelayMs = 0 } = options;
  return {
    adapter: props.isOwnerUnclear ? null : adapter,
    storageKey: storageKey ?? DEFAULT_STORAGE_KEY,
    adoptFrom: adoptFrom ?? undefined,
    saveDelayMs,
  };
}

/** Takes the game off the table without giving it up, and puts a stand-in in its place. */
function clearTable(store: TableStore): void {
  loadGame(store, newRecord('', store.getState().game.record.start, null));
}

/** Saves the game that the table is about to leave. A certain win is counted now. */
function leaveGame(store: TableStore): void {
  finish(store);
  saveTime(store);
}

/** Opens the slot that the source calls for, unless it is open already. */
function openSlot(store: TableStore): void {
  const state = store.getState();
  const { opened, slot } = state.saving;
  if (opened !== slot) {
    if (isLoaded(state)) store.saving.startAnnouncingLoads();
    clearTable(store);
    store.game.setStage('loading');
    store.saving.markOpened(slot);
  }
  if (isMounted(state) || state.environment.options.persistence === null) store.saver.open(slot);
}

/** A saved game as a record. One that the rules refuse is reported, passed over and kept. */
export function readGame(store: TableStore, saved: SavedGame): GameRecord | undefined {
  try {
    return fromSavedGame(gameOf(store.getState()), saved);
  } catch (cause) {
    const message = `Cannot open the game saved as ${saved.slot}: ${causeOf(cause)}`;
    reportError(store, { code: 'save-damaged', message, cause }, (words) => words.saveDamaged);
    changeData(store, (data) =>
      withShelved(data, (each) => copyKey(each) === copyKey(saved) || undefined),
    );
    return undefined;
  }
}

/** Carries out an intent on a source's game: at once if it is on the table, or else when it loads. */
export function selectSource(
  store: TableStore,
  source: GameSource,
  intent: LoadIntent,
  slot: string = slotOf(store.getState(), source),
): void {
  if (slot !== store.getState().saving.slot || intent.kind === 'copy') leaveGame(store);
  store.saving.select(source, slot, intent);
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
  if (intent.kind === 'replace' || intent.kind === 'copy') return intent.kind === 'copy';
  if (intent.kind === 'newGame') return intent.sparesSaved && inProgress;
  if (intent.kind === 'revisit' || isOtherDeal) return inProgress;
  if (saved.started) return true;
  const isUnfit = source.type === 'own' && Object.values(unmetBy(state, saved)).includes(true);
  return !isUnfit && variantOf(state, saved.start.options) === variantOf(state, rulesOf(state));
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
  saved: GameRecord | undefined,
  intent: LoadIntent,
): [GameSource, LoadIntent] | undefined {
  const { source, slot } = state.saving;
  if (intent.kind === 'copy') return undefined;
  const inProgress = !!saved && isMidGame(state, saved);
  // A day's slot depends on the player's settings.
  if (source.type === 'daily' && slotOf(state, source) !== slot) return [source, intent];
  // A deal that is chosen by number is played as a link, rather than over a game that is out of sight.
  if (intent.kind === 'newGame' && intent.sparesSaved && intent.deal && inProgress) {
    return [
      { type: 'deal', deal: intent.deal, options: nextOptionsOf(state) },
      { kind: 'revisit' },
    ];
  }
  // A table that the host pins returns to the game that the player went on to there.
  const wentOn = ownGameWaiting(state)?.dealtAt === slot;
  const isPinned = intent.kind === 'revisit' || (intent.kind === 'resume' && intent.isArrival);
  return isPinned && wentOn && !inProgress ? [OWN, ARRIVAL] : undefined;
}

/** The game that the open slot holds. The player may have asked for one of several. */
function savedGame(store: TableStore, intent: LoadIntent): GameRecord | undefined {
  const { games, slot } = store.getState().saving;
  const asked = intent.kind === 'copy' && games.find((each) => copyKey(each) === intent.key);
  const saved = asked || gameInSlot(games, slot);
  return saved && readGame(store, saved);
}

/** Resumes what the open slot holds, or deals a game that outranks it. */
export function startPlay(store: TableStore, onTable?: GameRecord): void {
  const intent = store.saving.takeIntent();
  const saved = onTable && intent.kind !== 'copy' ? onTable : savedGame(store, intent);
  const state = store.getState();
  const redirect = redirectOf(state, saved, intent);
  if (redirect) return selectSource(store, ...redirect);
  if (saved) loadGame(store, saved);
  if (!saved || !shouldResume(state, saved, intent)) {
    // A game that is finishing is a certain win, and is counted as one.
    if (saved?.started) finish(store);
    else if (!saved && onTable) clearTable(store);
    dealSource(store, intent, intent.kind === 'newGame' || !!saved?.id);
  } else {
    if (intent.kind === 'newGame') store.feedback.notify((words) => words.resumed);
    else if (state.saving.announcesLoads || onTable) announceGame(store);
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

function clearPlayer(store: TableStore): void {
  if (isLoaded(store.getState())) store.saving.startAnnouncingLoads();
  store.overlay.close('dialog');
  store.feedback.setNotice(undefined);
  clearTable(store);
  store.game.setStage('loading');
  store.saving.clearData();
  store.saving.markOpened(undefined);
}

/** Follows a change of `deal`, `layout` or `daily`, or of where the saves go. */
export function followOptions(store: TableStore): void {
  const { options } = store.getState().environment;
  store.saving.readDate(options.daily?.timeZone);
  const { saving } = store.getState();
  const target = targetOf(store.getState());
  const isSamePlayer = store.saver.keepsOwner(target);
  if (!isSamePlayer) {
    // Another player starts from the options, with nothing that the last one chose or played.
    leaveGame(store);
    store.saver.setOwner(target);
    clearPlayer(store);
  }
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

/** Deals anew in place of a game that is gone. It is not counted as given up. */
export function dealAfresh(store: TableStore): void {
  const state = store.getState();
  const { source } = state.saving;
  const current = source.type === 'daily' ? { ...source, date: dailyDate(state) } : source;
  const { stage } = state.game;
  store.game.load(
    newRecord('', state.game.record.start, null),
    stage === 'loading' ? stage : 'playing',
  );
  store.saving.setGivenUp(undefined);
  selectSource(store, current, stage === 'loading' ? ARRIVAL : { kind: 'replace' });
}

export function reset(store: TableStore): Promise<SaveResult> {
  const { record, stage } = store.getState().game;
  store.game.load(newRecord('', record.start, null), stage);
  const erased = store.saver.reset();
  store.saving.clearData();
  dealAfresh(store);
  return erased;
}
