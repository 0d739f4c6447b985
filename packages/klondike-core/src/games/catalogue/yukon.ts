import { Rules, defineSolitaire, type PlainSolitaire } from './api';

/** Yukon: Klondike without a stock, in which any face-up card moves with all that lie on it. */
export const yukon: PlainSolitaire = defineSolitaire({
  name: 'yukon',
  piles: {
    foundation: { role: 'foundation', count: 4, field: 'foundations', land: Rules.upInSuit },
    tableau: {
      role: 'column',
      count: 7,
      lift: Rules.anyFaceUp,
      land: [Rules.downInAlternatingColours, Rules.kingsOnly],
    },
  },
  // The table takes whichever arrangement gives the larger cards.
  places: [
    { foundation: { x: 3, y: 0 }, tableau: { x: 0, y: 1, room: 4 } },
    { tableau: { x: 0, y: 0, room: 4 }, foundation: (index) => ({ x: 7.4, y: index }) },
  ],
  deal({ piles, faceDown, faceUp }) {
    const columns = piles('tableau');
    for (let row = 1; row < 7; row++) faceDown(columns.slice(row));
    for (let row = 0; row < 4; row++) faceUp(columns.slice(1));
    faceUp(columns);
  },
});
