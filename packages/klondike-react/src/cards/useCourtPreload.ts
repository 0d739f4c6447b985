import { useEffect, type RefObject } from 'react';
import { preloadCourts } from './courts/loadCourt';

const INPUTS: string[] = ['pointerdown', 'keydown'];

/**
 * A face-down card means that a game is on, in which any court may turn up. So they are all
 * fetched from the page's first press or key. A page that only shows a few faces fetches just those.
 */
export function useCourtPreload(card: RefObject<HTMLElement | null>, hidesOurFace: boolean): void {
  useEffect(() => {
    const page = card.current?.ownerDocument;
    if (!hidesOurFace || !page) return;
    let stop: (() => void) | undefined;
    const preload = (): void => void (stop ??= preloadCourts());
    // The press that dealt this card came before it. jsdom does not know of that.
    if (navigator.userActivation?.hasBeenActive) preload();
    else for (const type of INPUTS) page.addEventListener(type, preload, true);
    return () => {
      stop?.();
      for (const type of INPUTS) page.removeEventListener(type, preload, true);
    };
  }, [card, hidesOurFace]);
}
