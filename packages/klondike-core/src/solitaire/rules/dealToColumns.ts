import { flip } from '../../cards/zones';
import type { DrawRule } from '../definition';
import { named } from '../meaning';
import { countEmpty, kindOf, pileOf, pilesOfKind, refusal, topCards, transfer } from '../piles';
import type { Move, Position } from '../types';

export function dealToColumns(
  kind: string,
  { noSpaces = false }: { noSpaces?: boolean } = {},
): DrawRule {
  const first = `${kind}-1`;
  const next = (position: Position): Move => ({
    from: 'stock',
    to: first,
    count: Math.min(pileOf(position, 'stock').length, pilesOfKind(position, kind).length),
  });
  return named<DrawRule>(
    { rule: 'dealToColumns', kind, noSpaces },
    {
      needs: ['stock', first],
      next,
      isDraw: ({ from, to }) => from === 'stock' && kindOf(to) === kind,
      check(position, move) {
        const { count } = next(position);
        if (count === 0) return refusal('nothing-to-draw');
        if (move.to !== first) return refusal('face-down');
        if (noSpaces && countEmpty(position, kind)) return refusal('empty-column');
        if (move.count !== count) return refusal('bad-count', [], { limit: count });
      },
      perform(before, { from, count }) {
        const columns = pilesOfKind(before, kind);
        const cards = topCards(before, from, count).map((card) => flip(card, true));
        const position = cards
          .reverse()
          .reduce(
            (dealt, card, index) =>
              transfer(dealt, { from, to: columns[index] ?? first, count: 1 }, [card]),
            before,
          );
        return { position, events: [{ type: 'dealt', from, cards }] };
      },
    },
  );
}
