import { commandFor, type KeyPress } from '../keys/keymap';
import { isActionId, isOffered, runAction } from './actions';
import { applyIntent, interrupt, putDown } from './intents';
import { say, type Session } from './session';

const NOT_A_KEY = /^(Tab|Shift|Control|Alt|AltGraph|Meta|OS|Fn|CapsLock|NumLock)$/;

function select(session: Session, isRepeat: boolean): void {
  if (session.saveState === 'load-failed') runAction(session, 'retryLoad');
  else if (session.phase === 'finishing') runAction(session, 'finish');
  else if (session.phase !== 'won') applyIntent(session, { type: 'select' });
  // A key still held from the last move must not deal the result away.
  else if (!isRepeat) runAction(session, 'newGame');
}

export function answer(session: Session, isYes: boolean): void {
  if (session.question && isYes) return runAction(session, session.question);
  session.question = undefined;
  say(session, (words) => words.keepPlaying);
}

function escape(session: Session): boolean {
  if (putDown(session)) return true;
  session.host.onExit?.();
  return false;
}

/** Acts on a key, and tells whether it was ours, so that the host should not see it. */
export function pressKey(session: Session, press: KeyPress & { repeat: boolean }): boolean {
  if (NOT_A_KEY.test(press.key)) return false;
  const command = commandFor(session.bindings, press);
  const isShortcut = press.ctrlKey || press.metaKey || /^F\d/.test(press.key);
  const isBrowserKey = !command && isShortcut;
  if (session.host.paused) return command === 'escape' && escape(session);
  if (session.dialog) {
    // A plain key belongs to the dialog's own fields.
    const closes =
      press.key === 'Escape' || (command === 'actions' && (isShortcut || press.altKey));
    if (closes) session.dialog = undefined;
    return closes;
  }
  if (press.repeat && (session.question || session.auto || session.celebration)) return true;
  if (interrupt(session)) return !isBrowserKey;
  if (session.question) {
    answer(session, command === 'select');
    return !isBrowserKey;
  }
  if (!command) return false;
  session.keysInUse = true;
  if (command === 'escape') return escape(session);
  if (command === 'select') select(session, press.repeat);
  else if (command === 'left' || command === 'right' || command === 'up' || command === 'down') {
    applyIntent(session, { type: command });
  } else if (!isActionId(command)) {
    applyIntent(session, { type: 'jump', column: Number(command.at(-1)) });
  } else if (command !== 'undo' || !putDown(session)) {
    runAction(session, command);
    // Without a stock, Space still must not scroll the page away from the game.
    return command === 'draw' || isOffered(session, command);
  }
  return true;
}
