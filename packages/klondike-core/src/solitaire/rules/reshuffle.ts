import { faceOf } from '../../cards/card';
import { flip } from '../../cards/zones';
import type { DrawRule } from '../definition';
import { named } from '../meaning';
import { LAST_DEAL, numberedDeck } from '../numberedDeal';
import { countCards, pileOf, pilesOfKind, refusal } from '../piles';
import type { Move, Pile } from '../types';

/** Saved games replay through this, so it must never change. */
export function reshuffled(gathered: Pile): Pile {
  const hash = [...gathered.map(faceOf).join('')].reduce(
    (sum, letter) => (sum * 131 + letter.charCodeAt(0)) % LAST_DEAL,
    0,
  );
  return numberedDeck(hash + 1, gathered);
}

export function reshuffle(
  kind: string,
  { cards: perPile = 3, times = 2 }: { cards?: number; times?: number } = {},
): DrawRule {
  const first = `${kind}-1`;
  // The stock holds no cards. It is the place that the player taps.
  const next = (): Move => ({ from: 'stock', to: first, count: 1 });
  return named<DrawRule>(
    { rule: 'reshuffle', kind, cards: perPile, times },
    {
      needs: ['stock', first],
      next,
      passes: times + 1,
      isDraw: ({ from, to }) => from === 'stock' && to === first,
      check(position, move) {
        if (!countCards(position, pilesOfKind(position, kind))) return refusal('nothing-to-draw');
        if ((position.redeals ?? 0) >= times) return refusal('no-redeals-left');
        if (move.count !== 1) return refusal('bad-count', [], { limit: 1 });
      },
      perform(before) {
        const ids = pilesOfKind(before, kind);
        const gathered = ids.flatMap((id) => pileOf(before, id)).map((card) => flip(card, true));
        const cards = reshuffled(gathered);
        // Too many cards for the piles make every pile larger, so that none is lost.
        const size = Math.max(perPile, Math.ceil(cards.length / ids.length));
        const dealt = ids.map((id, index) => [id, cards.slice(index * size, (index + 1) * size)]);
        const piles = { ...before.piles, ...Object.fromEntries(dealt) };
        const { redeals } = before;
        return {
          position: { ...before, piles, ...(redeals !== undefined && { redeals: redeals + 1 }) },
          events: [{ type: 'reshuffled', cards }],
        };
      },
    },
  );
}
