// All that we use of framer-motion's undocumented projection API. Its version is pinned for this.
// Its React entry point is left alone, since Vite warns a host of each `'use client'` file in there.
import {
  HTMLProjectionNode,
  HTMLVisualElement,
  visualElementStore,
  type IProjectionNode,
  type MotionNodeOptions,
  type Transition,
  type VisualElement,
} from 'framer-motion/dom';
import type { Point } from '#core/layout/geometry';

/** Does for an element what an `m` component with these props does for its own. */
export function attach(
  element: HTMLElement,
  props: MotionNodeOptions & { transformPagePoint(point: Point): Point },
  parent?: HTMLVisualElement,
): HTMLVisualElement {
  const attached = new HTMLVisualElement(
    {
      parent,
      props,
      visualState: { latestValues: {} },
      presenceContext: null,
      reducedMotionConfig: 'never',
    },
    { allowProjection: true },
  );
  HTMLProjectionNode.create(attached, props);
  attached.mount(element);
  return attached;
}

/** framer-motion's record of an attached element's layout. */
function projectionOf(element: Element | undefined): IProjectionNode | undefined {
  const attached: VisualElement | undefined = visualElementStore.get(element);
  return attached?.projection;
}

/** When the window changes width, framer-motion ends every glide and starts none for a moment. */
export const skipsGlides = (layer: HTMLElement): boolean =>
  !!projectionOf(layer)?.root?.isUpdateBlocked();

const watched: WeakSet<IProjectionNode> = /* @__PURE__ */ new WeakSet();

/**
 * On whole pixels a card stays sharp, and a browser with no GPU copies it and need not resample.
 * A `transformTemplate` could round too, but framer-motion then writes each transform twice.
 */
function keepOnWholePixels(projection: IProjectionNode): void {
  if (watched.has(projection)) return;
  watched.add(projection);
  projection.addEventListener('projectionUpdate', () => {
    const { x, y } = { ...projection.projectionDelta };
    if (!x || !y) return;
    const ratio = devicePixelRatio;
    x.translate = Math.round(x.translate * ratio) / ratio;
    y.translate = Math.round(y.translate * ratio) / ratio;
  });
}

/** Has framer-motion note where a card is, just before the DOM changes. Tells whether it could. */
export function prepareGlide(card: Element | undefined, transition: Transition): boolean {
  const projection = projectionOf(card);
  if (!projection) return false;
  keepOnWholePixels(projection);
  projection.setOptions({ transition });
  // The root is shared with the host. Unless its own `m` elements raised this flag, the first one
  // that it mounts would wait for a measurement that never comes, and miss its first animation.
  const { root } = projection;
  const hasTreeAnimated = !!root?.hasTreeAnimated;
  projection.willUpdate();
  if (root) root.hasTreeAnimated = hasTreeAnimated;
  return true;
}

/** Starts the glides that were prepared, once the DOM has changed. */
export function startGlides(layer: HTMLElement): void {
  projectionOf(layer)?.root?.didUpdate();
}
