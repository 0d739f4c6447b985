import { Klondike, createKlondikeStore, type KlondikeOptions } from 'klondike-react';
import { tablePage } from './TablePage';

export default tablePage<KlondikeOptions>({
  createStore: createKlondikeStore,
  Table: Klondike,
  optionsOf: ({ draw, scoring, passes }) => ({ draw, scoring, passes }),
  rulesOf: ({ draw, scoring, passes }) => ({ draw, scoring, passes }),
});
