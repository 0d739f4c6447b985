import { expect } from '@playwright/test';
import { klondike, pyramid, spider, triPeaks, type SolitaireGame } from 'klondike-core';
import { faceOf } from '#core/cards/card';
import { test } from './driver';

/** Deal 24 as a layout. With `swaps`, its face-down cards change places among themselves. */
function layoutOf(game: SolitaireGame, options: object, swaps: boolean) {
  const { piles } = game.deal(24, options);
  // The top of the stock is drawn in the test, so it stays.
  const isSecret = (card: { id: string; faceUp: boolean }) =>
    !card.faceUp && !piles.stock!.slice(-10).some(({ id }) => id === card.id);
  const secrets = Object.values(piles).flat().filter(isSecret);
  expect(secrets.length).toBeGreaterThan(10);
  if (swaps) secrets.reverse();
  const faces = (pile: string) =>
    piles[pile]!.map((card) => faceOf(isSecret(card) ? secrets.shift()! : card));
  const tableau = Object.keys(piles).filter((pile) => /^(tableau|peak|pyramid)-/.test(pile));
  const all = Object.fromEntries(Object.keys(piles).map((pile) => [pile, faces(pile)]));
  return {
    tableau: tableau.map((pile) => (pile.startsWith('tableau') ? all[pile] : all[pile]![0])),
    stock: all.stock,
    ...(all.waste && { waste: all.waste }),
  };
}

const games: [SolitaireGame, object][] = [
  [klondike, { draw: 3 }],
  [spider, { suits: 4 }],
  [pyramid, {}],
  [triPeaks, {}],
];

for (const [game, options] of games) {
  test(`the DOM of ${game.name} is the same whichever cards lie face down`, async ({
    table,
    page,
  }) => {
    async function markup(swaps: boolean) {
      const layout = layoutOf(game, options, swaps);
      await table.open({
        game: game.name,
        options: { ...options, layout, persistence: null },
        props: { reducedMotion: true, chrome: false },
      });
      const read = async () => {
        await expect(table.root.locator('canvas:not([data-painted])')).toHaveCount(0);
        return table.root.innerHTML();
      };
      const dealt = await read();
      await table.root.press('Space');
      expect(await table.read('moveCount')).toBe(1);
      const drawn = await read();
      await page.keyboard.press('u');
      return { shown: [dealt, drawn, await read()], position: await table.read('position') };
    }

    const [plain, swapped] = [await markup(false), await markup(true)];
    expect(swapped.position).not.toEqual(plain.position);
    expect(swapped.shown).toEqual(plain.shown);
    // An id such as 7S-2 would say where a card's twin was in the deck.
    expect(plain.shown.join()).not.toMatch(/\w[SHDC]-\d"/);
  });
}
