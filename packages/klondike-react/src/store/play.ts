import { settleCursor } from '#core/controls/cursor';
import { UndoStack } from '#core/history/undoStack';
import { fail, ok, type Result } from '#core/result';
import { movesFromDeal, recordMove, recordTravel } from '#core/saves/record';
import type { GameRecord } from '#core/saves/types';
import { refusal } from '#core/solitaire/piles';
import type { Move, Position, Refusal } from '#core/solitaire/types';
import { movePhrases, refusalPhrase, stepPhrases, type Phrase } from '../messages/phrases';
import type { WinEvent } from './events';
import type { Stage } from './gameSlice';
import { hasOwnGameWaiting } from './gameSource';
import { updateGame } from './saveGame';
import { settingsOf } from './settings';
import {
  emit,
  gameOf,
  isInPlay,
  isLoaded,
  keyLabel,
  positionOf,
  type State,
  type TableStore,
} from './tableStore';

type History = GameRecord['history'];

/**
 * Who makes a move. A `safe` card follows the player's move, and is undone together with it. A
 * `shown` move is one that the player has watched in Show me, so it is not spoken again.
 */
type Mover = 'player' | 'table' | 'safe' | 'shown';

/** Puts down held cards, and clears what was only true of the last position or input. */
export function resetInteraction(store: TableStore): void {
  store.interaction.release();
  store.assistance.setHint(undefined);
  store.overlay.close('question', 'lost', 'celebration');
  if (store.getState().game.stage === 'gathering') store.game.setStage('dealing');
}

/** The stage that a game is in once its cards are dealt. */
export function stageOf(state: State, { history }: GameRecord = state.game.record): Stage {
  const game = gameOf(state);
  const position = UndoStack.position(history);
  if (game.isWon(position)) return 'won';
  return game.table.finishesItself(position) ? 'finishing' : 'playing';
}

/** Says so, and returns true, when the rules allow no move at all. It works without `assist`. */
export function reportNoMoves(store: TableStore): boolean {
  const state = store.getState();
  if (state.game.stage !== 'playing') return false;
  const [game, position] = [gameOf(state), positionOf(state)];
  const draw = game.table.draw?.(position);
  // Trying the draw first spares most positions the listing of every move.
  if ((draw && game.play(position, draw).ok) || game.legalMoves(position).length) return false;
  store.assistance.setVerdict('unwinnable');
  if (!state.overlay.current) store.overlay.open({ kind: 'lost' });
  store.feedback.notify((words) => words.noMoves);
  return true;
}

/** Moves the cursor off a place that has become empty or covered. */
export function keepCursorOnCards(store: TableStore): void {
  const state = store.getState();
  const { controls } = state.interaction;
  store.interaction.setControls(settleCursor(gameOf(state), positionOf(state), controls));
}

/** What the host and the result are told of a game that is won. */
export function winOf(record: GameRecord): WinEvent {
  const { id: gameId, deal, moveCount, timeMs, helped, hints, undos, date } = record;
  const { options, score = null } = UndoStack.position(record.history);
  const moves = movesFromDeal(record);
  return { gameId, deal, options, moveCount, timeMs, helped, moves, score, hints, undos, date };
}

function win(store: TableStore): void {
  const state = store.getState();
  const { record } = state.game;
  const { moveCount, timeMs } = record;
  store.overlay.open({ kind: 'celebration', started: false });
  emit(store, { type: 'win', ...winOf(record) });
  store.emitter.queue((listener) => listener.onWin?.(winOf(record)));
  store.feedback.say((words) => words.won(moveCount, words.time(timeMs)));
  const key = state.environment.props.actions?.newGame !== false && keyLabel(state, 'select');
  if (!key) return;
  const goesBack = hasOwnGameWaiting(state);
  store.feedback.say((words) => (goesBack ? `${key}: ${words.leaveDaily}` : words.dealAgain(key)));
}

/** Puts the game on the table as it is after a move, an undo or a redo. */
function advance(store: TableStore, next: GameRecord): void {
  const { game, assistance } = store.getState();
  const { moveCount } = game.record;
  resetInteraction(store);
  store.feedback.setNotice(undefined);
  // No move rescues a lost game; only an undo can.
  if (next.moveCount < moveCount || assistance.verdict !== 'unwinnable')
    store.assistance.setVerdict(undefined);
  store.saving.setGivenUp(undefined);
  updateGame(store, next);
  const stage = stageOf(store.getState());
  store.game.setStage(stage);
  keepCursorOnCards(store);
  if (reportNoMoves(store)) emit(store, { type: 'verdict', verdict: 'unwinnable' });
  if (stage === 'won') win(store);
  if (stage === 'finishing' && game.stage !== stage) store.feedback.say((words) => words.finishing);
}

