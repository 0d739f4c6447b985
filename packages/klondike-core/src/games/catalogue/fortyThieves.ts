import { Rules, defineSolitaire, type PlainSolitaire } from './api';

/** Forty Thieves: two decks, ten columns that build in suit, and one pass through the stock. */
export const fortyThieves: PlainSolitaire = defineSolitaire({
  name: 'fortyThieves',
  title: 'Forty Thieves',
  deck: Rules.decks(2),
  piles: {
    stock: { role: 'stock' },
    waste: { role: 'waste' },
    foundation: { role: 'foundation', count: 8, field: 'foundations', land: Rules.upInSuit },
    tableau: {
      role: 'column',
      count: 10,
      lift: Rules.run(Rules.downInSuit),
      land: [Rules.downInSuit, Rules.roomToMove()],
    },
  },
  places: {
    stock: { x: 0, y: 0 },
    waste: { x: 0.97, y: 0 },
    foundation: (index) => ({ x: 9 - (7 - index) * 0.97, y: 0 }),
    tableau: { x: 0, y: 1, room: 2.8 },
  },
  deal({ piles, faceUp }) {
    for (let row = 0; row < 4; row++) faceUp(piles('tableau'));
  },
  draw: Rules.drawToWaste({ passes: 1 }),
});
