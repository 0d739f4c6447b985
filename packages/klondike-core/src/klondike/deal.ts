import type { StandardCard } from '../cards/card';
import { flip } from '../cards/zones';
import { badArgument, ok, type Result } from '../result';
import { numberedDeck } from '../solitaire/numberedDeal';
import { runLength } from '../solitaire/piles';
import {
  checkFoundations,
  layoutError,
  misplaced,
  orEmpty,
  readPiles,
  type CardIds,
} from '../solitaire/readLayout';
import type { LayoutError, Pile, PileId } from '../solitaire/types';
import { FOUNDATIONS, TABLEAU } from './piles';
import { buildsOn, type KlondikeOptions, type KlondikePosition } from './rules';

/** Every list holds card ids with the top card last. */
export interface KlondikeLayout {
  /** The seven piles. */
  tableau: readonly CardIds[];
  stock: CardIds;
  waste?: CardIds;
  /** The four foundations, in the order ♠ ♥ ♦ ♣. */
  foundations?: readonly CardIds[];
  /** How many cards of each pile lie face down. By default, all but the top one. */
  faceDown?: readonly number[];
}

export type GivenKlondikeOptions = { draw?: 1 | 3 | '1' | '3' };

export function readOptions({ draw = 1 }: { draw?: unknown } = {}): KlondikeOptions {
  if (draw === 1 || draw === '1') return { draw: 1 };
  if (draw === 3 || draw === '3') return { draw: 3 };
  return badArgument('draw', draw, '1 or 3');
}

export function deal(number: number, given?: GivenKlondikeOptions): KlondikePosition {
  const deck = numberedDeck(number);
  const columns = TABLEAU.map((): StandardCard[] => []);
  const dealRow = (leftmost: number, faceUp: boolean): void => {
    for (const column of columns.slice(leftmost).reverse()) {
      column.push(...deck.splice(0, 1).map((card) => flip(card, faceUp)));
    }
  };
  for (let row = 1; row < 7; row++) dealRow(row, false);
  dealRow(0, true);
  const piles: Record<PileId, Pile> = { stock: deck.reverse(), waste: [] };
  for (const id of FOUNDATIONS) piles[id] = [];
  for (const [index, id] of TABLEAU.entries()) piles[id] = columns[index] ?? [];
  return { game: 'klondike', options: readOptions(given), piles };
}

export function fromLayout(
  layout: KlondikeLayout,
  given?: GivenKlondikeOptions,
): Result<KlondikePosition, LayoutError> {
  const options = readOptions(given);
  const { stock, waste = [], foundations, tableau, faceDown } = { ...layout };
  const read = readPiles([
    ['stock', [stock, waste], ['stock', 'waste']],
    ['foundations', orEmpty(foundations, FOUNDATIONS), FOUNDATIONS],
    ['tableau', tableau, TABLEAU],
  ]);
  if (!read.ok) return read;
  if (faceDown && faceDown.length !== 7) {
    return layoutError('bad-shape', 'faceDown must list 7 numbers');
  }
  const piles = read.value;
  const turnDown = (id: PileId, count: number): Pile =>
    (piles[id] = (piles[id] ?? []).map((card, index) => flip(card, index >= count)));
  turnDown('stock', 52);
  for (const [index, id] of TABLEAU.entries()) {
    const size = piles[id]?.length ?? 0;
    const most = Math.max(0, size - 1);
    const hidden = faceDown?.[index] ?? most;
    if (!Number.isInteger(hidden) || hidden < 0 || hidden > most) {
      return layoutError('bad-shape', `faceDown for ${id} must be 0 to ${most}, but is ${hidden}`);
    }
    const pile = turnDown(id, hidden);
    const run = runLength(pile, buildsOn);
    const stray = run < size - hidden && pile[size - run];
    if (stray) return misplaced(stray, id);
  }
  return (
    checkFoundations(piles, FOUNDATIONS, (height) => height + 1) ??
    ok({ game: 'klondike', options, piles })
  );
}
