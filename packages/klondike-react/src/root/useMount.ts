import type { RefObject } from 'react';
import { useIsomorphicLayoutEffect } from '../shared/useIsomorphicLayoutEffect';
import type { Lifecycle } from '../store/lifecycle';
import type { Stage } from '../table/motion/stage';

/** Ties a store to the page for as long as its table is mounted. */
export function useMount(
  lifecycle: Lifecycle,
  stage: Stage,
  root: RefObject<HTMLElement | null>,
): void {
  useIsomorphicLayoutEffect(() => {
    // The table may be portalled into an iframe, whose window is not the global one.
    const page = root.current?.ownerDocument ?? document;
    const frame = page.defaultView ?? window;
    const motion = frame.matchMedia?.('(prefers-reduced-motion: reduce)');
    const readPage = (): void =>
      lifecycle.setPage({
        isVisible: page.visibilityState !== 'hidden',
        isApple: /Mac|iP/.test(navigator.platform),
        reducesMotion: !!motion?.matches,
      });
    const onVisibilityChange = (): void => {
      readPage();
      if (page.visibilityState !== 'hidden') lifecycle.resume();
    };
    const disconnect = stage.connect();
    readPage();
    page.addEventListener('visibilitychange', onVisibilityChange);
    frame.addEventListener('pagehide', lifecycle.suspend);
    frame.addEventListener('pageshow', lifecycle.resume);
    // The player may be going on in another window, which leaves this one visible.
    frame.addEventListener('blur', lifecycle.saveTime);
    motion?.addEventListener('change', readPage);
    return () => {
      page.removeEventListener('visibilitychange', onVisibilityChange);
      frame.removeEventListener('pagehide', lifecycle.suspend);
      frame.removeEventListener('pageshow', lifecycle.resume);
      frame.removeEventListener('blur', lifecycle.saveTime);
      motion?.removeEventListener('change', readPage);
      lifecycle.unmount();
      disconnect();
    };
  }, [lifecycle, stage, root]);
}
