export interface Size {
  width: number;
  height: number;
}

/** A centre, in pixels from the table's top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  rotate: number;
  /** Relative to `cardWidth`. */
  scale: number;
}

export interface Layout {
  cardWidth: number;
  stock: Spot;
  discard: Spot;
  status: Point;
  /** The rematch button. */
  result: Point;
  hand(index: number, count: number): Spot;
  opponent(seat: number, index: number, count: number): Spot;
  nameplate(seat: number): Point;
  /** One of the three winning cards. */
  crown(index: number): Spot;
}

export const CARD_RATIO: number = 7 / 5;
const NAMEPLATE: number = 28;
const CAPTION: number = 24;

const fromMiddle = (index: number, count: number): number => index - (count - 1) / 2;

/** Rows of opponents, piles, status and hand; or, on a low table, the piles beside the hand. */
export function layOut({ width, height }: Size, opponents: number): Layout {
  const isLow = height < 400 && width > 1.3 * height;
  const smallScale = isLow ? 0.44 : 0.56;
  const statusHeight = isLow ? 30 : 48;
  const cardRows = isLow ? 1 : 2;
  const fixedHeight = NAMEPLATE + statusHeight + cardRows * CAPTION;
  const freeHeight = Math.max(height * (isLow ? 0.92 : 0.86) - fixedHeight, 100);
  const cardWidth = Math.floor(
    Math.min(width / (isLow ? 7.4 : 4.5), freeHeight / (cardRows + smallScale) / CARD_RATIO, 144),
  );
  const cardHeight = cardWidth * CARD_RATIO;
  const smallHeight = cardHeight * smallScale;
  const gap = (height - fixedHeight - smallHeight - cardRows * cardHeight) / (cardRows + 3);

  const opponentsY = gap + smallHeight / 2;
  const pilesY = 2 * gap + smallHeight + NAMEPLATE + cardHeight / 2;
  const statusY = pilesY + cardHeight / 2 + CAPTION + gap + statusHeight / 2;
  const handY = isLow ? pilesY : statusY + statusHeight / 2 + gap + cardHeight / 2;
  const middle = width / 2;
  const pilesX = isLow ? middle - 2.4 * cardWidth : middle;
  const handX = isLow ? middle + 1.35 * cardWidth : middle;
  const pileOffset = cardWidth * (isLow ? 0.6 : 0.7);
  const seatX = (seat: number): number =>
    middle + fromMiddle(seat, opponents) * Math.min(width / opponents, 2.6 * cardWidth);
  const upright = (x: number, y: number): Spot => ({ x, y, rotate: 0, scale: 1 });

  return {
    cardWidth,
    stock: upright(pilesX - pileOffset, pilesY),
    discard: upright(pilesX + pileOffset, pilesY),
    status: { x: middle, y: statusY },
    result: { x: pilesX, y: isLow ? pilesY - cardHeight * 0.2 : statusY + 76 },
    hand: (index, count) => upright(handX + fromMiddle(index, count) * cardWidth * 1.07, handY),
    opponent(seat, index, count) {
      const along = fromMiddle(index, count);
      return {
        x: seatX(seat) + along * cardWidth * smallScale * 0.36,
        y: opponentsY + along ** 2 * smallHeight * 0.025,
        rotate: along * 7,
        scale: smallScale,
      };
    },
    nameplate: (seat) => ({ x: seatX(seat), y: gap + smallHeight + NAMEPLATE / 2 + 3 }),
    crown(index) {
      const along = fromMiddle(index, 3);
      return {
        x: handX + along * cardWidth * 1.1,
        y: pilesY + cardHeight * (along ** 2 * 0.06 - 0.2),
        rotate: along * 8,
        scale: 1.15,
      };
    },
  };
}
