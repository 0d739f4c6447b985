import type { SaverListener } from '../persistence/types';
import { sayGame, takeUp } from './dealing';
import { arrive } from './saving';
import { report, type Session } from './session';

/** Brings what the saver learns into the session. */
export const saverListener = (current: () => Session): SaverListener => {
  const change = (apply: (session: Session) => void): void => current().act(() => apply(current()));
  return {
    loaded: ({ game, tallies, settings }) =>
      change((session) => {
        session.tallies = tallies;
        session.chosen = settings;
        arrive(session, game);
      }),
    changed: ({ game, tallies, settings }) =>
      change((session) => {
        session.tallies = tallies ?? session.tallies;
        session.chosen = settings ?? session.chosen;
        if (!game) return;
        const isAnother = game.id !== session.record.id;
        session.notice = undefined;
        takeUp(session, game);
        session.mirroredAt = game.changedAt;
        if (isAnother) sayGame(session);
      }),
    stateChanged: (state) =>
      change((session) => {
        if (session.saveState === 'load-failed') session.notice = undefined;
        session.speaksLoads ||= state === 'load-failed';
        session.saveState = state;
      }),
    problem: (problem) =>
      change((session) =>
        report(session, problem, (words) => {
          const { loadFailed, saveFailed, saveDamaged, saveTooNew } = words;
          return {
            'load-failed': loadFailed,
            'save-failed': saveFailed,
            'save-damaged': saveDamaged,
            'save-too-new': saveTooNew,
          }[problem.code];
        }),
      ),
  };
};
