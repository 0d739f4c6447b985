import type { Point } from '#core/layout/geometry';

/** How much a host's transform or zoom enlarges an element on screen. */
export const scaleOf = (element: HTMLElement | null): number =>
  (element?.offsetWidth && element.getBoundingClientRect().width / element.offsetWidth) || 1;

/** A point of the viewport in the felt's own pixels, measured now, since the host may move it. */
export function onFelt(felt: HTMLElement, { x, y }: Point): Point {
  const { left, top } = felt.getBoundingClientRect();
  const scale = scaleOf(felt);
  return { x: (x - left) / scale, y: (y - top) / scale };
}
