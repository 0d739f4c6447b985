import { dealsToTableau } from '#core/controls/carry';
import { isTableau } from '#core/layout/layout';
import { commandFor, type KeyPress } from '../keys/keymap';
import {
  answer,
  isActionId,
  isEnabled,
  isOffered,
  questionOf,
  runAction,
  wayOutOf,
} from './actions';
import { applyIntent, boardOf, interrupt, isInterruptible, putDown } from './input';
import { openGame } from './saving';
import { gameOf, isPaused, positionOf, type TableStore } from './tableStore';

const NOT_A_KEY = /^(Tab|Shift|Control|Alt|AltGraph|Meta|OS|Fn|CapsLock|NumLock)$/;

function canRepeatDraw(store: TableStore): boolean {
  const state = store.getState();
  return !dealsToTableau(gameOf(state), positionOf(state));
}

function select(store: TableStore, isRepeat: boolean): void {
  const state = store.getState();
  const { game, saving, interaction } = state;
  const wayOut = !interaction.controls.held && wayOutOf(state);
  if (saving.saveState === 'load-failed') runAction(store, 'retryLoad');
  else if (game.stage === 'finishing') runAction(store, 'finish');
  else if (game.stage !== 'won' && !wayOut) {
    // A held key goes on drawing, but does not play each card that the last one uncovers.
    const { cursor, held } = interaction.controls;
    const draws = !held && gameOf(state).table.roleOf(cursor.pile) === 'stock';
    if (!isRepeat || (draws && canRepeatDraw(store))) applyIntent(store, { type: 'select' });
  }
  // A key still held from the last move must not answer the prompt that the move brought up.
  else if (!isRepeat) runAction(store, wayOut || 'newGame');
}

/** Enter finishes the day that is offered. Any other command stays with today's deal. */
function answerOffer(store: TableStore, command: string, isRepeat: boolean): boolean {
  const { game, saving, environment } = store.getState();
  const { offer } = saving;
  if (!offer || game.record.started || !environment.props.hasPrompts) return false;
  if (command !== 'select') store.saving.setOffer(undefined);
  else if (!isRepeat) {
    openGame(store, { type: 'daily', date: offer.date, options: offer.options ?? undefined });
  }
  return command === 'select' || command === 'escape';
}

function escape(store: TableStore): boolean {
  if (putDown(store)) return true;
  if (wayOutOf(store.getState())) {
    store.overlay.close('lost');
    return true;
  }
  if (store.getState().environment.props.hasPrompts && isEnabled(store.getState(), 'keepCopy')) {
    runAction(store, 'keepCopy');
    return true;
  }
  store.emitter.guard(() => store.getState().environment.props.onExit?.());
  return false;
}

/** Jumps to a column, and tells whether the game has one of that number. */
function jump(store: TableStore, column: number): boolean {
  if (boardOf(store.getState()).places.filter(isTableau).length < column) return false;
  applyIntent(store, { type: 'jump', column });
  return true;
}

/** Acts on a key, and tells whether it was ours, so that the host should not see it. */
export function pressKey(store: TableStore, press: KeyPress): boolean {
  if (NOT_A_KEY.test(press.key)) return false;
  const state = store.getState();
  const command = commandFor(state.environment.props.bindings, press);
  const isShortcut = press.ctrlKey || press.metaKey || /^F\d/.test(press.key);
  const isBrowserKey = !command && isShortcut;
  if (isPaused(state)) return command === 'escape' && escape(store);
  if (state.overlay.current?.kind === 'dialog') {
    // A plain key belongs to the dialog's own fields.
    const closes =
      press.key === 'Escape' || (command === 'actions' && (isShortcut || press.altKey));
    if (closes) store.overlay.close('dialog');
    return closes;
  }
  if (press.repeat && (questionOf(state) || isInterruptible(state))) return true;
  if (interrupt(store)) return !isBrowserKey;
  if (questionOf(state)) {
    answer(store, command === 'select');
    return !isBrowserKey;
  }
  if (!command) return false;
  store.interaction.setKeysInUse(true);
  if (answerOffer(store, command, press.repeat)) return true;
  if (command === 'escape') return escape(store);
  if (press.repeat && command === 'draw' && !canRepeatDraw(store)) return true;
  if (command === 'select') select(store, press.repeat);
  else if (command === 'left' || command === 'right' || command === 'up' || command === 'down') {
    applyIntent(store, { type: command });
  } else if (!isActionId(command)) {
    return jump(store, Number(command.slice('pile'.length)));
  } else if (command !== 'undo' || !putDown(store)) {
    runAction(store, command);
    // Without a stock, Space still must not scroll the page away from the game.
    return command === 'draw' || isOffered(store.getState(), command);
  }
  return true;
}
