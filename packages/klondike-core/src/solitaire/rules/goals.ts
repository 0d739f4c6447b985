import type { Rank } from '../../cards/card';
import type { WinRule } from '../definition';
import { named, type Meaning } from '../meaning';
import { countCards, pileOf, pilesOfKind } from '../piles';

type Progress = NonNullable<WinRule['progress']>;

function wonWhenDone(
  meaning: Meaning,
  count: (...given: Parameters<WinRule>) => ReturnType<Progress>,
): WinRule {
  const isWon: WinRule = (position, referee) => {
    const { done, total } = count(position, referee);
    return done === total;
  };
  isWon.progress = (position, _, referee) => count(position, referee);
  return named(meaning, isWon);
}

/** A card is in order if it lies on the next higher one of its suit, or is a king on the table. */
export const inRuns = (kind: string): WinRule =>
  wonWhenDone({ rule: 'inRuns', kind }, (position) => ({
    done: pilesOfKind(position, kind).flatMap((pile) =>
      pileOf(position, pile).filter(({ faceUp, suit, value }, row, cards) => {
        const beneath = cards[row - 1];
        if (!beneath) return faceUp && value === 13;
        return beneath.faceUp && beneath.suit === suit && beneath.value === value + 1;
      }),
    ).length,
    total: countCards(position),
  }));

export const allHomeBut = (rank: Rank): WinRule =>
  wonWhenDone({ rule: 'allHomeBut', rank }, (position, { roleOf }) => {
    const others = (piles: string[]): number =>
      piles.flatMap((pile) => pileOf(position, pile)).filter((card) => card.rank !== rank).length;
    const all = Object.keys(position.piles);
    return {
      done: others(all.filter((pile) => roleOf(pile) === 'foundation')),
      total: others(all),
    };
  });
