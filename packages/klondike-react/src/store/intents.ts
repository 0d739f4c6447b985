import { targetsOf } from '#core/controls/carry';
import { respond } from '#core/controls/respond';
import type { Board, Controls, Intent } from '#core/controls/types';
import { layOut, type TableLayout } from '#core/layout/layout';
import { carryingPhrase, leadName, pileName, pilePhrase, refusalPhrase } from '../messages/phrases';
import { endDeal } from './dealing';
import { play } from './play';
import { notify, positionOf, say, type Session } from './session';
import { settingsOf } from './settings';

/** For a table that has no size yet, or never will, as in a host's jsdom tests. */
export const FALLBACK_SIZE = { width: 640, height: 520 };

export const layoutOf = (session: Session): TableLayout =>
  layOut(
    session.kit.game,
    positionOf(session),
    session.size ?? FALLBACK_SIZE,
    settingsOf(session).hand,
  );

export const boardOf = (session: Session, layout: TableLayout): Board => ({
  game: session.kit.game,
  position: positionOf(session),
  places: layout.piles,
});

/** Speaks what a change of the cursor or of the hand shows to the eye. */
function narrate(session: Session, board: Board, before: Controls): void {
  const { game, position, places } = board;
  const { cursor, held } = session.controls;
  const place = places.find(({ pile }) => pile === cursor.pile);
  if (held && held !== before.held) {
    say(session, carryingPhrase(position, held));
    say(session, (words) => words.targets(targetsOf(board, held).map((id) => pileName(words, id))));
  } else if (before.held && !held) {
    say(session, (words) => words.putBack);
  } else if (cursor.pile === before.cursor.pile && cursor.count !== before.cursor.count) {
    say(session, (words, name) =>
      words.selection(leadName(position, cursor, name), cursor.count - 1),
    );
  } else if (place) {
    say(session, pilePhrase(game, position, place));
  }
}

export function applyIntent(session: Session, intent: Intent): void {
  if (session.host.paused) return;
  endDeal(session);
  if (session.phase !== 'playing') return;
  const board = boardOf(session, layoutOf(session));
  const before = session.controls;
  const { controls, move, refusal } = respond(board, before, intent);
  session.controls = controls;
  session.drag = session.question = undefined;
  session.offersWayOut = false;
  // A hint stays while the player goes to make it.
  session.notice = session.hint && session.advice;
  if (move) play(session, move);
  else if (refusal) notify(session, refusalPhrase(refusal));
  else narrate(session, board, before);
}

/** Puts any held cards back, and tells whether there were some. */
export function putDown(session: Session): boolean {
  const { held } = session.controls;
  if (held) applyIntent(session, { type: 'drop', pile: held.pile });
  return !!held;
}

/** Stops Auto or the celebration, and tells whether either was running. */
export function interrupt(session: Session): boolean {
  const { auto, celebration } = session;
  session.auto = false;
  session.celebration = undefined;
  if (auto) notify(session, (words) => words.autoStopped);
  return auto || !!celebration;
}
