import { Rules, defineSolitaire, type PlainSolitaire } from './api';

/** Scorpion: move any face-up card with all that lie on it, and build four runs in the columns. */
export const scorpion: PlainSolitaire = defineSolitaire({
  name: 'scorpion',
  piles: {
    stock: { role: 'stock' },
    tableau: {
      role: 'column',
      count: 7,
      lift: Rules.anyFaceUp,
      land: [Rules.downInSuit, Rules.kingsOnly],
    },
  },
  places: [
    { stock: { x: 0, y: 0 }, tableau: { x: 0, y: 1, room: 4.6 } },
    { stock: { x: 0, y: 0 }, tableau: { x: 1.4, y: 0, room: 4.6 } },
  ],
  deal({ piles, faceUp, faceDown }) {
    const columns = piles('tableau');
    for (let row = 0; row < 7; row++) {
      const hidden = row < 3 ? 4 : 0;
      faceDown(columns.slice(0, hidden));
      faceUp(columns.slice(hidden));
    }
  },
  draw: Rules.dealToColumns('tableau'),
  isWon: Rules.inRuns('tableau'),
});
