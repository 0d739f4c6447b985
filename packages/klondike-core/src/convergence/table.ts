import { kindOf, pileForSuit, pileOf, runLength, topCards } from '../solitaire/piles';
import type { TableGame } from '../solitaire/tableGame';
import type { Move, PileId } from '../solitaire/types';
import { FREE_CELLS, deal, fromLayout, readOptions, type ConvergenceLayout } from './deal';
import { COLUMNS, DOWN, UP, cellIds } from './piles';
import { plans } from './plans';
import { buildsOn, checkLift, isFoundation, isWon, play, wantedBy } from './rules';
import type { ConvergenceOptions, ConvergencePosition } from './rules';
import { verifiedDeal } from './verifiedDeals';

function toLayout(position: ConvergencePosition): ConvergenceLayout {
  const ids = (pile: PileId): string[] => pileOf(position, pile).map((card) => card.id);
  return {
    tableau: COLUMNS.map(ids),
    cells: cellIds(position.options.freeCells).map((cell) => ids(cell)[0] ?? null),
    up: UP.map(ids),
    down: DOWN.map(ids),
  };
}

/** The tapped card goes up if it can; otherwise the whole run that it is part of goes down. */
function tap(position: ConvergencePosition, from: PileId, count: number): Move | undefined {
  const run = runLength(pileOf(position, from), buildsOn);
  const card = pileOf(position, from).at(-1);
  if (!card || count < 1 || count > run) return undefined;
  return [
    { from, to: pileForSuit('up', card), count },
    { from, to: pileForSuit('down', card), count: run },
  ].find((move) => play(position, move).ok);
}

function sendOrder(position: ConvergencePosition, pile: PileId, count: number): PileId[] {
  const [card] = topCards(position, pile, count);
  if (!card) return [];
  const isEmpty = (column: PileId): boolean => pileOf(position, column).length === 0;
  const inColumn = kindOf(pile) === 'tableau';
  const isWholeColumn = inColumn && pileOf(position, pile).length === count;
  return [
    pileForSuit('up', card),
    pileForSuit('down', card),
    ...COLUMNS.filter((column) => !isEmpty(column)),
    ...(isWholeColumn ? [] : COLUMNS.filter(isEmpty)),
    ...(inColumn ? cellIds(position.options.freeCells) : []),
  ];
}

function nextHome(position: ConvergencePosition): Move | undefined {
  for (const pile of [...cellIds(position.options.freeCells), ...COLUMNS]) {
    const move = tap(position, pile, 1);
    if (move) return move;
  }
}

/** No foundation move ever spoils another, so any order of them answers for all. */
function finishesItself(position: ConvergencePosition): boolean {
  const move = nextHome(position);
  const next = move && play(position, move);
  return next?.ok ? finishesItself(next.value) : isWon(position);
}

export const convergenceTable: TableGame<ConvergenceOptions> = {
  name: 'convergence',
  option: 'freeCells',
  variants: FREE_CELLS,
  readVariant: (freeCells) => readOptions({ freeCells }).freeCells,
  variantOf: (position) => position.options.freeCells,
  optionsFor: (freeCells) => readOptions({ freeCells }),
  deal: (number, freeCells) => deal(number, readOptions({ freeCells })),
  fromLayout: (layout: ConvergenceLayout, freeCells) =>
    fromLayout(layout, readOptions({ freeCells })),
  toLayout,
  play,
  isWon,
  verifiedDeal,
  plans,
  checkLift,
  aim: (card, pile) => (isFoundation(pile) ? pileForSuit(kindOf(pile), card) : pile),
  tap,
  sendOrder,
  nextHome,
  finishesItself,
  wantedBy,
};
