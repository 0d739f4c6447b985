import type { Point } from '#core/layout/geometry';

const SPAN = 100;

/**
 * Where the felt keeps three empty marks. No property says what all of a host's transforms and
 * zooms add up to, but where these marks are drawn does.
 */
export const AXIS_MARKS: readonly { left: number; top: number }[] = [
  { left: 0, top: 0 },
  { left: SPAN, top: 0 },
  { left: 0, top: SPAN },
];

export interface Axes {
  /** A point of the viewport in the felt's own pixels. */
  toFelt(point: Point): Point;
  /** The same without the felt's offset, which undoes only the host's scaling and turning. */
  straighten(point: Point): Point;
}

const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

/** Measures how the felt lies in the viewport now, since the host may move it at any time. */
export function axesOf(felt: Element | null): Axes {
  const marks = [...(felt?.querySelectorAll(':scope > .kl-axis') ?? [])];
  const [origin = { x: 0, y: 0 }, ...ends] = marks.map((mark) => mark.getBoundingClientRect());
  const [across, down] = ends.map((end) => minus(end, origin));
  const area = across && down && (across.x * down.y - across.y * down.x) / SPAN;
  // A felt that is hidden, or in jsdom, has no area.
  const straighten = ({ x, y }: Point): Point =>
    area
      ? { x: (x * down.y - y * down.x) / area, y: (y * across.x - x * across.y) / area }
      : { x, y };
  return { straighten, toFelt: (point) => straighten(minus(point, origin)) };
}
