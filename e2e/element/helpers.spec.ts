import { expect } from '@playwright/test';
import { klondike } from 'klondike-core';
import { readFileSync } from 'node:fs';
import { test } from './plainPage';

test.use({ reducedMotion: 'reduce' });

/** A page that gives its element a game of its own, which is dealt by that code. */
const withGame = (
  deal: string,
) => `<solitaire-game deal="3" assist options='{"size":2}'></solitaire-game>
  <script type="module">
    import { Rules, defineSolitaire } from '/element/helpers.js';
    let isDefined = false;
    document.querySelector('solitaire-game').game = defineSolitaire({
      name: 'rows',
      options: { size: [1, 2] },
      piles: {
        foundation: { role: 'foundation', count: 4, land: Rules.upInSuit },
        tableau: { role: 'column', count: 13, land: Rules.downInAlternatingColours },
      },
      places: { foundation: { x: 0, y: 0 }, tableau: { x: 0, y: 1, room: 3 } },
      deal({ piles, faceUp }) {
        ${deal}
        for (let row = 0; row < 4; row++) faceUp(piles('tableau'));
      },
    });
    isDefined = true;
    await import('/element/element.js');
  </script>`;

test('a page with no bundler defines a game, and gets hints in it', async ({ plain }) => {
  await plain.open(withGame(''), { script: '' });
  const table = await plain.table();
  await expect(table.root).toHaveAccessibleName('Rows');
  await expect(table.root.locator('[data-card]')).toHaveCount(52);
  expect((await table.read('position')).options).toEqual({ size: 2 });
  await table.root.press('?');
  await expect(table.status()).toContainText('Hint:');
  await plain.expectNoError();
});

test.describe('a faulty game', () => {
  test.use({ expectedErrors: /^<solitaire-game>: / });

  test('that throws as it deals is reported once, and another can follow', async ({ plain }) => {
    await plain.open(withGame("if (isDefined) throw new Error('No cards');"), { script: '' });
    await expect
      .poll(() => plain.heard('error'))
      .toMatchObject([{ detail: { code: 'game-failed', message: 'No cards' } }]);
    await plain.element.evaluate((game) => game.append('It failed.'));
    await plain.set({ game: 'pyramid', options: null });
    await plain.table();
    expect(await plain.heard('error')).toHaveLength(1);
  });

  test('that defineSolitaire did not make gives way to Klondike', async ({ plain }) => {
    await plain.open('<solitaire-game game="spider"></solitaire-game>');
    const { root } = await plain.table();
    await plain.element.evaluate((game) => void Object.assign(game, { game: { name: 'golf' } }));
    await expect(root).toHaveAttribute('data-game', klondike.name);
    expect(await plain.heard('error')).toMatchObject([
      { detail: { message: expect.stringMatching(/^game must be made by defineSolitaire/) } },
    ]);
  });
});

test.describe('with an empty server', () => {
  test.use({ expectedErrors: /404/ });

  test("the manual's adapter saves there", async ({ plain, page }) => {
    const samples = readFileSync('docs/element.md', 'utf8').split(/^```\w*$/m);
    const sample = samples.find((text) => text.includes('createHttpAdapter('))!;
    const written: string[] = [];
    await page.route('**/api/saves**', (route, request) => {
      if (request.method() === 'GET') return route.fulfill({ status: 404 });
      written.push(decodeURIComponent(request.url()));
      return route.fulfill({ status: 204 });
    });
    await plain.open(sample.replaceAll('/solitaire/', '/element/'), { script: '' });
    const table = await plain.table();
    await table.root.press('Space');
    await expect.poll(() => written.join()).toContain('klondike:user-42:v2-games');
    await plain.expectNoError();
  });
});
