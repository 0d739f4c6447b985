import { faceOf } from '#core/cards/card';
import { place, SUIT_SHAPES } from '../shapes';
import { PICTURE_HEIGHT, PICTURE_WIDTH, type Ink, type Layer, type Picture } from './picture';

const PAPER = '#fffcf4';
const COLOURS: Record<Ink, string> = {
  gold: '#f0bd45',
  red: '#cf2733',
  blue: '#2c4f9e',
  black: '#1a1c28',
  line: '#27366e',
  // Only its opacity counts: this ink cuts holes.
  suit: '#000',
};

/** These figures have their free corner on the right. We mirror them, so that a fan shows the pip. */
const MIRRORED: string[] = ['QS', 'JH', 'JD', 'QD', 'JC', 'QC'];

/** A compact card shows the figure's upper half, trimmed by this much on each side. */
const COMPACT_TRIM = 30;

function paintLayer(context: CanvasRenderingContext2D, { ink, d, width }: Layer): void {
  const half = new Path2D(d);
  context.globalCompositeOperation = ink === 'suit' ? 'destination-out' : 'source-over';
  context.fillStyle = context.strokeStyle = COLOURS[ink];
  context.lineWidth = width ?? 1;
  for (let turn = 0; turn < 2; turn++) {
    if (width) context.stroke(half);
    else context.fill(half);
    context.transform(-1, 0, 0, -1, PICTURE_WIDTH, PICTURE_HEIGHT);
  }
}

/**
 * Covers the canvas with the figure. Its pips are left as holes, through which the suit's colour
 * shows, so a change of theme needs no repaint.
 */
export function paintCourt(
  canvas: HTMLCanvasElement,
  { suit, rank, layers }: Picture,
  compact: boolean,
): boolean {
  // This hint keeps the canvas off the GPU, where each would cost a compositing layer.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return false;

  context.fillStyle = PAPER;
  context.fillRect(0, 0, canvas.width, canvas.height);
  const trim = compact ? COMPACT_TRIM : 0;
  const scale = canvas.width / (PICTURE_WIDTH - 2 * trim);
  context.save();
  context.scale(scale, compact ? scale : canvas.height / PICTURE_HEIGHT);
  context.translate(-trim, 0);
  context.lineCap = context.lineJoin = 'round';
  context.save();
  if (MIRRORED.includes(faceOf({ suit, rank }))) context.transform(-1, 0, 0, 1, PICTURE_WIDTH, 0);
  for (const layer of layers) paintLayer(context, layer);
  context.restore();
  const pip = place(SUIT_SHAPES[suit], 185, 210, compact ? 260 : 310);
  paintLayer(context, { ink: 'suit', d: pip });
  context.restore();
  return true;
}
