import { pileName } from '../../messages/english';
import { rowAndPlace } from '../../messages/rows';
import type { GameMessages } from '../../messages/types';

export const triPeaksEnglish: GameMessages = {
  game: 'triPeaks',
  title: 'TriPeaks',
  derive: () => ({ singles: ['peak'] }),
  homeLabel: 'Cards cleared',
  pileName(kind, number) {
    const [row, place] = rowAndPlace(number, [3, 6, 9, 10]);
    return kind === 'peak' ? `Row ${row} card ${place}` : pileName(kind, number);
  },
  refusals: { 'stays-home': ({ card }) => `${card} stays on the waste` },
  rules: `[6H > 7C < 8D] Tap a free card that is one rank above or below the top of the waste, in any suit. Clear all three peaks to win.
[KS > AD] King and ace are neighbours.
[# > 4D] When nothing fits, tap the stock to draw. You go through it only once.
Cards played in a row score 100, 300, 500 and so on, until you draw. The peaks earn 500, 1,000 and 5,000.`,
};
