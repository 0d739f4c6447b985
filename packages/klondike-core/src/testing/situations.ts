import { convergenceTable } from '../convergence/table';
import type { ConvergenceLayout } from '../convergence/deal';
import type { KlondikeLayout } from '../klondike/deal';
import { klondikeTable } from '../klondike/table';
import { sketchConvergence, sketchKlondike } from './sketch';

export const klondikeLayout = (sketch: Parameters<typeof sketchKlondike>[0]) =>
  klondikeTable.toLayout(sketchKlondike(sketch)) as KlondikeLayout;

export const convergenceLayout = (sketch: Parameters<typeof sketchConvergence>[0]) =>
  convergenceTable.toLayout(sketchConvergence(sketch)) as ConvergenceLayout;

/** Six face-down cards under a run from king to ace. */
export const longestKlondikeColumn = klondikeLayout({
  tableau: ['2C 3C 4C 5C 6C 7C | KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS', 'KH', '| KD'],
  stock: 'AC 8C 9C 10C JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD AH 3H 5H 7H 9H JH 2S 4S 6S 8S',
});

/** Six cards under a run from king to ace. */
export const longestConvergenceColumn = convergenceLayout({
  tableau: [
    '2C 3C 4C 5C 6C 7C KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS',
    'AH KH 2H QH 3H JH',
    'AD KD 2D QD 3D JD',
    'AC KC 8C QC 9C JC',
    '4H 10H 5H 9H 6H 8H',
    '7H',
  ],
  freeCells: 7,
});

/** Playing the 10♣ from the waste starts a finish of twelve cards. */
export const oneMoveFromTheFinish = klondikeLayout({
  tableau: ['KS QH JS', 'KH QS JH', 'KD QC JD', 'KC QD JC'],
  waste: '10C',
  home: [10, 10, 10, 9],
});
