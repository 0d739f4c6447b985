import { SUITS } from '../../cards/card';
import { FOUNDATIONS, TABLEAU } from '../../klondike/piles';
import type { KlondikePosition } from '../../klondike/rules';
import { pileOf } from '../../solitaire/piles';
import type { Move, PileId } from '../../solitaire/types';
import { cardOf, HOME } from './board';
import { codeOf, isKing } from './cardSets';

/** Spells steps out as moves, with the draws and the moves between twins that they take for granted. */
export function spell(position: KlondikePosition, steps: readonly number[]): Move[] {
  const piles = new Map<PileId, number[]>();
  const pileHolding: PileId[] = [];
  const foundationOf: PileId[] = [];
  for (const id of ['stock', 'waste', ...FOUNDATIONS, ...TABLEAU]) {
    piles.set(id, pileOf(position, id).map(codeOf));
    for (const card of pileOf(position, id)) {
      pileHolding[codeOf(card)] = id;
      foundationOf[codeOf(card)] = FOUNDATIONS[SUITS.indexOf(card.suit)] ?? id;
    }
  }
  const cardsIn = (id: PileId): number[] => piles.get(id) ?? [];
  const where = (card: number): PileId => pileHolding[card] ?? '';
  const covering = (card: number): number =>
    cardsIn(where(card)).length - 1 - cardsIn(where(card)).indexOf(card);

  const moves: Move[] = [];
  function move(from: PileId, to: PileId, count: number): void {
    const cards = cardsIn(from).splice(-count);
    cardsIn(to).push(...(from === 'stock' || to === 'stock' ? cards.reverse() : cards));
    for (const card of cards) pileHolding[card] = to;
    moves.push({ from, to, count });
  }

  function drawTo(card: number): void {
    while (cardsIn('waste').at(-1) !== card) {
      const stock = cardsIn('stock').length;
      if (stock) move('stock', 'waste', Math.min(stock, position.options.draw));
      else move('waste', 'stock', cardsIn('waste').length);
    }
  }

  /** Given the choice, covers the twin that stays longer, so that the run need not move again. */
  function pileTaking(card: number, index: number): PileId {
    if (isKing(card)) return TABLEAU.find((id) => cardsIn(id).length === 0) ?? '';
    const leaves = (parent: number): number => steps.indexOf(parent + HOME, index);
    const [parent = card] = [card + 2, (card + 2) ^ 1]
      .filter((twin) => TABLEAU.includes(where(twin)) && covering(twin) === 0)
      .sort((one, other) => leaves(other) - leaves(one));
    return where(parent);
  }

  for (const [index, step] of steps.entries()) {
    const card = cardOf(step);
    if (['stock', 'waste'].includes(where(card))) drawTo(card);
    if (step & HOME) {
      if (covering(card)) move(where(card), where(card ^ 1), covering(card));
      move(where(card), foundationOf[card] ?? '', 1);
    } else {
      move(where(card), pileTaking(card, index), covering(card) + 1);
    }
  }
  return moves;
}
