import type { ConvergenceOptions } from 'klondike-core';
import { Convergence, createConvergenceStore } from 'klondike-react';
import type { ReactNode } from 'react';
import type { TablePageProps } from './types';
import { useLinkedTable, type LinkedGame } from './useLinkedTable';

const game: LinkedGame<ConvergenceOptions> = {
  createStore: ({ deal, cells }, defaultSettings) =>
    createConvergenceStore({ deal, freeCells: cells, defaultSettings }),
  parametersOf: ({ freeCells }) => ({ cells: freeCells }),
};

export function ConvergencePage(props: TablePageProps): ReactNode {
  return <Convergence store={useLinkedTable(game, props)} autoFocus />;
}
