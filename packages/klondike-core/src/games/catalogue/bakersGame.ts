import { Rules, defineSolitaire, type PlainSolitaire } from './api';

/** Baker's Game: FreeCell, deal for deal, with columns that build in suit. */
export const bakersGame: PlainSolitaire = defineSolitaire({
  name: 'bakersGame',
  title: "Baker's Game",
  piles: {
    cell: { role: 'cell', count: 4, field: 'cells', land: Rules.oneCard },
    foundation: { role: 'foundation', count: 4, field: 'foundations', land: Rules.upInSuit },
    tableau: {
      role: 'column',
      count: 8,
      lift: Rules.run(Rules.downInSuit),
      land: [Rules.downInSuit, Rules.roomToMove('cell')],
    },
  },
  places: [
    {
      cell: (index) => ({ x: index * 0.97, y: 0 }),
      foundation: (index) => ({ x: 7 - (3 - index) * 0.97, y: 0 }),
      tableau: { x: 0, y: 1 },
    },
    {
      cell: (index) => ({ x: 0, y: index }),
      tableau: { x: 1.25, y: 0, room: 4 },
      foundation: (index) => ({ x: 9.5, y: index }),
    },
  ],
  deal({ piles, faceUp }) {
    for (let row = 0; row < 7; row++) faceUp(piles('tableau').slice(0, row < 6 ? 8 : 4));
  },
  nextSafe: Rules.homeIfUnneeded,
});
