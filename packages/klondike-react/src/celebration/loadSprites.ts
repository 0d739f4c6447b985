import { standardCard } from '#core/cards/card';
import { courtOf } from '../cards/courts/loadCourt';
import { customParts, type Deck } from '../cards/deck';
import type { Face } from '../cards/faceDrawing';
import { paintSprite, type SpriteLook } from './paintSprite';

/** How long a win waits for pictures before it goes ahead without them. */
const PATIENCE_MS = 1500;
const SLICE_MS = 8;

const pause = (ms: number): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, ms));

const ifSoon = <T>(loading: Promise<T>): Promise<T | undefined> =>
  Promise.race([loading.catch(() => undefined), pause(PATIENCE_MS)]);

function loadImage(face: Face, deck: Deck | undefined): Promise<HTMLImageElement | undefined> {
  const parts = customParts(deck);
  if (!parts.face || parts.render) return Promise.resolve(undefined);
  const image = new Image();
  image.src = parts.face(standardCard(face.suit, face.rank, true));
  return ifSoon(image.decode().then(() => image));
}

/** A sprite for each face, painted ahead in short slices so that no frame has to wait for one. */
export async function loadSprites(
  faces: readonly Face[],
  deck: Deck | undefined,
  look: SpriteLook,
  signal: AbortSignal,
): Promise<HTMLCanvasElement[]> {
  const images = await Promise.all(faces.map((face) => loadImage(face, deck)));
  const loaders = faces.map((face, index) => (images[index] ? undefined : courtOf(face)));
  const courts = await Promise.all(loaders.map((load) => load && (load.loaded ?? ifSoon(load()))));

  const sprites: HTMLCanvasElement[] = [];
  let sliceStart = performance.now();
  for (const [index, face] of faces.entries()) {
    if (signal.aborted) break;
    const own = { court: courts[index], label: customParts(deck).ranks?.[face.rank] };
    sprites.push(paintSprite(face, { ...look, ...own }, images[index]));
    if (performance.now() - sliceStart > SLICE_MS) {
      await pause(0);
      sliceStart = performance.now();
    }
  }
  return sprites;
}
