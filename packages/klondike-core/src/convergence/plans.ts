import { SUITS } from '../cards/card';
import type { Place, Plan } from '../solitaire/tableGame';
import { COLUMNS, cellIds } from './piles';

/** The share of a card's height that the label beneath a foundation takes. */
const LABEL = 0.26;

/** Each suit's two foundations side by side, so that the ranks between them can be read off. */
const pairs = (at: (suit: number) => [x: number, y: number]): Place[] =>
  SUITS.flatMap((suit, index): Place[] => {
    const [x, y] = at(index);
    return [
      { pile: `up-${index + 1}`, x: x + 0.03, y, role: 'home', mark: { rank: 'A', suit } },
      { pile: `down-${index + 1}`, x: x + 0.97, y, role: 'home', mark: { rank: 'K', suit } },
    ];
  });

const cells = (count: number, at: (index: number) => [x: number, y: number]): Place[] =>
  cellIds(count).map((pile, index): Place => {
    const [x, y] = at(index);
    return { pile, x, y, role: 'other' };
  });

const columns = (left: number, y: number): Place[] =>
  COLUMNS.map((pile, index) => ({ pile, x: left + index, y, role: 'column' }));

/** Foundations, cells and columns in three rows. */
const stacked = (freeCells: number): Plan => ({
  across: 8,
  columnRoom: 3.2,
  places: [
    ...pairs((suit) => [suit * 2, 0]),
    ...cells(freeCells, (index) => [(8 - freeCells) / 2 + index, 1 + LABEL]),
    ...columns(0, 2 + LABEL),
  ],
});

/** Cells and foundations on either side, which leaves the whole height to the columns. */
function flanked(freeCells: number): Plan {
  const cellsAcross = Math.ceil(freeCells / 4);
  const left = cellsAcross + 0.25;
  return {
    across: left + 10.25,
    columnRoom: 4,
    places: [
      ...cells(freeCells, (index) => [
        index % cellsAcross,
        Math.floor(index / cellsAcross) * (1 + LABEL),
      ]),
      ...columns(left, 0),
      ...pairs((suit) => [left + 8.25, suit * (1 + LABEL)]),
    ],
  };
}

export const plans = (freeCells: number): [Plan, Plan] => [stacked(freeCells), flanked(freeCells)];
