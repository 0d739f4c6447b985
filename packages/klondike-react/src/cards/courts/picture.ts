import type { Face } from '../faceDrawing';

/** The size of a figure's own coordinates. */
export const PICTURE_WIDTH = 1300;
export const PICTURE_HEIGHT = 2000;

export type Ink = 'gold' | 'red' | 'blue' | 'black' | 'line' | 'suit';

/** One colour of half a figure. The other half is the same, turned about the centre. */
export interface Layer {
  ink: Ink;
  /** SVG path data. */
  d: string;
  /** Stroked this wide. A layer without it is filled. */
  width?: number;
}

export interface Picture extends Face {
  layers: Layer[];
}
