import type { StandardCard } from '../../cards/card';
import { pileOf } from '../../solitaire/piles';
import type { Move } from '../../solitaire/types';
import type { KlondikePosition } from './klondike';

// The searches ask these of a position directly, so that a worker need not hold the game's rules.

/** The draw, or with an empty stock the turning over of the waste. It may not be legal. */
export function drawMove(position: KlondikePosition): Move {
  const stock = pileOf(position, 'stock').length;
  return stock
    ? { from: 'stock', to: 'waste', count: Math.min(stock, position.options.draw) }
    : { from: 'waste', to: 'stock', count: pileOf(position, 'waste').length };
}

/** How often the waste can still be turned over, or `undefined` if there is no limit. */
export const redealsLeft = ({ options, redeals = 0 }: KlondikePosition): number | undefined =>
  typeof options.passes === 'number' ? Math.max(0, options.passes - 1 - redeals) : undefined;

/** The waste and then the stock, in the order that a pass turns them. */
export const talonOf = (position: KlondikePosition): StandardCard[] => [
  ...pileOf(position, 'waste'),
  ...[...pileOf(position, 'stock')].reverse(),
];

/** The cards that drawing alone brings to the top of the waste, in this pass and in any next one. */
export function drawableCards(position: KlondikePosition): StandardCard[] {
  const cards = talonOf(position);
  const passFrom = (drawn: number): StandardCard[] =>
    cards.filter(
      (_, index) =>
        index + 1 >= drawn &&
        ((index + 1 - drawn) % position.options.draw === 0 || index === cards.length - 1),
    );
  const thisPass = passFrom(pileOf(position, 'waste').length);
  return redealsLeft(position) === 0 ? thisPass : [...thisPass, ...passFrom(0)];
}
