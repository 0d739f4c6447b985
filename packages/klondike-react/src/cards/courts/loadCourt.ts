import { faceOf, standard52 } from '#core/cards/card';
import { keepTrying } from '../../shared/keepTrying';
import { onDemand, type Loader } from '../../shared/onDemand';
import type { Face } from '../faceDrawing';
import type * as Painters from './painters';
import type { Layer } from './picture';

/** A court's picture, with the code that paints it. */
export type LoadedCourt = typeof Painters & { layers: Layer[] };

const court = (fetchPicture: () => Promise<{ default: Layer[] }>): Loader<LoadedCourt> =>
  onDemand(async () => {
    const [painters, picture] = await Promise.all([import('./painters'), fetchPicture()]);
    return { ...painters, layers: picture.default };
  });

/** Each is a chunk of its own, since a deal shows only one or two of the twelve. */
const COURTS: Record<string, Loader<LoadedCourt> | undefined> = {
  JS: /* @__PURE__ */ court(() => import('./JS?court')),
  QS: /* @__PURE__ */ court(() => import('./QS?court')),
  KS: /* @__PURE__ */ court(() => import('./KS?court')),
  JH: /* @__PURE__ */ court(() => import('./JH?court')),
  QH: /* @__PURE__ */ court(() => import('./QH?court')),
  KH: /* @__PURE__ */ court(() => import('./KH?court')),
  JD: /* @__PURE__ */ court(() => import('./JD?court')),
  QD: /* @__PURE__ */ court(() => import('./QD?court')),
  KD: /* @__PURE__ */ court(() => import('./KD?court')),
  JC: /* @__PURE__ */ court(() => import('./JC?court')),
  QC: /* @__PURE__ */ court(() => import('./QC?court')),
  KC: /* @__PURE__ */ court(() => import('./KC?court')),
};

/** jsdom cannot paint, and complains if asked. */
const canPaint = (): boolean =>
  typeof Path2D !== 'undefined' && typeof ResizeObserver !== 'undefined';

/** The loader of a card's picture, if it has one and the page can paint it. */
export const courtOf = (face: Face): Loader<LoadedCourt> | undefined =>
  canPaint() ? COURTS[faceOf(face)] : undefined;

/**
 * Fetches the pictures ahead of need: of the courts among `cards`, or else of all twelve. They go
 * in a fixed order, which tells nothing of where a card lies. Returns the way to stop.
 */
export function preloadCourts(cards: readonly Face[] = standard52()): () => void {
  const wanted = cards.map(courtOf);
  const loaders = Object.values(COURTS).filter((load) => wanted.includes(load));
  async function preload(): Promise<void> {
    // A court that is already on show must not share a slow line with the others.
    await Promise.allSettled(loaders.map((load) => load?.request));
    await Promise.all(loaders.map((load) => load?.()));
  }
  // A missing picture is a fault only once its court is drawn, and the court then reports it.
  return keepTrying(preload, () => {});
}
