import { flip } from '../../cards/zones';
import type { CollectRule } from '../definition';
import { named } from '../meaning';
import { pileOf, pilesOfKind, topCards, transfer } from '../piles';
import type { MoveEvent } from '../types';

export const fillSpaces = (columns: string, reserve: string): CollectRule =>
  named<CollectRule>(
    { rule: 'fillSpaces', columns, reserve },
    {
      perform(start) {
        const events: MoveEvent[] = [];
        let position = start;
        for (const to of pilesOfKind(start, columns)) {
          if (pileOf(position, to).length > 0) continue;
          const from = pilesOfKind(start, reserve).find((pile) => pileOf(position, pile)[0]);
          if (!from) break;
          const cards = topCards(position, from, 1).map((card) => flip(card, true));
          position = transfer(position, { from, to, count: 1 }, cards);
          events.push({ type: 'moved', from, to, cards });
        }
        return { piles: position.piles, events };
      },
    },
  );
