import type { Position } from '#core/solitaire/types';
import { loadAssistant } from './loadAssistant';
import { hasAssist, isInPlay, positionOf, type Session } from './session';
import { settingsOf } from './settings';

/** Call the result after every change: it shows the assistant each new position, once. */
export function createWatch(session: Session): () => void {
  let seen: Position | undefined;
  let keptVerdict = false;
  // A restart clears the verdict, and may leave the very same position.
  let ticket = 0;
  return () => {
    const isWatching = session.mounted && hasAssist(session) && session.phase !== 'loading';
    const position = isWatching ? positionOf(session) : undefined;
    const keepsVerdict = settingsOf(session).showVerdict;
    if (position === seen && keepsVerdict === keptVerdict && ticket === session.dealTicket) return;
    ticket = session.dealTicket;
    seen = position;
    keptVerdict = keepsVerdict;
    const isNeeded = isInPlay(session) && (session.record.started || keepsVerdict);
    if (!position || !(isNeeded || session.assistant)) return;
    loadAssistant(session)
      .then((assistant) => (seen === position ? assistant.watch(keepsVerdict) : undefined))
      // Nobody asked, so nobody is told. Asking for a hint reports the failure.
      .catch(() => undefined);
  };
}
