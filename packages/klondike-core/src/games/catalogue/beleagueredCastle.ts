import { Rules, defineSolitaire, type PlainSolitaire } from './api';

const fan = Rules.fanSideways(4.3);

/** Beleaguered Castle: eight open rows that build down in any suit, with no cell to help. */
export const beleagueredCastle: PlainSolitaire = defineSolitaire({
  name: 'beleagueredCastle',
  title: 'Beleaguered Castle',
  piles: {
    foundation: { role: 'foundation', count: 4, field: 'foundations', land: Rules.upInSuit },
    tableau: {
      role: 'column',
      count: 8,
      lift: Rules.run(Rules.downInAnySuit),
      land: [Rules.downInAnySuit, Rules.roomToMove()],
    },
  },
  places: [
    { foundation: { x: 2, y: 0 }, tableau: { x: 0, y: 1 } },
    { tableau: { x: 0, y: 0, room: 4 }, foundation: (index) => ({ x: 8.3, y: index }) },
    {
      tableau: (index) => ({ x: index < 4 ? 0 : 5.6, y: index % 4, fan }),
      foundation: (index) => ({ x: 4.45, y: index }),
    },
  ],
  deal({ piles, faceUp }) {
    for (const [index, ace] of ['AS', 'AH', 'AD', 'AC'].entries()) {
      faceUp([`foundation-${index + 1}`], ({ id }) => id === ace);
    }
    for (let row = 0; row < 6; row++) faceUp(piles('tableau'));
  },
  nextSafe: Rules.homeIfUnneeded,
});
