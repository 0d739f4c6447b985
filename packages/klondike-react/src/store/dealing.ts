import { initialControls } from '#core/controls/cursor';
import { isHelpedDeal } from '#core/saves/playerData';
import { newRecord, restartRecord } from '#core/saves/record';
import type { GameRecord } from '#core/saves/types';
import type { Grade } from '#core/solitaire/grades';
import { LAST_DEAL } from '#core/solitaire/numberedDeal';
import type { Position } from '#core/solitaire/types';
import type { Vocabulary } from '../messages/types';
import { rulesOf, slotOf, sourceInOptions } from './gameSource';
import { finish, resetInteraction, keepCursorOnCards, stageOf } from './play';
import { saveFirstDeal, saveGivenUp, updateGame } from './saveGame';
import { chosenGradeOf, nextGradeOf, nextOptionsOf, settingsOf } from './settings';
import {
  emit,
  gameOf,
  isLoaded,
  isMidGame,
  isMounted,
  phaseOf,
  type State,
  type TableStore,
} from './tableStore';

/** How long the solver has to arrive and find a deal. */
const SEARCH_MS = 2000;

export const randomDeal = (): number => 1 + Math.floor(Math.random() * LAST_DEAL);

/** Puts a game on the table as it stands. */
export function loadGame(store: TableStore, record: GameRecord): void {
  const state = store.getState();
  if (record.id !== state.game.record.id) {
    store.interaction.setControls(initialControls(gameOf(state), record.start));
  }
  resetInteraction(store);
  store.interaction.setAutoplay(undefined);
  store.assistance.setVerdict(undefined);
  store.game.load(record, stageOf(state, record));
  keepCursorOnCards(store);
}

function gameName({ game: { record }, saving }: State, words: Vocabulary): string {
  const name = words.dealName(record.deal, saving.source.type === 'daily');
  return record.grade ? `${name}, ${words.choiceName(record.grade)}` : name;
}

/** Names the game on the table, for when all the cards have changed. */
export function announceGame(store: TableStore): void {
  const state = store.getState();
  store.feedback.say((words) => gameName(state, words));
}

const newId = (): string => Date.now().toString(36) + randomDeal().toString(36);

/** Counts the game on the table as lost, if it is in progress. */
function giveUp(store: TableStore): void {
  const state = store.getState();
  if (!isMidGame(state)) return;
  const { record } = state.game;
  const { deal, moveCount, timeMs } = record;
  saveGivenUp(store);
  store.saving.setGivenUp(record);
  emit(store, { type: 'abandon', deal, moveCount, timeMs });
}

/** Gives up a link's game that the table is about to leave, so that the link starts afresh. */
export function giveUpAndLeave(store: TableStore): void {
  giveUp(store);
  loadGame(store, restartRecord(store.getState().game.record, newId()));
}

/** Which cards are dealt, and whether they were picked as proved winnable, or for their grade. */
interface Cards<Deal = number | null> {
  deal: Deal;
  winnable?: boolean;
  grade?: Grade | null;
}

/** `asked` marks a deal that the player chose, which outranks whatever another tab has saved. */
export function dealPosition(
  store: TableStore,
  start: Position,
  { deal, winnable = false, grade = null }: Cards,
  asked: boolean,
): void {
  giveUp(store);
  store.saving.setOffer(undefined);
  const before = store.getState();
  const previous = before.game.record;
  const { source } = before.saving;
  const pinned = sourceInOptions(before);
  const isPinned = pinned.type === 'deal' || pinned.type === 'layout';
  const date = source.type === 'daily' ? source.date : null;
  const record = {
    ...(previous.id && previous.deal === deal
      ? restartRecord({ ...previous, start }, newId())
      : newRecord(newId(), start, deal)),
    date,
    dealtAt: isPinned && source.type === 'own' ? slotOf(before, pinned) : null,
    winnable,
    grade,
    ...(isHelpedDeal(store.saver.data(), deal) && { helped: true }),
  };
  loadGame(store, record);
  if (asked) {
    store.feedback.setNotice(undefined);
    store.overlay.close('dialog');
  }
  // A link or a day can be dealt again at any time, so it is saved only to replace an older save.
  if (source.type === 'own' ? asked : previous.origin) updateGame(store, {});
  // Cards that replace an erased game are not saved, so that an erasure leaves only its marker.
  else if (source.type === 'own' && !(isLoaded(before) && store.saver.data().erased.length))
    saveFirstDeal(store);
  const state = store.getState();
  if (asked || state.saving.announcesLoads) {
    store.feedback.say((words) => words.dealt(gameName(state, words)));
  }
  if (isMounted(state)) store.game.setStage('gathering');
  const { options } = start;
  emit(store, { type: 'deal', deal, options, date });
  store.emitter.queue((listener) => listener.onDeal?.({ deal, options }));
}

