import type { StandardCard } from '../cards/card';
import type { KlondikePosition } from '../klondike/rules';
import { pileForSuit, pileOf } from '../solitaire/piles';
import type { Position } from '../solitaire/types';

export const goesHome = (position: Position, card: StandardCard): boolean =>
  pileOf(position, pileForSuit('foundation', card)).length === card.value - 1;

/** The cards that drawing alone brings to the top of the waste, in this pass and in the next. */
export function drawableCards(position: KlondikePosition): StandardCard[] {
  const waste = pileOf(position, 'waste');
  const cards = [...waste, ...[...pileOf(position, 'stock')].reverse()];
  const passFrom = (drawn: number): StandardCard[] =>
    cards.filter(
      (_, index) =>
        index + 1 >= drawn &&
        ((index + 1 - drawn) % position.options.draw === 0 || index === cards.length - 1),
    );
  return [...passFrom(waste.length), ...passFrom(0)];
}
