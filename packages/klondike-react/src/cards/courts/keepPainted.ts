import { keepTrying } from '../../shared/keepTrying';
import { paintCourt } from './paintCourt';
import type { Picture } from './picture';

/** The engraving shows no more in a taller picture, and a very large screen would hold 24 of them. */
const MOST_HEIGHT = 1000;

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

function copyCourt(canvas: HTMLCanvasElement, picture: Picture, compact: boolean): boolean {
  const { width, height } = canvas;
  const name = `${picture.rank} ${picture.suit} ${compact}`;
  const paintings = paintingsFor(canvas);
  let painting = paintings.get(name);
  if (painting?.width !== width || painting.height !== height) {
    painting = Object.assign(document.createElement('canvas'), { width, height });
    if (!paintCourt(painting, picture, compact)) return false;
    paintings.set(name, painting);
    // A canvas comes back blank from a lost context, and so does what is painted while it is lost.
    for (const type of ['contextlost', 'contextrestored']) {
      painting.addEventListener(type, () => paintings.delete(name));
    }
  }
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.drawImage(painting, 0, 0);
  return !!context;
}

/** While a window is being resized, a picture of nearly the right size will do. */
const isNear = (wanted: number, painted: number): boolean =>
  Math.abs(wanted - painted) < wanted / 20;

/**
 * Paints the canvas at its size on screen, whenever that changes or the browser has lost the
 * picture. While it has none, the emblem shows. Returns the way to stop.
 */
export function keepPainted(
  canvas: HTMLCanvasElement,
  picture: Picture,
  compact: boolean,
  onFailure: (cause: unknown) => void,
): () => void {
  let painted = { width: 0, height: 0 };
  let stopTrying: (() => void) | undefined;

  const showEmblem = (): void => canvas.removeAttribute('data-painted');

  function paint(): void {
    stopTrying?.();
    stopTrying = keepTrying(
      async () => {
        showEmblem();
        Object.assign(canvas, painted);
        if (!copyCourt(canvas, picture, compact)) throw new Error('The browser gave no 2D context');
        canvas.toggleAttribute('data-painted', true);
      },
      onFailure,
      canvas.ownerDocument.defaultView ?? window,
    );
  }

  function restore(): void {
    // The paintings were lost with it, and may not have heard yet.
    paintingsFor(canvas).clear();
    if (painted.width) paint();
  }

  canvas.addEventListener('contextlost', showEmblem);
  canvas.addEventListener('contextrestored', restore);
  const observer = new ResizeObserver(([entry]) => {
    if (!entry) return;
    const box = entry.contentRect;
    // At least two samples a pixel keep the engraving clean, also under a scaled parent.
    const density = Math.min(Math.max(2, devicePixelRatio), MOST_HEIGHT / box.height);
    const width = Math.round(box.width * density);
    const height = Math.round(box.height * density);
    if (!width || !height || (isNear(width, painted.width) && isNear(height, painted.height)))
      return;
    painted = { width, height };
    paint();
  });
  try {
    // This box also changes when the page is zoomed or moved to another screen.
    observer.observe(canvas, { box: 'device-pixel-content-box' });
  } catch {
    // Safari does not have it.
    observer.observe(canvas);
  }
  return () => {
    observer.disconnect();
    stopTrying?.();
    canvas.removeEventListener('contextlost', showEmblem);
    canvas.removeEventListener('contextrestored', restore);
  };
}
