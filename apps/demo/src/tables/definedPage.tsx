import { Solitaire, createSolitaireStore, type PlainSolitaire } from 'klondike-react';
import type { ComponentType } from 'react';
import { tablePage } from './TablePage';
import type { PageProps } from './types';

/** Makes the page for a game that has no component of its own. Its words come with the table. */
export const definedPage = (game: PlainSolitaire): ComponentType<PageProps> =>
  tablePage({
    createStore: (options) => createSolitaireStore(game, options),
    Table: (props) => <Solitaire game={game} {...props} />,
  });
