import { Rules, defineSolitaire, type PlainSolitaire } from './api';

/** Golf: clear the columns onto the waste, one rank up or down at a time. */
export const golf: PlainSolitaire = defineSolitaire({
  name: 'golf',
  piles: {
    stock: { role: 'stock' },
    waste: { role: 'waste', lift: Rules.noCard, land: Rules.upOrDown },
    tableau: { role: 'column', count: 7, lift: Rules.topCard },
  },
  places: [
    { stock: { x: 2.4, y: 2.4 }, waste: { x: 3.6, y: 2.4 }, tableau: { x: 0, y: 0, room: 2.3 } },
    { stock: { x: 0, y: 0 }, waste: { x: 0, y: 1.2 }, tableau: { x: 1.4, y: 0, room: 2.3 } },
  ],
  deal({ piles, faceUp }) {
    for (let row = 0; row < 5; row++) faceUp(piles('tableau'));
    faceUp(piles('waste'));
  },
  draw: Rules.drawToWaste({ passes: 1 }),
  isWon: Rules.cleared('tableau'),
  tap: Rules.onlyMove,
});
