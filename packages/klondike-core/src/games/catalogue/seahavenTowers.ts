import { Rules, defineSolitaire, type PlainSolitaire } from './api';

/** Seahaven Towers: ten short columns that build in suit, four cells, and spaces for kings alone. */
export const seahavenTowers: PlainSolitaire = defineSolitaire({
  name: 'seahavenTowers',
  title: 'Seahaven Towers',
  piles: {
    cell: { role: 'cell', count: 4, field: 'cells', land: Rules.oneCard },
    foundation: { role: 'foundation', count: 4, field: 'foundations', land: Rules.upInSuit },
    tableau: {
      role: 'column',
      count: 10,
      lift: Rules.run(Rules.downInSuit),
      land: [Rules.downInSuit, Rules.kingsOnly, Rules.roomToMove('cell')],
    },
  },
  places: { cell: { x: 0, y: 0 }, foundation: { x: 6, y: 0 }, tableau: { x: 0, y: 1, room: 3 } },
  deal({ piles, faceUp }) {
    for (let row = 0; row < 5; row++) faceUp(piles('tableau'));
    faceUp(piles('cell').slice(0, 2));
  },
  nextSafe: Rules.homeIfUnneeded,
});
