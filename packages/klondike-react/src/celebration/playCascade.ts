import { createRandom } from '#core/cards/random';
import { defaultCardWidth, defaultLaunches } from './defaults';
import { runFrames } from './frames';
import { loadSprites } from './loadSprites';
import { planFlights, positionAt, type Flight, type Stage } from './physics';
import { readTheme } from './theme';
import type { CascadeLaunch, CascadeProps } from './types';

/** Trails are stamped this many times a second, whatever the frame rate. */
const STAMP_RATE = 60;
/** More would cost fill rate and not show on a moving card. */
const MAX_DENSITY = 2;
/** As many as a 4K screen has, which is 33 MB. A larger canvas is stretched from that. */
const MAX_PIXELS = 3840 * 2160;
/** Some devices refuse a longer side, as a cascade over a whole long page would need. */
const MAX_SIDE = 8192;

/** Canvas pixels to a CSS pixel. */
const densityFor = (width: number, height: number): number =>
  Math.min(
    devicePixelRatio,
    MAX_DENSITY,
    Math.sqrt(MAX_PIXELS / (width * height)),
    MAX_SIDE / Math.max(width, height),
  );

/** Resolves when the last card has left or the signal aborts. `props` gives the latest ones. */
export async function playCascade(
  canvas: HTMLCanvasElement,
  props: () => CascadeProps,
  signal: AbortSignal,
): Promise<void> {
  const { clientWidth: width, clientHeight: height } = canvas;
  const context = canvas.getContext('2d');
  if (!width || !height || signal.aborted) return;
  if (!context) throw new Error('The browser gave no 2D context');

  const { deck, trails, band, letters, cardWidth = defaultCardWidth(width, height) } = props();
  let density = densityFor(width, height);
  const launchesOn = (stage: Stage): readonly CascadeLaunch[] =>
    props().launches ?? defaultLaunches(stage);
  const faces = launchesOn({ width, height, cardWidth }).map(({ card }) => card);
  const look = {
    cardWidth,
    density,
    band,
    letters,
    strongEdge: trails,
    theme: readTheme(canvas, deck, cardWidth),
  };
  const sprites = await loadSprites(faces, deck, look, signal);
  if (signal.aborted) return;

  const seed = Math.random();
  let flights: Flight[] = [];
  let stage: Stage | undefined;
  const fitToParent = (): void => {
    if (stage?.width === canvas.clientWidth && stage.height === canvas.clientHeight) return;
    stage = { width: canvas.clientWidth, height: canvas.clientHeight, cardWidth };
    density = densityFor(stage.width, stage.height);
    canvas.width = Math.floor(stage.width * density);
    canvas.height = Math.floor(stage.height * density);
    // With the same seed, each card carries on along a like path.
    flights = planFlights(launchesOn(stage), stage, createRandom(seed));
  };

  const stamp = (time: number): void =>
    flights.forEach((flight, index) => {
      const sprite = sprites[index];
      if (!sprite || time < flight.start || time > flight.end) return;
      const { x, y } = positionAt(flight, time);
      // On whole pixels a sprite is copied, not resampled.
      const [left, top] = [Math.round(x * density), Math.round(y * density)];
      const scale = density / look.density;
      context.drawImage(sprite, left, top, sprite.width * scale, sprite.height * scale);
    });

  let stamps = 0;
  let launched = 0;
  await runFrames((time) => {
    fitToParent();
    if (trails) {
      // Rounding keeps a 60 Hz screen at one stamp a frame, despite its jitter.
      while (stamps <= Math.round(time * STAMP_RATE)) stamp(stamps++ / STAMP_RATE);
    } else {
      context.clearRect(0, 0, canvas.width, canvas.height);
      stamp(time);
    }
    while (!signal.aborted && time >= (flights[launched]?.start ?? Infinity)) {
      const index = launched++;
      props().onLaunch?.(index);
    }
    return flights.some(({ end }) => time <= end);
  }, signal);
  if (signal.aborted) context.clearRect(0, 0, canvas.width, canvas.height);
}
