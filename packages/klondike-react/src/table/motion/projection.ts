// All that we use of framer-motion's undocumented projection API. Its version is pinned for this.
import {
  visualElementStore,
  type IProjectionNode,
  type Transition,
  type VisualElement,
} from 'framer-motion';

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
  projection.willUpdate();
  return true;
}

/** Starts the glides that were prepared, once the DOM has changed. */
export function startGlides(layer: HTMLElement): void {
  projectionOf(layer)?.root?.didUpdate();
}
