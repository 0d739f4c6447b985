import { Cards, type StandardCard } from 'klondike-core';
import { mustDiscard, type Move, type View } from './rules';

/** Takes a discard that matches a rank in hand, and throws the rarest rank. */
export function chooseMove(view: View): Move {
  const copies = (card: StandardCard | undefined): number =>
    view.hand.filter(({ rank }) => rank === card?.rank).length;
  if (!mustDiscard(view)) return { type: copies(Cards.topOf(view.discards)) ? 'take' : 'draw' };
  // A tie throws the oldest card. Otherwise two bots could pass one card back and forth for ever.
  const rarest = view.hand.reduce((best, card) => (copies(card) < copies(best) ? card : best));
  return { type: 'discard', id: rarest.id };
}
