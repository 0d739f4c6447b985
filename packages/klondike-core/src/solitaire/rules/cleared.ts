import type { WinRule } from '../definition';
import { countCards, pilesOfKind } from '../piles';

export function cleared(kind: string): WinRule {
  const isWon: WinRule = (position) => countCards(position, pilesOfKind(position, kind)) === 0;
  isWon.progress = (position, { roleOf }) => {
    const ids = pilesOfKind(position, kind);
    const total = ids.every((pile) => roleOf(pile) === 'single')
      ? ids.length
      : countCards(position);
    return { done: total - countCards(position, ids), total };
  };
  return isWon;
}
