import { memo, type NamedExoticComponent } from 'react';
import type { Point } from '#core/layout/geometry';
import { useIsomorphicLayoutEffect } from '../../shared/useIsomorphicLayoutEffect';
import { axesOf, type Axes } from '../../shared/coordinates';
import { attach } from './projection';

/** Undoes a host's transform. The cards are measured in one go, and one reading serves them all. */
function straightening(layer: HTMLElement): (point: Point) => Point {
  let axes: Axes | undefined;
  return (point) => {
    if (!axes) queueMicrotask(() => (axes = undefined));
    axes ??= axesOf(layer.parentElement);
    return axes.straighten(point);
  };
}

interface Props {
  layer: HTMLElement;
  count: number;
}

function AttachedCardsView({ layer, count }: Props): null {
  useIsomorphicLayoutEffect(() => {
    const transformPagePoint = straightening(layer);
    // As the root, the layer keeps its cards from drifting when the host moves the table.
    const root = attach(layer, { layout: true, layoutRoot: true, transformPagePoint });
    const cards = [...layer.querySelectorAll<HTMLElement>(':scope > .kl-card')].map((card) =>
      attach(card, { layout: 'position', transformPagePoint }, root),
    );
    return () => [...cards, root].forEach((each) => each.unmount());
  }, [layer, count]);
  return null;
}

/**
 * Gives a layout animation to each card that is already in the layer. That lets all of
 * framer-motion load on demand, and no card is made anew, perhaps mid-drag, when it arrives.
 */
export const AttachedCards: NamedExoticComponent<Props> = /* @__PURE__ */ memo(AttachedCardsView);
