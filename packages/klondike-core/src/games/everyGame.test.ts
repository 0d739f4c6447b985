import { describe, expect, it } from 'vitest';
import { faceOf } from '../cards/card';
import { convergence, freeCell, klondike, pyramid, spider, triPeaks } from '../index';
import { CATALOGUE, openKlondike } from './testing/catalogue';
import { describeSolitaire } from '../testing/everySolitaire';
import { moreLayouts } from '../testing/knownAnswers';

for (const game of [klondike, convergence, freeCell, spider, pyramid, triPeaks]) {
  describeSolitaire(game);
}
for (const game of [...CATALOGUE, openKlondike]) describeSolitaire(game);

describe.each([freeCell, spider, pyramid, triPeaks])('$name', (game) => {
  it.each(moreLayouts()[game.name])(
    "deals PySolFC's deal $deal",
    ({ deal, options, ...layout }) => {
      const piles = Object.entries(game.deal(deal, options).piles).filter(
        ([, cards]) => cards.length,
      );
      const faces = Object.fromEntries(piles.map(([id, cards]) => [id, cards.map(faceOf)]));
      const { stock, waste, ...tableau } = faces;
      expect({ tableau: Object.values(tableau), stock, waste }).toEqual(layout);
    },
  );
});
