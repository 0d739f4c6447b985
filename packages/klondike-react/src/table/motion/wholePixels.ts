import type { IProjectionNode } from 'framer-motion';

const watched: WeakSet<IProjectionNode> = /* @__PURE__ */ new WeakSet();

/**
 * On whole pixels a card stays sharp, and a browser with no GPU copies it and need not resample.
 * A `transformTemplate` could round too, but framer-motion then writes each transform twice.
 */
export function keepOnWholePixels(projection: IProjectionNode): void {
  if (watched.has(projection)) return;
  watched.add(projection);
  projection.addEventListener('projectionUpdate', () => {
    if (!projection.projectionDelta) return;
    const { x, y } = projection.projectionDelta;
    const ratio = devicePixelRatio;
    x.translate = Math.round(x.translate * ratio) / ratio;
    y.translate = Math.round(y.translate * ratio) / ratio;
  });
}
