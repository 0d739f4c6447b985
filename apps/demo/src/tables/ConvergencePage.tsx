import { Convergence, createConvergenceStore, type ConvergenceOptions } from 'klondike-react';
import { RULES } from '../games/catalogue';
import { tablePage } from './TablePage';

export default tablePage<ConvergenceOptions>({
  createStore: createConvergenceStore,
  Table: Convergence,
  optionsOf: ({ cells }) => ({ freeCells: RULES.convergence.cells.find((each) => each === cells) }),
  rulesOf: ({ freeCells }) => ({ cells: freeCells }),
});
