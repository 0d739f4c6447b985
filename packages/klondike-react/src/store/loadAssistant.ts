import type { Assistant } from './assistant';
import { reportMissingChunk, type Session } from './session';

/** Fetches the code for hints and verdicts. A failure is forgotten, so that asking again retries. */
export function loadAssistant(session: Session): Promise<Assistant> {
  session.assistant ??= session.kit.importAssistant().then(
    ({ assist }) => assist(session),
    (cause: unknown) => {
      session.assistant = undefined;
      throw cause;
    },
  );
  return session.assistant;
}

export function ask(session: Session, request: 'hint' | 'verdict' | 'rewind'): void {
  const { history } = session.record;
  loadAssistant(session)
    .then((assistant) => (history === session.record.history ? assistant[request]() : undefined))
    .catch((cause: unknown) => session.act(() => reportMissingChunk(session, cause)));
}
