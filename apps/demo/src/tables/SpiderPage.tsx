import { Spider, createSpiderStore, type SpiderOptions } from 'klondike-react';
import { tablePage } from './TablePage';

export default tablePage<SpiderOptions>({
  createStore: createSpiderStore,
  Table: Spider,
  optionsOf: ({ suits }) => ({ suits }),
  rulesOf: ({ suits }) => ({ suits }),
});
