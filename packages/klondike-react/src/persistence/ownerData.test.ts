import fc from 'fast-check';
import { defineSolitaire, freeCell } from 'klondike-core';
import { createMemoryAdapter, eraseData, exportData, importData } from 'klondike-react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { mutationsOf } from '#core/saves/testing/mutations';
import { seeded } from '#core/testing/randomPlay';
import { saves } from '../../../../test-data/release-saves.json';
import sampleBackup from '../../../klondike-core/src/saves/fixtures/version-2/backup.json?raw';
import shown from '../../../klondike-core/src/saves/fixtures/version-2/shown.json';
import { convergenceModule } from '../games/convergence/Convergence';
import { GAMES, STATS, createBackend, dataIn } from './testing/backend';
import { openTable, pass } from './testing/openTable';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

const moduleOf = (game) => ({ game, messages: { game: game.name } });
const hostsOwn = defineSolitaire({
  name: 'shift',
  piles: {
    column: { role: 'column', count: 52, land: () => true },
    home: { role: 'foundation', land: () => false },
  },
  places: { home: { x: 0, y: 0 }, column: { x: 0, y: 1 } },
  deal: ({ piles, faceUp }) => faceUp(piles('column')),
});
const OTHERS = [freeCell, hostsOwn];

/** A win, a game in progress and a setting in Klondike, and a move in two other games. */
function play(owner) {
  const table = openTable(owner);
  table.win();
  table.game().newGame();
  table.draw(3);
  table.game().setSettings({ theme: 'wine' });
  table.unmount();
  for (const rules of OTHERS) {
    const { game, unmount } = openTable(owner, moduleOf(rules));
    game().play(rules.legalMoves(game().position)[0]);
    unmount();
  }
}

function seen(owner) {
  const tables = [openTable(owner), ...OTHERS.map((rules) => openTable(owner, moduleOf(rules)))];
  for (const table of tables) table.unmount();
  const { stats, settings } = tables[0].game();
  return {
    moves: tables.map(({ game }) => game().moveCount),
    played: stats.played,
    won: stats.won,
    theme: settings.theme,
  };
}

const PLAYED = { moves: [3, 1, 1], played: 2, won: 1, theme: 'wine' };
const NOTHING = { moves: [0, 0, 0], played: 0, won: 0, theme: 'felt' };

let backup: string | undefined;

/** A backup is text, so every test can have the same one. */
async function backUp() {
  if (backup) return backup;
  const owner = { persistence: createMemoryAdapter() };
  play(owner);
  return (backup = await exportData(owner));
}

describe.each([
  ['the default storage', () => ({})],
  [
    'an adapter with only getItem and setItem',
    () => ({
      persistence: { ...createBackend().adapter(), removeItem: undefined },
      storageKey: 'a:b',
    }),
  ],
])('with %s', (_, newOwner) => {
  it("a backup holds every game, a host's own too, and restores after an erasure, once", async () => {
    const owner = newOwner();
    play(owner);
    const text = await exportData(owner);
    expect(Object.keys(JSON.parse(text).games)).toEqual(
      ['klondike', 'freecell', 'shift'].map((name) => expect.stringMatching(RegExp(name, 'i'))),
    );
    await importData(text, owner);
    expect(seen(owner)).toEqual(PLAYED);
    await eraseData(owner);
    expect([seen(owner), JSON.parse(await exportData(owner)).games]).toEqual([NOTHING, {}]);
    for (let time = 0; time < 2; time++) await importData(text, owner);
    expect(seen(owner)).toEqual(PLAYED);
  });

  it('an erasure spares other players', async () => {
    const owner = newOwner();
    const others = ['a', 'default:x'].map((storageKey) => ({ ...owner, storageKey }));
    [owner, ...others].forEach(play);
    await eraseData(owner);
    expect(others.map(seen)).toEqual([PLAYED, PLAYED]);
  });

  it('an open table follows an erasure and a restore, and its waiting moves are in the backup', async () => {
    const owner = newOwner();
    const table = openTable({ ...owner, saveDelayMs: 60_000 });
    table.draw(2);
    const text = await exportData(owner);
    await eraseData(owner);
    expect([table.moveCounts(), table.game().stats.played]).toEqual([[0], 0]);
    await importData(text, owner);
    expect(table.moveCounts()).toEqual([2]);
    expect(table.events.map(({ type }) => type)).not.toContain('abandon');
  });
});

it('a backup merges with what is there', async () => {
  const text = await backUp();
  const table = openTable();
  table.win();
  table.game().newGame();
  table.draw(7);
  await importData(text);
  expect([table.moveCounts(), table.game().stats.won]).toEqual([[7, 3], 2]);
});

it.each(saves)(
  "a backup of the first release's $name in $game opens whole",
  async ({ game, options, storage, opens }) => {
    vi.setSystemTime('2026-12-21T13:00Z');
    Object.entries(storage).forEach((entry) => localStorage.setItem(...entry));
    const persistence = createMemoryAdapter();
    const { storageKey, draw, freeCells, ...rest } = options;
    await importData(await exportData({ storageKey }), { persistence });
    const rules = draw ? { draw } : freeCells ? { freeCells } : {};
    const table = openTable(
      { ...rest, rules, persistence },
      game === 'convergence' ? convergenceModule : undefined,
    );
    expect(table.game()).toMatchObject(opens.state);
    await eraseData({ storageKey });
    expect(dataIn(...Object.values(localStorage))).toMatchObject({ games: [], totals: [] });
    expect(Object.keys(localStorage).filter((key) => !key.includes(':v2-'))).toEqual([]);
  },
);

