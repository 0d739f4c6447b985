import { useRef, type DOMAttributes } from 'react';

const DOUBLE_PRESS_MS: number = 600;
const SAME_SPOT_PX: number = 32;

interface Press {
  at: number;
  target: EventTarget;
  /** Where a pointer came down. A key has no spot. */
  spot?: { x: number; y: number };
}

function isSecondHalf(first: Press | null, { at, target, spot }: Press): boolean {
  if (!first || first.target === target || at - first.at > DOUBLE_PRESS_MS) return false;
  if (!first.spot || !spot) return first.spot === spot;
  return Math.hypot(first.spot.x - spot.x, first.spot.y - spot.y) < SAME_SPOT_PX;
}

/**
 * Handlers that ignore the second half of a double Enter, Space, click or tap when it lands on
 * another control: one that the first half put under the pointer, or gave the focus.
 */
export function useDoublePressGuard(): DOMAttributes<HTMLElement> {
  const last = useRef<Press>(null);
  const isClickIgnored = useRef(false);

  function isIgnored(press: Press): boolean {
    if (isSecondHalf(last.current, press)) return true;
    last.current = press;
    return false;
  }

  return {
    onKeyDownCapture(event) {
      const { key, repeat, timeStamp: at, target } = event;
      if (key !== 'Enter' && key !== ' ') last.current = null;
      else if (repeat || isIgnored({ at, target })) event.preventDefault();
    },
    onPointerDownCapture({ timeStamp: at, target, clientX: x, clientY: y }) {
      const control = target instanceof Element && target.closest('button, a');
      isClickIgnored.current = isIgnored({ at, target: control || target, spot: { x, y } });
    },
    onClickCapture(event) {
      // A click made by a key has a `detail` of 0.
      if (!isClickIgnored.current || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
