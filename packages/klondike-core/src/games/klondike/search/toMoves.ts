import { SUITS } from '../../../cards/card';
import { pileOf } from '../../../solitaire/piles';
import type { Move } from '../../../solitaire/types';
import type { KlondikePosition } from '../klondike';
import { FOUNDATIONS, TABLEAU } from '../piles';
import { cardOf, HOME } from './board';
import { codeOf, isKing } from './cardSets';

// Piles go by their index in `ids` below.
const STOCK = 0;
const WASTE = 1;
const FIRST_FOUNDATION = 2;
const FIRST_COLUMN = 6;

/** Turns steps into moves, adding the draws and the moves between twins that a step leaves out. */
export function toMoves(position: KlondikePosition, steps: readonly number[]): Move[] {
  const ids = ['stock', 'waste', ...FOUNDATIONS, ...TABLEAU];
  const pileHolding = new Int8Array(64);
  const foundationOf = new Int8Array(64);
  const piles = ids.map((id, pile) => {
    const codes: number[] = [];
    for (const card of pileOf(position, id)) {
      const code = codeOf(card);
      pileHolding[code] = pile;
      foundationOf[code] = FIRST_FOUNDATION + SUITS.indexOf(card.suit);
      codes.push(code);
    }
    return codes;
  });
  const cardsIn = (pile: number): number[] => piles[pile] ?? [];
  const where = (card: number): number => pileHolding[card] ?? 0;
  const covering = (card: number): number =>
    cardsIn(where(card)).length - 1 - cardsIn(where(card)).indexOf(card);

  const moves: Move[] = [];
  function move(from: number, to: number, count: number): void {
    const source = cardsIn(from);
    const isTurned = from === STOCK || to === STOCK;
    for (let index = 0; index < count; index++) {
      const card = source[source.length - (isTurned ? index + 1 : count - index)] ?? 0;
      cardsIn(to).push(card);
      pileHolding[card] = to;
    }
    for (let index = 0; index < count; index++) source.pop();
    moves.push({ from: ids[from] ?? '', to: ids[to] ?? '', count });
  }

  function drawTo(card: number): void {
    const waste = cardsIn(WASTE);
    while (where(card) !== WASTE || waste[waste.length - 1] !== card) {
      const stock = cardsIn(STOCK).length;
      if (stock) move(STOCK, WASTE, Math.min(stock, position.options.draw));
      else move(WASTE, STOCK, waste.length);
    }
  }

  /** Given the choice, covers the twin that stays longer, so that the run need not move again. */
  function pileTaking(card: number, index: number): number {
    if (isKing(card))
      return piles.findIndex((cards, pile) => pile >= FIRST_COLUMN && !cards.length);
    const isOpen = (parent: number): boolean => where(parent) >= FIRST_COLUMN && !covering(parent);
    const leaves = (parent: number): number => steps.indexOf(parent + HOME, index);
    const one = card + 2;
    const other = one ^ 1;
    return where(!isOpen(one) || (isOpen(other) && leaves(other) > leaves(one)) ? other : one);
  }

  steps.forEach((step, index) => {
    const card = cardOf(step);
    if (where(card) <= WASTE) drawTo(card);
    if (step & HOME) {
      if (covering(card)) move(where(card), where(card ^ 1), covering(card));
      move(where(card), foundationOf[card] ?? 0, 1);
    } else {
      move(where(card), pileTaking(card, index), covering(card) + 1);
    }
  });
  return moves;
}