it.each([
  ['without indentation', (text) => JSON.stringify(JSON.parse(text))],
  ['with tabs', (text) => JSON.stringify(JSON.parse(text), null, '\t')],
  ['with CRLF and a last line', (text) => `${text}\n`.replaceAll('\n', '\r\n')],
  ['with a byte order mark', (text) => `\uFEFF${text}`],
  [
    'indented by a mail program',
    (text) => text.replace(/^ +/gm, (spaces) => '\u00A0'.repeat(spaces.length)),
  ],
  [
    'with its fields sorted',
    (text) =>
      JSON.stringify(
        JSON.parse(text, (_, value) =>
          value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
        ),
      ),
  ],
])('a backup %s restores', async (_, change) => {
  await importData(change(await backUp()));
  expect(seen({})).toEqual(PLAYED);
});

describe('importData names the cause and changes nothing', () => {
  const edited = (fields) => (text) => JSON.stringify({ ...JSON.parse(text), ...fields });

  it.each([
    ['is cut short', (text) => text.slice(0, 900), 'damaged', /cut short/],
    [
      'has a bad field',
      (text) => text.replace('"moveCount": 3', '"moveCount": -3'),
      'damaged',
      /klondike: games: moveCount/,
    ],
    [
      'has a changed move',
      (text) => text.replace('4c14c14c1"', '4c14c14c2"'),
      'damaged',
      /checksum/,
    ],
    ['has lost its games', edited({ games: null }), 'damaged', /games/],
    ['is empty', () => '', 'foreign', /not a solitaire backup: it is empty/],
    ['is some other JSON', () => '{"version":2,"games":{}}', 'foreign', /not a solitaire backup/],
    ['is a picture', () => '\x89PNG\r\n', 'foreign', /not a solitaire backup/],
    ['comes from a later release', edited({ version: 3 }), 'too-new', /later release/],
    ['is over 5 MB', (text) => text + ' '.repeat(5_000_000), 'too-large', /larger than 5 MB/],
  ])('if the backup %s', async (_, spoil, code, cause) => {
    const backend = createBackend();
    await expect(
      importData(spoil(await backUp()), { persistence: backend.adapter() }),
    ).rejects.toMatchObject({
      code: `backup-${code}`,
      message: expect.stringMatching(cause),
    });
    expect([backend.reads, backend.writes]).toEqual([[], []]);
  });

  it('however the backup is mutated, unless it still says the same', async () => {
    const text = await backUp();
    await fc.assert(
      fc.asyncProperty(mutationsOf(text), async (mutated) => {
        const owner = { persistence: createMemoryAdapter() };
        const error = await importData(mutated, owner).catch((cause) => cause);
        if (error)
          expect([error.code, owner.persistence.listKeys()]).toEqual([
            expect.stringMatching(/^backup-/),
            [],
          ]);
        else expect(await exportData(owner)).toBe(text);
      }),
      seeded(300),
    );
  });

  it('if the storage fills up halfway, while a table is open', async () => {
    const text = await backUp();
    const adapter = createBackend().adapter({ subscribe: true });
    const setItem = (key, value) => {
      if (key.startsWith('shift')) throw new Error('full');
      adapter.setItem(key, value);
    };
    const owner = { persistence: { ...adapter, setItem } };
    const table = openTable(owner);
    table.draw(7);
    const before = await exportData(owner);
    await expect(importData(text, owner)).rejects.toThrow('Could not save: full');
    await pass(60_000);
    expect([await exportData(owner), table.moveCounts()]).toEqual([before, [7]]);
  });

  it("if a later release's data is in the way, which a backup cannot hold either", async () => {
    const text = await backUp();
    const backend = createBackend({ [STATS]: '{"version":3}' });
    const owner = { persistence: backend.adapter() };
    for (const call of [() => importData(text, owner), () => exportData(owner)]) {
      await expect(call()).rejects.toMatchObject({ code: 'save-too-new' });
    }
    expect(backend.writes).toEqual([]);
  });
});

it.each(['getItem', 'setItem', 'removeItem'])('eraseData rejects if %s fails', async (method) => {
  const adapter = createBackend().adapter();
  play({ persistence: adapter });
  const persistence = { ...adapter, [method]: () => Promise.reject(new Error('down')) };
  await expect(eraseData({ persistence })).rejects.toThrow(/Could not \w+: down/);
});

it("eraseData erases a later release's data too", async () => {
  localStorage.setItem(GAMES, '{"version":3,"secret":1}');
  localStorage.setItem('klondike:default:v3-games', '{"secret":1}');
  await eraseData();
  expect(JSON.stringify(localStorage)).not.toContain('secret');
});

it.each([['ada'], [createMemoryAdapter()], [{ storageKey: 7 }], [{ persistence: null }]])(
  'refuses %j as an owner, and does not take it for the guest',
  async (owner) => {
    play({});
    await expect(eraseData(owner)).rejects.toThrow(/(owner|storageKey|persistence) must be/);
    expect(seen({})).toEqual(PLAYED);
  },
);

it('restores the backup that is kept as a sample of version 2', async () => {
  await importData(sampleBackup);
  const { deal, moveCount, tallies, daysWon } = shown.klondike;
  expect(openTable().game()).toMatchObject({
    deal,
    moveCount,
    stats: { byVariant: tallies, daily: { won: daysWon } },
  });
});