export function dealNumbered(store: TableStore, cards: Cards<number>, asked: boolean): void {
  const state = store.getState();
  dealPosition(store, gameOf(state).deal(cards.deal, rulesOf(state)), cards, asked);
}

/** Deals a game that the solver has found winnable, or else one from the game's list of such deals. */
function dealWinnable(store: TableStore, asked: boolean, found?: number): void {
  const state = store.getState();
  const proved = found ?? gameOf(state).table.winnableDeal(randomDeal(), nextOptionsOf(state));
  dealNumbered(store, { deal: proved ?? randomDeal(), winnable: !!proved }, asked);
  if (!proved) store.feedback.notify((words) => words.notProvedWinnable);
}

/** Gathers the cards while the solver looks for a winnable deal. */
function searchForDeal(store: TableStore, deal: (found?: number) => void): void {
  resetInteraction(store);
  store.game.startSearch();
  const { generation } = store.getState().game;
  const settle = (found?: number): void => {
    clearTimeout(timeout);
    if (generation !== store.getState().game.generation) return;
    store.batch(() => deal(found));
  };
  const timeout = setTimeout(settle, SEARCH_MS);
  store.assistant.findDeal(nextOptionsOf(store.getState())).then(settle, (cause: unknown) => {
    store.batch(() => store.emitter.fault('chunk-failed', cause));
    settle();
  });
}

/** If the lists have yet to arrive, it gathers the cards, and `gradeLoader.ts` deals later. */
function dealGraded(store: TableStore, asked: boolean, grade: Grade): void {
  const state = store.getState();
  const lists = state.environment.module.grades?.load.loaded;
  const deals = lists
    ?.gradedDeals(grade, nextOptionsOf(state))
    .filter((deal) => deal !== state.game.record.deal);
  const deal = deals?.[randomDeal() % deals.length];
  if (deal) return dealNumbered(store, { deal, winnable: true, grade }, asked);
  resetInteraction(store);
  store.game.startSearch({ asked });
}

/** Ends any wait for graded deals with a winnable one of no grade, and tells the player and the host. */
export function dealUngraded(store: TableStore, cause: unknown): void {
  const { awaitsGrades } = store.getState().game;
  if (!awaitsGrades) return;
  store.emitter.fault('chunk-failed', cause);
  dealWinnable(store, awaitsGrades.asked);
  store.feedback.notify((words) => words.notGraded);
}

export function dealRandom(store: TableStore, asked: boolean): void {
  const state = store.getState();
  const grade = nextGradeOf(state);
  if (grade) return dealGraded(store, asked, grade);
  const { winnableOnly } = settingsOf(state);
  const deal = (found?: number): void => {
    if (winnableOnly) dealWinnable(store, asked, found);
    else dealNumbered(store, { deal: randomDeal() }, asked);
    if (chosenGradeOf(state) && !store.getState().feedback.notice) {
      store.feedback.notify((words) => words.noGrades);
    }
  };
  // Without a table there is no worker, and without a network perhaps no solver.
  if (winnableOnly && isMounted(state)) searchForDeal(store, deal);
  else deal();
}

/** Skips to the end of the deal, since any input is judged against the dealt position. */
export function endDeal(store: TableStore): void {
  const state = store.getState();
  if (phaseOf(state) === 'dealing') store.game.setStage(stageOf(state));
}

export function restart(store: TableStore): void {
  finish(store);
  const state = store.getState();
  const { record } = state.game;
  if (isLoaded(state)) dealPosition(store, record.start, record, true);
}
