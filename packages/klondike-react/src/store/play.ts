import { restingOn } from '#core/controls/types';
import { positionAt, record as recordStep, travel, type History } from '#core/history/history';
import { fail, type Result } from '#core/result';
import type { GameRecord } from '#core/saves/types';
import { refusal } from '#core/solitaire/piles';
import type { Move, Position, Refusal } from '#core/solitaire/types';
import { movePhrase, refusalPhrase, revealedPhrase } from '../messages/phrases';
import { isInPlay, keyLabel, notify, positionOf, say, type Session } from './session';
import type { Phase } from './types';

/** Ends whatever was only true of the last position or the last input. */
export function clearPassing(session: Session): void {
  session.controls = restingOn(session.controls.cursor.pile);
  session.drag = session.hint = session.question = session.celebration = undefined;
  session.gathered = session.offersWayOut = false;
}

/** The phase that the position calls for once the cards are dealt. */
export function phaseOf(session: Session): Phase {
  const { game } = session.kit;
  const position = positionOf(session);
  if (game.isWon(position)) return 'won';
  return game.finishesItself(position) ? 'finishing' : 'playing';
}

/** Changes the game in play and saves it. */
export function revise(session: Session, changes: Partial<GameRecord>): void {
  const changedAt = Math.max(Date.now(), session.record.changedAt + 1);
  session.record = { ...session.record, ...changes, changedAt };
  session.shownTimeMs = session.record.timeMs;
  session.saver.saveGame(session.record);
}

function win(session: Session): void {
  const { id: gameId, deal, moveCount, timeMs, helped, start } = session.record;
  session.saver.count(session.record, 'won');
  session.celebration = 'soon';
  session.dialog = undefined;
  session.events.push((listener) =>
    listener.onWin?.({ gameId, deal, options: start.options, moveCount, timeMs, helped }),
  );
  say(session, (words) => words.won(moveCount, words.time(timeMs)));
  const key = keyLabel(session, 'select');
  if (key) say(session, (words) => words.dealAgain(key));
}

function advance(session: Session, history: History, moves: number): void {
  const { started, moveCount } = session.record;
  const wasFinishing = session.phase === 'finishing';
  clearPassing(session);
  session.notice = undefined;
  // No move rescues a lost game; only an undo can.
  if (moves < 0 || session.verdict !== 'unwinnable') session.verdict = undefined;
  revise(session, { history, moveCount: moveCount + moves, started: true });
  if (!started) session.saver.count(session.record, 'played');
  session.phase = phaseOf(session);
  if (session.phase === 'won') win(session);
  if (session.phase === 'finishing' && !wasFinishing) say(session, (words) => words.finishing);
}

function announce(session: Session, before: Position, move: Move, after: Position): void {
  session.events.push((listener) => listener.onMove?.({ move, position: after }));
  if (session.phase === 'finishing') return;
  say(session, movePhrase(before, move, after));
  say(session, revealedPhrase(after, move.from));
}

export function play(session: Session, given: Move): Result<Position, Refusal> {
  if (session.phase === 'loading' || session.phase === 'won') return fail(refusal('not-in-play'));
  const move = { from: given.from, to: given.to, count: given.count };
  const before = positionOf(session);
  const result = session.kit.game.play(before, move);
  if (result.ok) {
    announce(session, before, move, result.value);
    advance(session, recordStep(session.record.history, { move, position: result.value }), 1);
  } else {
    notify(session, refusalPhrase(result.error));
  }
  return result;
}

export function canUndo(session: Session): boolean {
  return isInPlay(session) && session.record.history.at > 0;
}

export function canRedo(session: Session): boolean {
  const { steps, at } = session.record.history;
  return isInPlay(session) && at < steps.length;
}

/** Goes back to when `at` steps of the history had been made. */
export function goBack(session: Session, at: number): void {
  const { history } = session.record;
  session.auto = false;
  advance(session, travel(history, at), at - history.at);
}

export function undo(session: Session): void {
  const { history } = session.record;
  const step = history.steps[history.at - 1];
  if (!step || !canUndo(session)) return;
  const made = movePhrase(positionAt(history, history.at - 1), step.move, step.position);
  say(session, (words, name) => words.undone(made(words, name)));
  goBack(session, history.at - 1);
}

export function redo(session: Session): void {
  const { history } = session.record;
  const step = history.steps[history.at];
  if (!step || !canRedo(session)) return;
  announce(session, positionOf(session), step.move, step.position);
  advance(session, travel(history, history.at + 1), 1);
}

/** Makes the next foundation move, and tells whether there was one. */
export function playHome(session: Session): boolean {
  const move = session.kit.game.nextHome(positionOf(session));
  return !!move && play(session, move).ok;
}

export function finish(session: Session): void {
  while (session.phase === 'finishing' && playHome(session));
}
