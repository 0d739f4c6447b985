import { useEffect, useRef, type DOMAttributes, type SyntheticEvent } from 'react';

const GUARD_MS: number = 600;
const SAME_SPOT_PX: number = 32;

type Press = { key: string } | { x: number; y: number };

function isSamePress(first: Press, second: Press): boolean {
  if ('key' in first) return 'key' in second && first.key === second.key;
  return 'x' in second && Math.hypot(first.x - second.x, first.y - second.y) < SAME_SPOT_PX;
}

function swallow(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Handlers that keep the press which changed `screen` from also counting on the new screen, when it
 * is held or repeated at once. Otherwise a double press at the end of a turn would show the next hand.
 */
export function useScreenGuard(screen: unknown): DOMAttributes<HTMLElement> {
  const last = useRef<{ press: Press; screen: unknown }>(null);
  const shownAt = useRef(0);
  const isClickIgnored = useRef(false);
  useEffect(() => {
    shownAt.current = performance.now();
  }, [screen]);

  function isRepeated(press: Press, isHeld = false): boolean {
    const before = last.current;
    const isNew = isHeld || performance.now() - shownAt.current < GUARD_MS;
    if (isNew && before && before.screen !== screen && isSamePress(before.press, press))
      return true;
    last.current = { press, screen };
    return false;
  }

  return {
    onKeyDownCapture(event) {
      if (isRepeated({ key: event.key }, event.repeat)) swallow(event);
    },
    onPointerDownCapture(event) {
      isClickIgnored.current = isRepeated({ x: event.clientX, y: event.clientY });
    },
    onClickCapture(event) {
      // A click made by a key or a script has a `detail` of 0.
      if (isClickIgnored.current && event.detail > 0) swallow(event);
    },
  };
}
