import { FreeCell, createFreeCellStore, type FreeCellOptions } from 'klondike-react';
import { RULES } from '../games/catalogue';
import { tablePage } from './TablePage';

export default tablePage<FreeCellOptions>({
  createStore: createFreeCellStore,
  Table: FreeCell,
  optionsOf: ({ cells }) => ({ freeCells: RULES.freecell.cells.find((each) => each === cells) }),
  rulesOf: ({ freeCells }) => ({ cells: freeCells }),
});
