import { flip } from '../../cards/zones';
import type { DrawRule } from '../definition';
import { named } from '../meaning';
import { pileOf, refusal, topCards, transfer } from '../piles';
import type { Move, Position } from '../types';

export function drawToWaste({
  cards: perDraw = 1,
  passes = Infinity,
}: { cards?: number; passes?: number } = {}): DrawRule {
  function next(position: Position): Move {
    const stock = pileOf(position, 'stock').length;
    return stock
      ? { from: 'stock', to: 'waste', count: Math.min(stock, perDraw) }
      : { from: 'waste', to: 'stock', count: pileOf(position, 'waste').length };
  }

  return named<DrawRule>(
    { rule: 'drawToWaste', cards: perDraw, passes },
    {
      needs: ['stock', 'waste'],
      next,
      passes,
      isDraw: ({ from, to }) =>
        (from === 'stock' && to === 'waste') || (from === 'waste' && to === 'stock'),
      check(position, move) {
        const { from, count } = next(position);
        if (count === 0) return refusal('nothing-to-draw');
        if (move.from !== from) return refusal(from === 'stock' ? 'stock-not-empty' : 'empty-pile');
        if (from === 'waste' && passes < Infinity && (position.redeals ?? 0) + 1 >= passes) {
          return refusal('no-passes-left', [], { limit: passes });
        }
        if (move.count !== count) return refusal('bad-count', [], { limit: count });
      },
      perform(before, move) {
        const { from, to, count } = move;
        const cards = topCards(before, from, count).map((card) => flip(card, to === 'waste'));
        const position = transfer(before, move, cards.reverse());
        if (to === 'waste') return { position, events: [{ type: 'drew', from, to, cards }] };
        const { redeals } = before;
        return {
          position: redeals === undefined ? position : { ...position, redeals: redeals + 1 },
          events: [{ type: 'recycled' }],
        };
      },
    },
  );
}
