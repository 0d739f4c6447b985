import { SUITS, isRed, type StandardCard } from '../../cards/card';
import { buildSolitaire } from '../../solitaire/buildSolitaire';
import type { GivenOptions } from '../../solitaire/definition';
import type { SolitaireGame } from '../../solitaire/game';
import { pileOf } from '../../solitaire/piles';
import { downInAlternatingColours, run, upInSuit } from '../../solitaire/rules/building';
import { oneCard, roomToMove } from '../../solitaire/rules/cells';
import { homeIfSafe } from '../../solitaire/rules/homeIfSafe';
import type { CardIds, Position } from '../../solitaire/types';
import { winnableDeal } from './winnableDeals';

export interface FreeCellOptions {
  freeCells: 1 | 2 | 3 | 4;
}

export type FreeCellPosition = Position<FreeCellOptions>;

/** Every list holds card ids with the top card last. */
export interface FreeCellLayout {
  /** The eight columns. */
  tableau: readonly CardIds[];
  /** The card in each free cell from the left, or `null` for an empty one. */
  cells?: readonly (string | null)[];
  /** The four foundations, in the order ♠ ♥ ♦ ♣. */
  foundations?: readonly CardIds[];
}

/** Aces and twos are safe, and so is a card once both that could lie on it are home. */
const isSafe = (card: StandardCard, position: Position): boolean =>
  card.value <= 2 ||
  SUITS.every(
    (suit, index) =>
      isRed({ suit }) === isRed(card) ||
      pileOf(position, `foundation-${index + 1}`).length >= card.value - 1,
  );

/** FreeCell with one to four cells. Its deal numbers are Microsoft's. */
export const freeCell: SolitaireGame<
  FreeCellOptions,
  FreeCellLayout,
  GivenOptions<FreeCellOptions>
> = /* @__PURE__ */ buildSolitaire<FreeCellOptions, string, FreeCellLayout>({
  name: 'freeCell',
  options: { freeCells: [4, 3, 2, 1] },
  piles: {
    cell: { role: 'cell', count: ({ freeCells }) => freeCells, field: 'cells', land: oneCard },
    foundation: { role: 'foundation', count: 4, field: 'foundations', land: upInSuit },
    tableau: {
      role: 'column',
      count: 8,
      lift: /* @__PURE__ */ run(downInAlternatingColours),
      land: [downInAlternatingColours, /* @__PURE__ */ roomToMove('cell')],
    },
  },
  places: [
    {
      // Each group lies close, which leaves a gap between the cells and the foundations.
      cell: (index) => ({ x: index * 0.97, y: 0 }),
      foundation: (index) => ({ x: 7 - (3 - index) * 0.97, y: 0 }),
      tableau: { x: 0, y: 1 },
    },
    {
      cell: (index) => ({ x: 0, y: index }),
      tableau: { x: 1.25, y: 0, room: 4 },
      foundation: (index) => ({ x: 9.5, y: index }),
    },
  ],
  deal({ piles, faceUp }) {
    for (let row = 0; row < 7; row++) faceUp(piles('tableau').slice(0, row < 6 ? 8 : 4));
  },
  winnableDeal,
  nextSafe: /* @__PURE__ */ homeIfSafe(isSafe),
});
