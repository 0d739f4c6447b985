import type { LoadedCourt } from '../cards/courts/loadCourt';
import { COMPACT_BELOW } from '#core/layout/fan';
import { faceDrawing, isCourt, type Box, type Face } from '../cards/faceDrawing';
import { fittedDrawing } from '../cards/fittedDrawing';
import { letteringOf, type Letters } from '../cards/letters';
import { cardHeight } from './physics';
import type { CardTheme } from './theme';

export interface SpriteLook {
  cardWidth: number;
  /** Canvas pixels to a CSS pixel. */
  density: number;
  theme: CardTheme;
  /** A trail is little but edges, and without stronger ones it is a white smear. */
  strongEdge?: boolean;
  /** Without it, a court shows its emblem. */
  court?: LoadedCourt;
  /** The host's own label for this card's rank. */
  label?: string;
  letters?: Letters;
  /** Present where the rank and suit are fitted to a band, as in large print. */
  band?: number;
}

// As `cards.css` has them, on a card of 100 by 140.
const COURT_BOX: Box = [20, 24.5, 60, 91];
const COMPACT_COURT_BOX: Box = [6, 39.2, 88, 94.8];
const COURT_FRAME = '#c9a24a';

function createCanvas(width: number, height: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return canvas;
}

function paintOwnFace(context: CanvasRenderingContext2D, face: Face, look: SpriteLook): void {
  const { band, letters = {} } = look;
  const compact = !!band || look.cardWidth < COMPACT_BELOW;
  const { glyph, label } = letteringOf(face.rank, letters, look.label);
  const drawing = band ? fittedDrawing(face, glyph, { band }) : faceDrawing(face, compact, glyph);
  const { rank, turnedRank = '', weight, pips, text } = drawing;
  context.fillStyle = context.strokeStyle = look.theme.suits[face.suit];
  context.lineCap = context.lineJoin = 'round';
  context.lineWidth = weight;
  if (label) {
    context.save();
    context.font = `600 ${text.size}px ui-rounded, system-ui, sans-serif`;
    context.textAlign = 'center';
    context.fillText(label, text.x, text.y, text.width);
    context.transform(-1, 0, 0, -1, 100, 140);
    if (turnedRank) context.fillText(label, text.x, text.y, text.width);
    context.restore();
  } else context.stroke(new Path2D(rank + turnedRank));
  context.fill(new Path2D(pips));
  if (!isCourt(face.rank)) return;

  const box = drawing.court ?? (compact ? COMPACT_COURT_BOX : COURT_BOX);
  const pixel = 100 / look.cardWidth;
  const samples = Math.min(2, 2 * look.density) / pixel;
  const picture = createCanvas(box[2] * samples, box[3] * samples);
  const { court } = look;
  if (court?.paintCourt(picture, { ...face, layers: court.layers }, compact)) {
    context.fillRect(...box);
    context.drawImage(picture, ...box);
  }
  context.strokeStyle = COURT_FRAME;
  context.lineWidth = pixel;
  context.strokeRect(...box);
}

/** A card as a bitmap: the host's image if there is one, else what `CardFace` would show. */
export function paintSprite(
  face: Face,
  look: SpriteLook,
  image: HTMLImageElement | undefined,
): HTMLCanvasElement {
  const { cardWidth, density, theme } = look;
  const sprite = createCanvas(cardWidth * density, cardHeight(cardWidth) * density);
  const context = sprite.getContext('2d');
  if (!context) return sprite;
  const pixel = 100 / cardWidth;
  const outline = new Path2D();
  outline.roundRect(0, 0, 100, 140, theme.radius * pixel);

  context.scale(sprite.width / 100, sprite.height / 140);
  context.clip(outline);
  context.fillStyle = theme.face;
  context.fillRect(0, 0, 100, 140);
  context.strokeStyle = theme.edge;
  // The clip takes the outer half.
  context.lineWidth = 2 * pixel;
  for (let coats = look.strongEdge ? 3 : 1; coats > 0; coats--) context.stroke(outline);
  if (image) context.drawImage(image, 0, 0, 100, 140);
  else paintOwnFace(context, face, look);
  return sprite;
}
