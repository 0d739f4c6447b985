import { expect } from '@playwright/test';
import { convergence, freeCell, klondike } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { tarball, test } from './host';
import { winAcrossReload } from './winAcrossReload';

/** Deals with short wins. */
const DEALS = { klondike: 326, convergence: 30, freeCell: 38 };

test('Klondike, Convergence and FreeCell are each won across a reload', async ({ host, page }) => {
  host.install('games', tarball('klondike-react'));
  host.run('npm run build');
  const url = await host.serve('node_modules/vite/bin/vite.js preview --port');

  for (const game of [klondike, convergence, freeCell]) {
    await test.step(game.name, async () => {
      const deal = DEALS[game.name];
      const start = game.deal(deal);
      const solution = solve(start);
      if (solution.verdict !== 'winnable') throw new Error(`The deal is ${solution.verdict}.`);
      const byHand = game === freeCell && { autoHome: false };
      const props = { game: game.name, deal, reducedMotion: true, ...byHand };
      await page.goto(`${url}/?props=${encodeURIComponent(JSON.stringify(props))}`);
      await winAcrossReload(page, game, start, solution.moves);

      await expect.poll(() => page.evaluate('window.wins')).toMatchObject([{ deal }]);
      const replayed = game.replay(deal, {}, await page.evaluate('window.wins[0].moves'));
      expect(replayed.ok && game.isWon(replayed.value)).toBe(true);
    });
  }
});
