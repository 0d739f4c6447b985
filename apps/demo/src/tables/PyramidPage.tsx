import { Pyramid, createPyramidStore } from 'klondike-react';
import { tablePage } from './TablePage';

export default tablePage({
  createStore: createPyramidStore,
  Table: Pyramid,
});
