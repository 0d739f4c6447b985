import { pileIds } from '../../solitaire/piles';
import type { PileId } from '../../solitaire/types';

export const UP: PileId[] = /* @__PURE__ */ pileIds('up', 4);
export const DOWN: PileId[] = /* @__PURE__ */ pileIds('down', 4);
export const COLUMNS: PileId[] = /* @__PURE__ */ pileIds('tableau', 8);

export const cellIds = (freeCells: number): PileId[] => pileIds('cell', freeCells);
