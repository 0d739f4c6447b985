import type { Face } from '../faceDrawing';
import { paintCourt } from './paintCourt';

type Paintings = Map<string, HTMLCanvasElement>;

/** Each court as it was last painted, since a copy is far cheaper and the stock comes round again. */
const paintingsByOwner: WeakMap<Element, Paintings> = /* @__PURE__ */ new WeakMap();

/** They belong to the card's table, or to a card that is on none, and are freed with it. */
function paintingsFor(canvas: HTMLCanvasElement): Paintings {
  const owner = canvas.closest('.kl-table, .kl-surface') ?? canvas;
  const paintings: Paintings = paintingsByOwner.get(owner) ?? new Map();
  paintingsByOwner.set(owner, paintings);
  return paintings;
}

function copyCourt(canvas: HTMLCanvasElement, face: Face, compact: boolean): boolean {
  const { width, height } = canvas;
  const name = `${face.rank} ${face.suit} ${compact}`;
  const paintings = paintingsFor(canvas);
  let painting = paintings.get(name);
  if (painting?.width !== width || painting.height !== height) {
    painting = Object.assign(document.createElement('canvas'), { width, height });
    if (!paintCourt(painting, face, compact)) return false;
    paintings.set(name, painting);
  }
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.drawImage(painting, 0, 0);
  return !!context;
}

/** While a window is being resized, a picture of nearly the right size will do. */
const isNear = (wanted: number, painted: number): boolean =>
  Math.abs(wanted - painted) < wanted / 20;

/** Paints the canvas at its size on screen, whenever that changes. Returns the way to stop. */
export function keepPainted(canvas: HTMLCanvasElement, face: Face, compact: boolean): () => void {
  let painted = { width: 0, height: 0 };
  const observer = new ResizeObserver(([entry]) => {
    if (!entry) return;
    // At least two samples a pixel keep the engraving clean, also under a scaled parent.
    const density = Math.max(2, devicePixelRatio);
    const width = Math.round(entry.contentRect.width * density);
    const height = Math.round(entry.contentRect.height * density);
    if (!width || !height || (isNear(width, painted.width) && isNear(height, painted.height)))
      return;
    painted = { width, height };
    Object.assign(canvas, painted);
    canvas.toggleAttribute('data-painted', copyCourt(canvas, face, compact));
  });
  try {
    // This box also changes when the page is zoomed or moved to another screen.
    observer.observe(canvas, { box: 'device-pixel-content-box' });
  } catch {
    // Safari does not have it.
    observer.observe(canvas);
  }
  return () => observer.disconnect();
}
