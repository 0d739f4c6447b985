import { flip } from '../cards/zones';
import { badArgument, ok, type Result } from '../result';
import { numberedDeck } from '../solitaire/numberedDeal';
import {
  checkFoundations,
  layoutError,
  orEmpty,
  readPiles,
  type CardIds,
} from '../solitaire/readLayout';
import type { LayoutError, Pile, PileId } from '../solitaire/types';
import { COLUMNS, DOWN, UP, cellIds } from './piles';
import type { ConvergenceOptions, ConvergencePosition } from './rules';

/** Every list holds card ids with the top card last. */
export interface ConvergenceLayout {
  /** The eight columns. */
  tableau: readonly CardIds[];
  /** The card in each free cell from the left, or `null` for an empty one. */
  cells?: readonly (string | null)[];
  /** The four foundations from the ace, in the order ♠ ♥ ♦ ♣. */
  up?: readonly CardIds[];
  /** The four foundations from the king, in the same order. */
  down?: readonly CardIds[];
}

export type GivenConvergenceOptions = { freeCells?: 4 | 5 | 6 | 7 | '4' | '5' | '6' | '7' };

export const FREE_CELLS: readonly ConvergenceOptions['freeCells'][] = [4, 5, 6, 7];

export function readOptions({ freeCells = 4 }: { freeCells?: unknown } = {}): ConvergenceOptions {
  const known = FREE_CELLS.find((count) => count === freeCells || `${count}` === freeCells);
  return { freeCells: known ?? badArgument('freeCells', freeCells, '4, 5, 6 or 7') };
}

export function deal(number: number, given?: GivenConvergenceOptions): ConvergencePosition {
  const options = readOptions(given);
  const deck = numberedDeck(number).map((card) => flip(card, true));
  const piles: Record<PileId, Pile> = {};
  for (const id of [...cellIds(options.freeCells), ...UP, ...DOWN]) piles[id] = [];
  for (const [column, id] of COLUMNS.entries()) {
    piles[id] = deck.filter((_, turn) => turn % COLUMNS.length === column);
  }
  return { game: 'convergence', options, piles };
}

export function fromLayout(
  layout: ConvergenceLayout,
  given?: GivenConvergenceOptions,
): Result<ConvergencePosition, LayoutError> {
  const options = readOptions(given);
  const { tableau, cells = [], up, down } = { ...layout };
  const ids = cellIds(options.freeCells);
  if (!Array.isArray(cells) || cells.slice(ids.length).some(Boolean)) {
    return layoutError('bad-shape', `cells must list at most ${ids.length} cards`);
  }
  const read = readPiles([
    ['cells', ids.map((_, index): unknown[] => (cells[index] ? [cells[index]] : [])), ids],
    ['up', orEmpty(up, UP), UP],
    ['down', orEmpty(down, DOWN), DOWN],
    ['tableau', tableau, COLUMNS],
  ]);
  if (!read.ok) return read;
  const piles = read.value;
  return (
    checkFoundations(piles, UP, (height) => height + 1) ??
    checkFoundations(piles, DOWN, (height) => 13 - height) ??
    ok({ game: 'convergence', options, piles })
  );
}