/** Has the safe cards follow a move, in a game that has them, unless Auto is sending them anyway. */
function sendSafeCards(store: TableStore): void {
  const state = store.getState();
  if (settingsOf(state).autoHome && !state.interaction.autoplay) {
    store.interaction.setAutoplay('safe');
  }
}

/** The sentences for the move at `index` in a history. The first names the move itself. */
const describeStep = (state: State, history: History, index: number): Phrase[] =>
  stepPhrases(gameOf(state), UndoStack.position(history, index), history.steps[index]?.move);

export function refuse(store: TableStore, reason: Refusal): void {
  store.feedback.notify(refusalPhrase(reason));
  emit(store, { type: 'refusal', refusal: reason });
}

export function play(
  store: TableStore,
  given: Move,
  mover: Mover = 'player',
): Result<Position, Refusal> {
  const state = store.getState();
  const { stage, record } = state.game;
  if (!isLoaded(state) || stage === 'won') return fail(refusal('not-in-play'));
  const outcome = gameOf(state).perform(positionOf(state), given);
  if (!outcome.ok) {
    refuse(store, outcome.error);
    return outcome;
  }
  const { position, events: effects } = outcome.value;
  // A copy, so that the history holds nothing else of the host's and cannot be changed by it.
  const { from, to, count, with: partner } = given;
  const move = { from, to, count, ...(partner && { with: partner }) };
  if (!record.started) emit(store, { type: 'start', deal: record.deal, options: position.options });
  emit(store, { type: 'move', move, position, effects, automatic: mover !== 'player' });
  store.emitter.queue((listener) => listener.onMove?.({ move, position }));
  if (stage !== 'finishing' && mover !== 'shown') {
    movePhrases(gameOf(state), positionOf(state), move, outcome.value).forEach(store.feedback.say);
  }
  advance(store, recordMove(record, move, position, { automatic: mover === 'safe' }));
  if (mover === 'player') sendSafeCards(store);
  return ok(position);
}

export const canUndo = (state: State): boolean =>
  isInPlay(state) && UndoStack.canUndo(state.game.record.history);

export const canRedo = (state: State): boolean =>
  isInPlay(state) && UndoStack.canRedo(state.game.record.history);

/** Goes back to an earlier point of the game's history. */
export function goBack(store: TableStore, earlier: History, type: 'undo' | 'rewind'): void {
  const { record } = store.getState().game;
  const { steps, at } = record.history;
  const moves = steps.slice(earlier.at, at).map(({ move }) => move);
  store.interaction.setAutoplay(undefined);
  emit(store, { type, moves, position: UndoStack.position(earlier) });
  advance(store, recordTravel(record, earlier));
}

export function undo(store: TableStore): void {
  const state = store.getState();
  if (!canUndo(state)) return;
  const earlier = UndoStack.undo(state.game.record.history);
  const [made] = describeStep(state, earlier, earlier.at);
  if (made) store.feedback.say((words, name) => words.undone(made(words, name)));
  goBack(store, earlier, 'undo');
}

export function redo(store: TableStore): void {
  const state = store.getState();
  if (!canRedo(state)) return;
  const { history } = state.game.record;
  const later = UndoStack.redo(history);
  const steps = history.steps.slice(history.at, later.at);
  const moves = steps.map(({ move }) => move);
  emit(store, { type: 'redo', moves, position: UndoStack.position(later) });
  for (const [index, { move, position }] of steps.entries()) {
    store.emitter.queue((listener) => listener.onMove?.({ move, position }));
    describeStep(state, history, history.at + index).forEach(store.feedback.say);
  }
  advance(store, recordTravel(state.game.record, later));
  // With more to redo, a new move would discard it.
  if (!UndoStack.canRedo(later)) sendSafeCards(store);
}

/** Makes the next foundation move, and tells whether there was one. */
export function playHome(store: TableStore): boolean {
  const state = store.getState();
  const move = gameOf(state).table.nextHome(positionOf(state));
  return !!move && play(store, move, 'table').ok;
}

export function finish(store: TableStore): void {
  while (store.getState().game.stage === 'finishing' && playHome(store));
}
