interface Point {
  x: number;
  y: number;
}

/** The area that the cards fly in. Lengths are in CSS pixels. */
export interface Stage {
  width: number;
  height: number;
  cardWidth: number;
}

/** One card's whole journey, from its top left corner. Times are in seconds. */
export interface Flight extends Point {
  start: number;
  /** When it has wholly left by a side. */
  end: number;
  speedX: number;
  /** Negative is upwards. */
  speedY: number;
  /** The share of its speed that it keeps at each bounce. */
  bounce: number;
  gravity: number;
  /** Its `y` when it touches the bottom edge. */
  floor: number;
}

const LAUNCHING_SECONDS = 8.4;
const LONGEST_GAP = 0.3;
/** In stage heights a second squared, so that a fall takes as long on a phone as on a monitor. */
const GRAVITY = 3.4;
/** In pixels a second. A bounce weaker than this would not show. */
const RESTING_SPEED = 10;

export const cardHeight = (cardWidth: number): number => (cardWidth * 7) / 5;

export function planFlights(from: readonly Point[], stage: Stage, random: () => number): Flight[] {
  const between = (low: number, high: number): number => low + random() * (high - low);
  const gap = Math.min(LONGEST_GAP, LAUNCHING_SECONDS / from.length);
  const floor = stage.height - cardHeight(stage.cardWidth);
  return from.map(({ x, y }, index) => {
    // Most cards head for the farther side, where there is room to bounce.
    const leftwards = random() * stage.width < x + stage.cardWidth / 2;
    const distance = Math.max(0, leftwards ? x + stage.cardWidth : stage.width - x);
    const speed = Math.max(distance / between(1.9, 3.2), stage.width / 8);
    return {
      x,
      y,
      start: index * gap,
      end: index * gap + distance / speed,
      speedX: leftwards ? -speed : speed,
      speedY: -between(0.1, 0.9) * stage.height,
      bounce: between(0.62, 0.84),
      gravity: GRAVITY * stage.height,
      floor: Math.max(floor, y),
    };
  });
}

/** Solved arc by arc rather than stepped, so the path is the same at any frame rate. */
export function positionAt(flight: Flight, time: number): Point {
  const { gravity, floor } = flight;
  let { y, speedY } = flight;
  let remaining = time - flight.start;
  const x = flight.x + flight.speedX * remaining;
  for (;;) {
    const impact = Math.sqrt(speedY ** 2 + 2 * gravity * (floor - y));
    const untilImpact = (impact - speedY) / gravity;
    if (remaining <= untilImpact) {
      return { x, y: y + speedY * remaining + (gravity * remaining ** 2) / 2 };
    }
    // Written so that NaN ends the loop too.
    if (!(impact > RESTING_SPEED)) return { x, y: floor };
    remaining -= untilImpact;
    y = floor;
    speedY = -impact * flight.bounce;
  }
}
