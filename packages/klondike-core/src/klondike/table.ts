import { SUITS } from '../cards/card';
import { kindOf, pileForSuit, pileOf, topCards } from '../solitaire/piles';
import type { Place, Plan, TableGame } from '../solitaire/tableGame';
import type { Move, PileId } from '../solitaire/types';
import { deal, fromLayout, readOptions, type KlondikeLayout } from './deal';
import { FOUNDATIONS, TABLEAU } from './piles';
import { checkLift, drawMove, isWon, play } from './rules';
import type { KlondikeOptions, KlondikePosition } from './rules';
import { verifiedDeal } from './verifiedDeals';

const plan = (draw: number): Plan => ({
  across: 7,
  columnRoom: 2.7,
  places: [
    { pile: 'stock', x: 0, y: 0, role: 'other', mark: 'turn-over' },
    { pile: 'waste', x: 1, y: 0, role: 'other', spread: draw },
    ...FOUNDATIONS.map((pile, index): Place => {
      return { pile, x: 3 + index, y: 0, role: 'home', mark: { suit: SUITS[index] } };
    }),
    ...TABLEAU.map((pile, x): Place => ({ pile, x, y: 1, role: 'column', mark: { rank: 'K' } })),
  ],
});

function toLayout(position: KlondikePosition): KlondikeLayout {
  const ids = (pile: PileId): string[] => pileOf(position, pile).map((card) => card.id);
  return {
    tableau: TABLEAU.map(ids),
    faceDown: TABLEAU.map((pile) => pileOf(position, pile).filter((card) => !card.faceUp).length),
    stock: ids('stock'),
    waste: ids('waste'),
    foundations: FOUNDATIONS.map(ids),
  };
}

function sendOrder(position: KlondikePosition, pile: PileId, count: number): PileId[] {
  const [card] = topCards(position, pile, count);
  if (!card) return [];
  const isWholeColumn = kindOf(pile) === 'tableau' && pileOf(position, pile).length === count;
  return [pileForSuit('foundation', card), ...(isWholeColumn && card.value === 13 ? [] : TABLEAU)];
}

function nextHome(position: KlondikePosition): Move | undefined {
  const height = ({ to }: Move): number => pileOf(position, to).length;
  return TABLEAU.flatMap((from) =>
    topCards(position, from, 1).map((card) => ({
      from,
      to: pileForSuit('foundation', card),
      count: 1,
    })),
  )
    .filter((move) => play(position, move).ok)
    .sort((a, b) => height(a) - height(b))[0];
}

export const klondikeTable: TableGame<KlondikeOptions> = {
  name: 'klondike',
  option: 'draw',
  variants: [1, 3],
  readVariant: (draw) => readOptions({ draw }).draw,
  variantOf: (position) => position.options.draw,
  optionsFor: (draw) => readOptions({ draw }),
  deal: (number, draw) => deal(number, readOptions({ draw })),
  fromLayout: (layout: KlondikeLayout, draw) => fromLayout(layout, readOptions({ draw })),
  toLayout,
  play,
  isWon,
  verifiedDeal,
  plans: (draw) => [plan(draw)],
  checkLift,
  aim: (card, pile) => (kindOf(pile) === 'foundation' ? pileForSuit('foundation', card) : pile),
  tap: (position, pile) => (pile === 'stock' ? drawMove(position) : undefined),
  sendOrder,
  nextHome,
  finishesItself: (position) =>
    drawMove(position).count === 0 &&
    TABLEAU.every((pile) => pileOf(position, pile)[0]?.faceUp ?? true),
  draw: drawMove,
};
