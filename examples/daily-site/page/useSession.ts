import { useCallback, useEffect, useRef, useState } from 'react';
import type { Session } from '../shared/api';
import { loadSession } from './requests';
import { saveEvents } from './saves';

interface Known {
  /** It is missing until the server has answered, so that a user is never taken for a guest. */
  session?: Session;
  /** The user was signed out, but not from this page. */
  hasLapsed?: boolean;
  problem?: string;
}

interface SessionState extends Known {
  setSession(session: Session): void;
  refresh(): void;
}

/** Follows who is signed in, which another tab or the server can change at any time. */
export function useSession(): SessionState {
  const [known, setKnown] = useState<Known>({});
  const changes = useRef(0);

  const refresh = useCallback(() => {
    const asked = changes.current;
    void loadSession().then((loaded) => {
      // The reader has signed in or out since, so the answer is out of date.
      if (asked !== changes.current) return;
      setKnown((old) => {
        // Going offline signs nobody out.
        if (!loaded.ok) return old.session ? old : { problem: loaded.error };
        const hasLapsed = !loaded.value.user && (old.hasLapsed || Boolean(old.session?.user));
        return { session: loaded.value, hasLapsed };
      });
    });
  }, []);

  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('focus', refresh, { signal: listening.signal });
    saveEvents.addEventListener('refused', refresh, { signal: listening.signal });
    refresh();
    return () => listening.abort();
  }, [refresh]);

  function setSession(session: Session): void {
    changes.current++;
    setKnown({ session });
  }

  return { ...known, setSession, refresh };
}
