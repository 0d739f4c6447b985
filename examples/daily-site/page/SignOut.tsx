import { useState, useTransition, type ReactNode } from 'react';
import type { Session, User } from '../shared/api';
import { Dialog } from './Dialog';
import { signOut } from './requests';
import type { DailyStore } from './saves';

interface SignOutProps {
  user: User;
  store: DailyStore;
  onSignedOut(session: Session): void;
}

export function SignOut({ user, store, onSignedOut }: SignOutProps): ReactNode {
  const [isUnsent, setIsUnsent] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [isBusy, start] = useTransition();

  // Only the server can end a session, since no script can remove its cookie.
  async function endSession(): Promise<void> {
    setProblem(undefined);
    const ended = await signOut();
    if (ended.ok) onSignedOut(ended.value);
    else setProblem(`${ended.error} You are still signed in.`);
  }

  // The server refuses this user's saves once the session has ended, so they go first.
  async function flushAndEndSession(): Promise<void> {
    const flushed = await store.getState().flush();
    if (flushed.ok) await endSession();
    else setIsUnsent(true);
  }

  function dismiss(): void {
    setIsUnsent(false);
    setProblem(undefined);
  }

  return (
    <>
      <div className="account">
        <bdi>{user.name}</bdi>
        <button className="link" onClick={() => isBusy || start(flushAndEndSession)}>
          {isBusy ? 'Signing out…' : 'Sign out'}
        </button>
      </div>
      {(isUnsent || problem) && (
        <Dialog
          title={isUnsent ? 'Not everything is sent' : 'Could not sign out'}
          onClose={dismiss}
        >
          {(close) => (
            <>
              {isUnsent && (
                <p>
                  Your latest moves may be on this device only. If you sign out now, they wait here
                  until you next sign in on it.
                </p>
              )}
              {problem && <p role="alert">{problem}</p>}
              <div className="buttons">
                <button className="button" onClick={close}>
                  Stay signed in
                </button>
                <button
                  className="button plain"
                  disabled={isBusy}
                  onClick={() => start(endSession)}
                >
                  {isUnsent ? 'Sign out anyway' : 'Try again'}
                </button>
              </div>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
