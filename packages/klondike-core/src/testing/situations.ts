import { convergence } from '../games/convergence/convergence';
import { klondike } from '../games/klondike/klondike';
import { move, sketchConvergence, sketchKlondike } from './sketch';

export const klondikeLayout = (sketch: Parameters<typeof sketchKlondike>[0]) =>
  klondike.toLayout(sketchKlondike(sketch));

export const convergenceLayout = (sketch: Parameters<typeof sketchConvergence>[0]) =>
  convergence.toLayout(sketchConvergence(sketch));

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

/** Deal 52 with draw three, up to the blunder that throws it away: 5♦ from the waste to column 7. */
export const thrownAwayKlondike = [
  ...Array.from({ length: 8 }, () => move('stock', 'waste', 3)),
  ...['711', '531', '751', '671', '621', '512', '752', '352', '431'].map(([from, to, count]) =>
    move(`tableau-${from}`, `tableau-${to}`, Number(count)),
  ),
  move('waste', 'tableau-7'),
];
