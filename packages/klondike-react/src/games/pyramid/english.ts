import { pileName } from '../../messages/english';
import { rowAndPlace } from '../../messages/rows';
import type { GameMessages } from '../../messages/types';

export const pyramidEnglish: GameMessages = {
  game: 'pyramid',
  derive: () => ({ singles: ['pyramid'] }),
  homeLabel: 'Cards cleared',
  pileName(kind, number) {
    const [row, place] = rowAndPlace(number, [1, 2, 3, 4, 5, 6, 7]);
    return kind === 'pyramid' ? `Row ${row} card ${place}` : pileName(kind, number);
  },
  refusals: { 'not-a-pair': ({ card, onto }) => `${card} and ${onto} don't add up to 13` },
  rules: `[6H + 7C] Remove pairs of free cards that add up to 13. A card is free when nothing overlaps it. Clear the pyramid to win.
[QD + AS] An ace counts 1, a jack 11 and a queen 12.
[KS] A king counts 13, so it needs no partner.
[4D > 9S] The top cards of the stock and the waste are free too. Draw to move one across. You may go through the stock three times.`,
};
