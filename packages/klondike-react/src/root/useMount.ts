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
    const table = root.current;
    const page = table?.ownerDocument ?? document;
    const frame = page.defaultView ?? window;
    const motion = frame.matchMedia?.('(prefers-reduced-motion: reduce)');
    let isInView = true;
    // jsdom has no observers.
    let hasBeenInView = !frame.IntersectionObserver;
    const readPage = (): void =>
      lifecycle.setPage({
        isVisible: page.visibilityState !== 'hidden',
        isInView,
        hasBeenInView,
        isApple: /Mac|iP/.test(navigator.platform),
        reducesMotion: !!motion?.matches,
      });
    const onVisibilityChange = (): void => {
      readPage();
      if (page.visibilityState !== 'hidden') lifecycle.resume();
    };
    const setInView = (now: boolean): void => {
      if (now === isInView && hasBeenInView) return;
      isInView = now;
      hasBeenInView ||= now;
      readPage();
    };
    // A player who cannot see the table can still play it by keys.
    const onKeyDown = (): void => setInView(true);
    const sight =
      frame.IntersectionObserver &&
      new frame.IntersectionObserver(
        (changes) => changes.forEach(({ intersectionRatio }) => setInView(intersectionRatio > 0)),
        // A neighbouring slide touches the edge, which a threshold of 0 takes for being in view.
        { threshold: [0, 0.001] },
      );
    if (table) sight?.observe(table);
    table?.addEventListener('keydown', onKeyDown, true);
    const disconnect = stage.connect();
    readPage();
    page.addEventListener('visibilitychange', onVisibilityChange);
    frame.addEventListener('pagehide', lifecycle.suspend);
    frame.addEventListener('pageshow', lifecycle.resume);
    // The player may be going on in another window, which leaves this one visible.
    frame.addEventListener('blur', lifecycle.saveTime);
    motion?.addEventListener('change', readPage);
    return () => {
      sight?.disconnect();
      table?.removeEventListener('keydown', onKeyDown, true);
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
