import { saveTime } from '../store/saving';
import { clearPassing } from '../store/play';
import { useBeforePaint } from '../cards/useBeforePaint';
import type { TableContext } from './context';

/** Ties a store to the page for as long as its table is mounted. */
export function useMount({ session, root }: TableContext): void {
  useBeforePaint(() => {
    // The table may be portalled into an iframe, whose window is not the global one.
    const page = root.current?.ownerDocument ?? document;
    const frame = page.defaultView ?? window;
    const motion = frame.matchMedia?.('(prefers-reduced-motion: reduce)');
    const store = (): void => {
      session.act(() => saveTime(session));
      void session.saver.flush();
    };
    const look = (): void => {
      session.act(() => {
        session.mounted = true;
        session.isApple = /Mac|iP/.test(navigator.platform);
        session.systemReducesMotion = !!motion?.matches;
        session.pageVisible = page.visibilityState !== 'hidden';
      });
      if (!session.pageVisible) store();
    };
    look();
    page.addEventListener('visibilitychange', look);
    frame.addEventListener('pagehide', store);
    motion?.addEventListener('change', look);
    return () => {
      page.removeEventListener('visibilitychange', look);
      frame.removeEventListener('pagehide', store);
      motion?.removeEventListener('change', look);
      session.act(() => {
        saveTime(session);
        if (session.phase !== 'dealing' && session.phase !== 'loading') clearPassing(session);
        session.mounted = session.auto = false;
        session.dialog = undefined;
        if (session.verdict === 'thinking') session.verdict = session.notice = undefined;
      });
      session.saver.close();
      session.assistant?.then(
        (assistant) => assistant.dispose(),
        () => undefined,
      );
    };
  }, [session, root]);
}
