import { pileIds } from '../../solitaire/piles';
import type { PileId } from '../../solitaire/types';

export const FOUNDATIONS: PileId[] = /* @__PURE__ */ pileIds('foundation', 4);
export const TABLEAU: PileId[] = /* @__PURE__ */ pileIds('tableau', 7);
