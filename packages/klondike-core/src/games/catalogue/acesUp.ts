import { Rules, defineSolitaire, type PlainSolitaire } from './api';

/** Aces Up: discard each card that a higher one of its suit beats, until only the aces are left. */
export const acesUp: PlainSolitaire = defineSolitaire({
  name: 'acesUp',
  title: 'Aces Up',
  piles: {
    stock: { role: 'stock' },
    tableau: { role: 'column', count: 4, lift: Rules.topCard, land: Rules.noBuilding },
    discard: { role: 'foundation', land: Rules.outranked('tableau') },
  },
  places: [
    { stock: { x: 0, y: 0 }, discard: { x: 3, y: 0 }, tableau: { x: 0, y: 1 } },
    { stock: { x: 0, y: 0 }, tableau: { x: 1.4, y: 0 }, discard: { x: 5.8, y: 0 } },
  ],
  deal: ({ piles, faceUp }) => faceUp(piles('tableau')),
  draw: Rules.dealToColumns('tableau'),
  isWon: Rules.allHomeBut('A'),
  tap: Rules.moveHome,
});
