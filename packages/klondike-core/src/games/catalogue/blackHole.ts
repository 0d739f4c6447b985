import { Rules, defineSolitaire, type PlainSolitaire } from './api';

const room = 1.65;

/** Black Hole: feed seventeen fans to the hole, one rank up or down at a time. */
export const blackHole: PlainSolitaire = defineSolitaire({
  name: 'blackHole',
  title: 'Black Hole',
  piles: {
    fan: { role: 'column', count: 17, field: 'tableau', lift: Rules.topCard },
    hole: { role: 'waste', lift: Rules.noCard, land: Rules.wrapping(Rules.upOrDown) },
  },
  places: [
    {
      fan: (index) => ({
        x: index < 12 ? index % 6 : index - 11.5,
        y: Math.floor(index / 6) * room,
        room,
      }),
      hole: { x: 2.5, y: 3 * room + 0.1 },
    },
    {
      fan: (index) =>
        index < 9 ? { x: index, y: 0, room } : { x: index - 8.5, y: room + 1.1, room },
      hole: { x: 4, y: room },
    },
  ],
  deal({ piles, faceUp }) {
    faceUp(piles('hole'), ({ id }) => id === 'AS');
    for (let row = 0; row < 3; row++) faceUp(piles('fan'));
  },
  isWon: Rules.cleared('fan'),
  tap: Rules.onlyMove,
});
