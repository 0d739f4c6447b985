// Plays the first release and this tree in turn on one origin's storage, as a host's rollback or a
// cached page would. It builds another commit, so it is not among the checks of `npm test`.
import { build } from 'esbuild';
import type { Move, SolitaireState, SolitaireStore, UnfinishedGame } from 'klondike-react';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { inspect, isDeepStrictEqual } from 'node:util';
import { chromium, type Page } from 'playwright';
import {
  buildCommit,
  RELEASE,
  resolveCommit,
  workingTree,
  type Build,
} from '../bench/browser/builds';
import { chromiumLaunchOptions } from '../tooling/chromium';

const WORKSPACE: string = resolve(import.meta.dirname, '..');

/** The page's own. */
declare const store: SolitaireStore<unknown>;
declare const errors: string[];

type Version = 'release' | 'today';

/** A component's name, and the options of its store. */
interface Table {
  game?: 'Klondike' | 'Convergence' | 'FreeCell';
  deal?: number | 'daily';
}

interface Win {
  deal: number;
  moves: Move[];
}

/** What both versions can tell of the game on the table. */
interface Game {
  deal: number | null;
  moveCount: number;
  cards: string;
}

const WINS: Win[] = readFileSync(resolve(WORKSPACE, 'test-data/klondike-wins.jsonl'), 'utf8')
  .split('\n', 4)
  .map((line): Win => JSON.parse(line));
const [FIRST_WIN, SHARED_WIN, TODAYS_WIN, LAST_WIN] = WINS as [Win, Win, Win, Win];

/** The release begins this many moves of the game that both versions go on to win. */
const SHARED_MOVES = 5;

const RELEASED_TABLES: Record<string, Table> = {
  'own game': {},
  link: { deal: 24 },
  'daily deal': { deal: 'daily' },
  Convergence: { game: 'Convergence', deal: 24 },
};
const TABLES: Record<string, Table> = { ...RELEASED_TABLES, FreeCell: { game: 'FreeCell' } };

const HOST = `
  import * as library from 'klondike-react';
  import { createElement } from 'react';
  import { createRoot } from 'react-dom/client';
  const { game = 'Klondike', ...options } = JSON.parse(new URLSearchParams(location.search).get('table'));
  window.errors = [];
  window.store = library['create' + game + 'Store'](options);
  const onError = ({ message }) => errors.push(message);
  createRoot(document.querySelector('main')).render(createElement(library[game], { store, onError }));
`;

