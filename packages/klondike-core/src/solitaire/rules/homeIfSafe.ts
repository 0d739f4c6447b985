import type { StandardCard } from '../../cards/card';
import type { HomeRule } from '../definition';
import { topCards } from '../piles';
import type { Position } from '../types';

export const homeIfSafe =
  <Options = unknown>(
    isSafe: (card: StandardCard, position: Position<Options>) => boolean,
  ): HomeRule<Options> =>
  (position, referee) =>
    referee
      .movesHome(position)
      .find(({ from }) => topCards(position, from, 1).every((card) => isSafe(card, position)));
