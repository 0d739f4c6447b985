import { RANKS, standardCard, SUITS } from '#core/cards/card';
import type { Stage } from './physics';
import type { CascadeLaunch } from './types';

export const defaultCardWidth = (width: number, height: number): number =>
  Math.round(Math.max(36, Math.min(width / 7, height / 6, 120)));

/** The whole deck, kings first, from four piles in the middle of the top edge. */
export const defaultLaunches = ({ width, cardWidth }: Stage): CascadeLaunch[] =>
  [...RANKS].reverse().flatMap((rank) =>
    SUITS.map((suit, pile) => ({
      card: standardCard(suit, rank, true),
      x: (width - cardWidth) / 2 + (pile - 1.5) * cardWidth * 1.2,
      y: cardWidth / 3,
    })),
  );
