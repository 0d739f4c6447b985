import type { OverlapRule } from '../definition';
import { named } from '../meaning';
import type { CursorRules, Place } from '../plan';
import { kindOf, numberOf, pileOf } from '../piles';
import type { PileId, Position } from '../types';

const isSingle = ({ role }: Place): boolean => role === 'single';

const isTableau = (place: Place): boolean => isSingle(place) || place.role === 'column';

/** The cursor visits the free cards from the left, and stays in the tableau when a card leaves. */
function cursor(isCovered: OverlapRule['isCovered']): CursorRules {
  const stops: CursorRules['stops'] = (position, places) => {
    const singles = places.filter(isSingle);
    const free = singles
      .filter(({ pile }) => pileOf(position, pile).length > 0 && !isCovered(position, pile))
      .sort((a, b) => a.x - b.x);
    const hasColumns = places.some(({ role }) => role === 'column');
    return places.flatMap((place) => {
      if (isSingle(place)) return place === singles[0] ? free : [];
      // Without columns a foundation is only where cleared cards end up.
      return place.role === 'foundation' && !hasColumns ? [] : [place];
    });
  };

  return {
    stops,
    retreat(position, places, pile) {
      const here = places.find((place) => place.pile === pile);
      const open = stops(position, places);
      if (!here || open.includes(here)) return undefined;
      const distance = (stop: Place): number =>
        Math.hypot(stop.x - here.x, stop.y - here.y) - (isTableau(stop) ? 100 : 0);
      return open.sort((a, b) => distance(a) - distance(b))[0]?.pile;
    },
  };
}

export function coveredBy(indexesOver: (index: number) => readonly number[]): OverlapRule {
  // A search asks about each pile millions of times.
  const covers = new Map<PileId, PileId[]>();

  function isCovered(position: Position, pile: PileId): boolean {
    let over = covers.get(pile);
    if (!over) {
      over = indexesOver((numberOf(pile) || 1) - 1).map((index) => `${kindOf(pile)}-${index + 1}`);
      covers.set(pile, over);
    }
    return over.some((other) => pileOf(position, other).length > 0);
  }

  return named({ rule: 'coveredBy' }, { indexesOver, isCovered, cursor });
}
