import { useEffect, useRef, type RefObject } from 'react';

/** Focuses an element as it appears, unless the player is at work elsewhere on the page. */
export function useFocusWhenLost<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (document.activeElement === document.body) target.current?.focus({ preventScroll: true });
  }, []);
  return target;
}
