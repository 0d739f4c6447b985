import { TriPeaks, createTriPeaksStore } from 'klondike-react';
import { tablePage } from './TablePage';

export default tablePage({
  createStore: createTriPeaksStore,
  Table: TriPeaks,
});
