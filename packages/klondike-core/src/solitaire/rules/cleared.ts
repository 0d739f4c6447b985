import type { WinRule } from '../definition';
import { named } from '../meaning';
import { countCards, pilesOfKind } from '../piles';
import type { Position } from '../types';

export function cleared(kind: string): WinRule {
  const left = (position: Position): number => countCards(position, pilesOfKind(position, kind));
  const isWon: WinRule = (position) => left(position) === 0;
  isWon.progress = (position, dealt) => {
    const total = Math.max(left(dealt), left(position));
    return { done: total - left(position), total };
  };
  return named({ rule: 'cleared', kind }, isWon);
}