async function bundle({ entry }: Build): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: HOST, resolveDir: WORKSPACE },
    absWorkingDir: WORKSPACE,
    // An alias is resolved from the workspace, so the host and the package share one React.
    alias: { 'klondike-react': entry, react: 'react', 'react-dom': 'react-dom' },
    define: { 'process.env.NODE_ENV': '"production"' },
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** Serves each version's host at its name, so that they share an origin. */
async function serve(scripts: Record<Version, string>): Promise<Server> {
  const server = createServer((request, response) => {
    const [, version, isScript] = /^\/(release|today)(\.js)?/.exec(request.url ?? '') ?? [];
    if (!version) return response.writeHead(404).end();
    const html = `<!doctype html><main style="height:90vh"></main><script type="module" src="/${version}.js"></script>`;
    response.setHeader('Content-Type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`);
    return response.end(isScript ? scripts[version as Version] : html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

let comparisons = 0;
let differences = 0;

function compare(what: string, found: unknown, expected: unknown): void {
  const isSame = isDeepStrictEqual(found, expected);
  const text = (value: unknown): string =>
    inspect(value, { breakLength: Infinity, depth: null, maxStringLength: isSame ? 12 : null });
  comparisons++;
  if (isSame) return console.log(`  same       ${what}: ${text(found)}`);
  differences++;
  console.log(`  DIFFERENT  ${what}\n    found    ${text(found)}\n    expected ${text(expected)}`);
}

async function open(page: Page, version: Version, table: Table = {}): Promise<void> {
  if (page.url() !== 'about:blank') await leave(page);
  await page.goto(`/${version}?${new URLSearchParams({ table: JSON.stringify(table) })}`);
  await page.locator('[data-state=playing], [data-state=won]').waitFor();
}

/** The release writes under a lock, and so a little after each move. */
async function leave(page: Page): Promise<void> {
  const reported = await page.evaluate(async () => {
    await store.getState().flush();
    return errors.splice(0);
  });
  if (reported.length) compare(`errors at ${decodeURIComponent(page.url())}`, reported, []);
}

const gameOn = (page: Page): Promise<Game> =>
  page.evaluate(() => {
    const { deal, moveCount, position } = store.getState();
    const piles = Object.entries(position.piles).map(
      ([pile, cards]) => `${pile} ${cards.map(({ id, faceUp }) => (faceUp ? id : `(${id})`))}`,
    );
    return { deal, moveCount, cards: piles.sort().join('; ') };
  });

const countsOn = (page: Page): Promise<{ played: number; won: number }> =>
  page.evaluate(() => {
    const { played, won } = store.getState().stats;
    return { played, won };
  });

const recordsOn = (page: Page): Promise<object> =>
  page.evaluate(() => {
    const { streak, bestStreak, bestTimeMs, fewestMoves } = store.getState().stats;
    return { streak, bestStreak, bestTimeMs, fewestMoves };
  });

const settingsOn = (page: Page): Promise<object> =>
  page.evaluate(() => {
    const { theme, hand, clock, deck } = store.getState().settings;
    return { theme, hand, clock, deck };
  });

const choose = (
  page: Page,
  settings: Partial<SolitaireState<unknown>['settings']>,
): Promise<void> => page.evaluate((chosen) => store.getState().setSettings(chosen), settings);

const run = (page: Page, action: 'undo' | 'redo'): Promise<void> =>
  page.evaluate((id) => store.getState().run(id), action);

const play = (page: Page, moves: Move[]): Promise<void> =>
  page.evaluate((all) => all.forEach((move) => store.getState().play(move)), moves);

/** Draws if the game has a stock, and otherwise makes the first move that the rules allow. */
const playOn = (page: Page, count: number): Promise<void> =>
  page.evaluate((wanted) => {
    const { run, play, position, moveCount } = store.getState();
    const piles = Object.keys(position.piles);
    const moves = piles.flatMap((from) => piles.map((to) => ({ from, to, count: 1 })));
    for (let made = 0; made < wanted; made++) {
      if ('waste' in position.piles) run('draw');
      else moves.some((move) => play(move).ok);
    }
    if (store.getState().moveCount !== moveCount + wanted) throw new Error('No move was made');
  }, count);

async function win(page: Page, version: Version, { deal, moves }: Win, from = 0): Promise<void> {
  await open(page, version, { deal });
  // The table finishes a certain win by itself, and refuses the last of the moves.
  await play(page, moves.slice(from));
  await page.locator('[data-state=won]').waitFor();
}

/** The keys that only today's format uses, with their texts. */
const todaysKeys = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes(':v2-'))
      .sort()
      .map((key) => `${key} ${localStorage.getItem(key)}`),
  );

/** Every copy of the table's game that the player can reach, the shortest first. */
async function copiesOn(page: Page): Promise<Game[]> {
  const copies = [await gameOn(page)];
  const others: readonly UnfinishedGame[] = await page.evaluate(() => {
    const { unfinishedGames, source } = store.getState();
    return unfinishedGames.filter((other) => other.source.type === source.type);
  });
  for (const { key } of others) {
    await page.evaluate((chosen) => store.getState().resumeGame(chosen), key);
    copies.push(await gameOn(page));
  }
  return copies.sort((a, b) => a.moveCount - b.moveCount);
}

async function checkRollback(page: Page, resets: boolean): Promise<void> {
  console.log('The release plays, and today’s build opens what it saved');
  await open(page, 'release');
  await choose(page, { theme: 'wine', hand: 'left', clock: false });
  await win(page, 'release', FIRST_WIN);
  await open(page, 'release', { deal: SHARED_WIN.deal });
  await play(page, SHARED_WIN.moves.slice(0, SHARED_MOVES));
  const released = new Map<string, { undone: Game; left: Game; redone: Game }>();
  for (const [name, table] of Object.entries(RELEASED_TABLES)) {
    await open(page, 'release', table);
    await playOn(page, 1);
    const undone = await gameOn(page);
    await playOn(page, 1);
    const left = await gameOn(page);
    await playOn(page, 1);
    released.set(name, { undone, left, redone: await gameOn(page) });
    await run(page, 'undo');
  }
  await open(page, 'release');
  const before = [await countsOn(page), await recordsOn(page), await settingsOn(page)];

  await open(page, 'today');
  compare('games played and won', await countsOn(page), before[0]);
  compare('records', await recordsOn(page), before[1]);
  compare('settings', await settingsOn(page), before[2]);
  const todays = new Map<string, Game>();
  for (const [name, table] of Object.entries(TABLES)) {
    await open(page, 'today', table);
    const old = released.get(name);
    if (old) {
      compare(name, await gameOn(page), old.left);
      await run(page, 'undo');
      compare(`${name}, undone`, await gameOn(page), old.undone);
      await run(page, 'redo');
      await run(page, 'redo');
      compare(`${name}, redone twice`, await gameOn(page), old.redone);
    }
    await playOn(page, 2);
    todays.set(name, await gameOn(page));
  }
  await win(page, 'today', SHARED_WIN, SHARED_MOVES);
  await win(page, 'today', TODAYS_WIN);
  await choose(page, { theme: 'midnight', deck: 'four-colour' });
  const settings = await settingsOn(page);
  // Three games of Klondike are in progress. The others are the first, the shared and today's win.
  compare('games played and won, after playing on', await countsOn(page), { played: 6, won: 3 });

  console.log(`The release plays again${resets ? ', and calls reset()' : ''}`);
  await open(page, 'release');
  const keys = await todaysKeys(page);
  const forks = new Map<string, Game>();
  await win(page, 'release', SHARED_WIN, SHARED_MOVES);
  for (const [name, table] of Object.entries(RELEASED_TABLES)) {
    await open(page, 'release', table);
    await playOn(page, 1);
    forks.set(name, await gameOn(page));
    if (resets) await page.evaluate(() => store.getState().reset());
  }
  await win(page, 'release', LAST_WIN);
  await leave(page);
  compare('today’s keys', await todaysKeys(page), keys);

  // Version 1's keys are merged at every load, so the second shows whether that adds anything.
  for (const visit of ['returns', 'is opened once more']) {
    console.log(`Today’s build ${visit}`);
    for (const [name, table] of Object.entries(TABLES)) {
      await open(page, 'today', table);
      const fork = resets ? undefined : forks.get(name);
      const copies = (await copiesOn(page)).filter(({ moveCount }) => moveCount > 0);
      compare(`copies of ${name}`, copies, [...(fork ? [fork] : []), todays.get(name)]);
      if (table.game) compare(`${name}'s counts`, await countsOn(page), { played: 1, won: 0 });
    }
    await open(page, 'today');
    compare('games played and won', await countsOn(page), { played: 7, won: 4 });
    compare('settings', await settingsOn(page), settings);
  }
  await leave(page);
}

const release: Build = buildCommit(resolveCommit(RELEASE));
const server: Server = await serve({
  release: await bundle(release),
  today: await bundle(workingTree),
});
const browser = await chromium.launch(chromiumLaunchOptions);
try {
  for (const resets of [false, true]) {
    const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const page = await browser.newPage({ baseURL, reducedMotion: 'reduce' });
    // tsx wraps named functions in this helper, those that are sent to the page too.
    await page.addInitScript('window.__name = (named) => named');
    // The daily deal must not change part of the way through.
    await page.clock.setSystemTime('2026-12-27T12:00:00Z');
    console.log(`\n${RELEASE} and this tree, ${resets ? 'with' : 'without'} a reset`);
    await checkRollback(page, resets);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
console.log(`\n${differences} differences in ${comparisons} comparisons`);
process.exitCode = differences ? 1 : 0;
