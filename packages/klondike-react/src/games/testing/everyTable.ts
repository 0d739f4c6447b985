import * as library from 'klondike-react';

/** Each built-in game's component, and the function that creates its store. */
export const GAMES = {
  klondike: [library.Klondike, library.createKlondikeStore],
  convergence: [library.Convergence, library.createConvergenceStore],
  freeCell: [library.FreeCell, library.createFreeCellStore],
  spider: [library.Spider, library.createSpiderStore],
  pyramid: [library.Pyramid, library.createPyramidStore],
  triPeaks: [library.TriPeaks, library.createTriPeaksStore],
} as const;
