import { Rules, defineSolitaire, type PlainSolitaire } from './api';

const building = Rules.wrapping(Rules.downInAlternatingColours);

/** Canfield: a dealt card sets the rank that starts the foundations, and a reserve fills spaces. */
export const canfield: PlainSolitaire = defineSolitaire({
  name: 'canfield',
  piles: {
    stock: { role: 'stock' },
    waste: { role: 'waste', fan: Rules.fanTop(3) },
    reserve: { role: 'reserve' },
    foundation: { role: 'foundation', count: 4, field: 'foundations', land: Rules.upFromBase },
    tableau: { role: 'column', count: 4, lift: Rules.run(building), land: building },
  },
  places: [
    {
      stock: { x: 0, y: 0 },
      waste: { x: 1.1, y: 0 },
      foundation: { x: 1.3, y: 1.1 },
      reserve: { x: 0, y: 2.1, room: 2.7 },
      tableau: { x: 1.3, y: 2.1, room: 2.7 },
    },
    {
      stock: { x: 0, y: 0 },
      waste: { x: 1, y: 0 },
      foundation: { x: 3, y: 0 },
      reserve: { x: 1, y: 1, room: 2.7 },
      tableau: { x: 3, y: 1, room: 2.7 },
    },
  ],
  deal({ piles, faceUp, faceDown }) {
    faceUp(piles('tableau'));
    faceDown(Array(13).fill('reserve'));
    faceUp(['foundation-1']);
  },
  draw: Rules.drawToWaste({ cards: 3 }),
  collect: Rules.fillSpaces('tableau', 'reserve'),
});
