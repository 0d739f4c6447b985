import { buildSolitaire } from '../../solitaire/buildSolitaire';
import type { Coordinates } from '../../solitaire/definition';
import type { SolitaireGame } from '../../solitaire/game';
import { cleared } from '../../solitaire/rules/cleared';
import { drawToWaste } from '../../solitaire/rules/drawToWaste';
import { onlyMove } from '../../solitaire/rules/taps';
import { coveredBy } from '../../solitaire/rules/overlaps';
import { pairs } from '../../solitaire/rules/pairs';
import type { CardIds, NoOptions, Position } from '../../solitaire/types';
import { winnableDeal } from './winnableDeals';

export type PyramidPosition = Position<NoOptions>;

/** Every list holds card ids with the top card last. */
export interface PyramidLayout {
  /** The 28 places, from the top and left to right, with `null` for one that is cleared. */
  tableau: readonly (string | null)[];
  stock: CardIds;
  waste?: CardIds;
  discard?: CardIds;
  /** How often the waste has been turned over: 0, 1 or 2. */
  redeals?: number;
}

/** Row `r`, counted from 0, starts at the triangular number r(r + 1) / 2. */
const rowOf = (index: number): number => Math.floor((Math.sqrt(8 * index + 1) - 1) / 2);

/** The indexes of the two places that overlap one, or none in the last row. */
export function placesOver(index: number): number[] {
  const left = index + rowOf(index) + 1;
  return left < 28 ? [left, left + 1] : [];
}

/** The places of a pyramid whose rows are `step` cards apart, and which starts `left` cards in. */
const rows =
  (step: number, left = 0) =>
  (index: number): Coordinates => {
    const row = rowOf(index);
    return { x: left + 3 - row / 2 + index - (row * (row + 1)) / 2, y: row * step };
  };

/** Pyramid: free cards leave in pairs that add up to 13, with three passes through the stock. */
export const pyramid: SolitaireGame<NoOptions, PyramidLayout, NoOptions> =
  /* @__PURE__ */ buildSolitaire<NoOptions, string, PyramidLayout>({
    name: 'pyramid',
    piles: {
      stock: { role: 'stock', showsTop: true },
      waste: { role: 'waste' },
      discard: {
        role: 'foundation',
        land: /* @__PURE__ */ pairs(
          (card, other) => card.value + other.value === 13,
          (card) => card.value === 13,
        ),
      },
      pyramid: {
        role: 'single',
        count: 28,
        field: 'tableau',
        overlap: /* @__PURE__ */ coveredBy(placesOver),
      },
    },
    places: () => [
      {
        stock: { x: 2.35, y: 4.9 },
        waste: { x: 3.65, y: 4.9 },
        discard: { x: 6, y: 4.9 },
        pyramid: rows(0.6),
      },
      {
        stock: { x: 0, y: 0 },
        waste: { x: 1.15, y: 0 },
        discard: { x: 6.6, y: 0 },
        pyramid: rows(0.4, 0.3),
      },
    ],
    deal: ({ piles, faceUp }) => faceUp(piles('pyramid')),
    draw: /* @__PURE__ */ drawToWaste({ passes: 3 }),
    isWon: /* @__PURE__ */ cleared('pyramid'),
    winnableDeal,
    tap: onlyMove,
  });
