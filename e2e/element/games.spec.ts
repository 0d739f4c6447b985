import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { CATALOGUE, GAMES } from '../../tooling/hostBundle/loads';
import { test } from './plainPage';

test.use({ reducedMotion: 'reduce' });

const GAME_FILES = [...GAMES.map(({ component }) => component), ...CATALOGUE];

/** The games that the page downloads from now on, in order. */
function watchGames(page: Page): string[] {
  const fetched: string[] = [];
  page.on('request', (request) => {
    const file = /\/element\/([a-z]+)-/i.exec(request.url())?.[1];
    if (GAME_FILES.includes(file)) fetched.push(file);
  });
  return fetched;
}

test('each game of the catalogue loads alone, when it is first named', async ({ plain, page }) => {
  const fetched = watchGames(page);
  await plain.open(`<solitaire-game game="${CATALOGUE[0]}" deal="24"></solitaire-game>`);
  for (const [index, game] of CATALOGUE.entries()) {
    await plain.set({ game });
    await expect(page.locator(`[data-game=${game}]`)).toHaveAttribute('data-state', 'playing');
    expect(fetched).toEqual(CATALOGUE.slice(0, index + 1));
  }
  await plain.expectNoError();
});

test('a game is named as people would write it', async ({ plain, page }) => {
  const names = ['bakers-game', "Baker's Game", 'Baker’s Game', 'BAKERS_GAME'];
  await plain.open(
    names.map((name) => `<solitaire-game game="${name}"></solitaire-game>`).join(''),
  );
  await expect(page.locator('[data-game=bakersGame]')).toHaveCount(names.length);
  await plain.expectNoError();
});

test("the manual's house rule is played, and downloads one game", async ({ plain, page }) => {
  const samples = readFileSync('docs/element.md', 'utf8').split(/^```\w*$/m);
  const sample = samples.find((text) => text.includes('await loadGame('))!;
  const fetched = watchGames(page);
  await plain.open(sample.replaceAll('/solitaire/', '/element/'), { script: '' });
  const table = await plain.table();
  await expect(table.root).toHaveAttribute('data-game', 'open-klondike');
  await table.root.press('Space');
  expect(await table.ids('waste')).toHaveLength(3);
  expect(fetched).toEqual(['Klondike']);
  await plain.expectNoError();
});

test('the helpers download no game until one is asked for by a known name', async ({
  plain,
  page,
}) => {
  const fetched = watchGames(page);
  await plain.open('', { script: '' });
  const load = (name: string) =>
    page.evaluate(
      `import('/element/helpers.js').then(async (it) => (await it.loadGame('${name}')).name)`,
    );
  await expect(load('bridge')).rejects.toThrow(/game must be .*golf.*"bridge"/);
  expect(fetched).toEqual([]);
  expect(await load('black-hole')).toBe('blackHole');
  expect(fetched).toEqual(['blackHole']);
});
