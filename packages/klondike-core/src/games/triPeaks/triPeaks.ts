import { buildSolitaire } from '../../solitaire/buildSolitaire';
import type { Coordinates } from '../../solitaire/definition';
import type { SolitaireGame } from '../../solitaire/game';
import { pileOf } from '../../solitaire/piles';
import { noCard, upOrDown, wrapping } from '../../solitaire/rules/building';
import { cleared } from '../../solitaire/rules/cleared';
import { drawToWaste } from '../../solitaire/rules/drawToWaste';
import { onlyMove } from '../../solitaire/rules/taps';
import { coveredBy } from '../../solitaire/rules/overlaps';
import { scoreStreaks } from '../../solitaire/rules/scoring';
import type { CardIds, MoveEvent, NoOptions, Position } from '../../solitaire/types';
import { winnableDeal } from './winnableDeals';

export type TriPeaksPosition = Position<NoOptions>;

/** Every list holds card ids with the top card last. */
export interface TriPeaksLayout {
  /** The 28 places, from the top and left to right, with `null` for one that is cleared. */
  tableau: readonly (string | null)[];
  stock: CardIds;
  waste?: CardIds;
  /** The score so far. */
  score?: number;
  /** How many cards were played since the last draw. */
  streak?: number;
}

const SUMMITS = ['peak-1', 'peak-2', 'peak-3'];
const SUMMIT_POINTS = [500, 1000, 5000];

/** The rows hold 3, 6, 9 and 10 places. */
function placeOf(index: number): Coordinates {
  if (index < 3) return { x: 1.5 + index * 3, y: 0 };
  if (index < 9) return { x: index - 2 + Math.floor((index - 3) / 2), y: 0.5 };
  return index < 18 ? { x: index - 8.5, y: 1 } : { x: index - 18, y: 1.5 };
}

/** The indexes of the two places that overlap one, or none in the last row. */
export function placesOver(index: number): number[] {
  if (index >= 18) return [];
  const left = index < 3 ? 3 + index * 2 : index < 9 ? 8 + placeOf(index).x : index + 9;
  return [left, left + 1];
}

function points(event: MoveEvent, position: Position): number {
  if (event.type !== 'moved') return 0;
  const taken = SUMMITS.filter((summit) => pileOf(position, summit).length === 0).length;
  const bonus = SUMMITS.includes(event.from) ? (SUMMIT_POINTS[taken - 1] ?? 0) : 0;
  return 200 * (position.streak ?? 1) - 100 + bonus;
}

/** TriPeaks: a free card goes on the waste if it is one rank higher or lower. */
export const triPeaks: SolitaireGame<NoOptions, TriPeaksLayout, NoOptions> =
  /* @__PURE__ */ buildSolitaire<NoOptions, string, TriPeaksLayout>({
    name: 'triPeaks',
    piles: {
      stock: { role: 'stock' },
      waste: { role: 'waste', lift: noCard, land: /* @__PURE__ */ wrapping(upOrDown) },
      peak: {
        role: 'single',
        count: 28,
        field: 'tableau',
        overlap: /* @__PURE__ */ coveredBy(placesOver),
      },
    },
    places: [
      // Upright, the peaks are taller, and the stock is lower down, nearer to the thumb.
      {
        stock: { x: 3.7, y: 4.6 },
        waste: { x: 5.3, y: 4.6 },
        peak: (index) => ({ x: placeOf(index).x, y: placeOf(index).y * 1.4 }),
      },
      { stock: { x: 3.8, y: 2.9 }, waste: { x: 5.2, y: 2.9 }, peak: placeOf },
    ],
    deal({ piles, faceUp, faceDown }) {
      faceDown(piles('peak'));
      faceUp(piles('waste'));
    },
    draw: /* @__PURE__ */ drawToWaste({ passes: 1 }),
    isWon: /* @__PURE__ */ cleared('peak'),
    scoring: /* @__PURE__ */ scoreStreaks({ start: 0, points }),
    winnableDeal,
    tap: onlyMove,
  });
