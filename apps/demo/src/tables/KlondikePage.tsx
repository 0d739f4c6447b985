import type { KlondikeOptions } from 'klondike-core';
import { Klondike, createKlondikeStore } from 'klondike-react';
import type { ReactNode } from 'react';
import type { TablePageProps } from './types';
import { useLinkedTable, type LinkedGame } from './useLinkedTable';

const game: LinkedGame<KlondikeOptions> = {
  createStore: ({ deal, draw }, defaultSettings) =>
    createKlondikeStore({ deal, draw, defaultSettings, assist: true }),
  parametersOf: ({ draw }) => ({ draw }),
};

export function KlondikePage(props: TablePageProps): ReactNode {
  return <Klondike store={useLinkedTable(game, props)} autoFocus />;
}
