import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { convergence } from '../games/convergence/convergence';
import { freeCell } from '../games/freeCell/freeCell';
import { klondike } from '../games/klondike/klondike';
import { pyramid } from '../games/pyramid/pyramid';
import { spider } from '../games/spider/spider';
import { triPeaks } from '../games/triPeaks/triPeaks';
import { UndoStack } from '../history/undoStack';
import { valueOf } from '../testing/randomPlay';
import { settingsFormat } from './format';
import { gameFormat } from './gameFormat';
import { movesFromDeal } from './record';
import { statisticsFormat } from './statistics';

// Players hold saves like these. Never rewrite one: add a folder for each new version.
const textOf = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');
const open = (format, name) => valueOf(format.read(textOf(name)));

const ADDED_IN_VERSION_2 = {
  date: null,
  dealtAt: null,
  winnable: false,
  earlier: '',
  hints: 0,
  undos: 0,
  generation: 0,
};

const piles = (...lists) => lists.map((list) => (list ? list.split(' ') : []));

it('opens a version 1 game of Klondike whole', () => {
  const { history, start, seen, ...fields } = open(gameFormat(klondike), 'version-1/klondike-game');
  expect(fields).toEqual({
    ...ADDED_IN_VERSION_2,
    id: 'k3',
    deal: 1,
    moveCount: 37,
    timeMs: 40_000,
    started: true,
    helped: false,
    changedAt: 1_790_000_040_000,
  });
  expect(start).toEqual(klondike.deal(1, { draw: 3 }));
  expect(klondike.toLayout(UndoStack.position(history))).toEqual({
    tableau: piles(
      'KS QH JS 10D',
      '7H',
      '5D 9S 5C 4D 3C',
      'JC KC KH 4C 3H',
      '9H KD QC JH 10S 9D 8S',
      '2D 5H AD 2S QD',
      'JD 7C 5S',
    ),
    faceDown: [0, 0, 2, 3, 2, 4, 2],
    stock: ['6H', '2H', '9C'],
    waste: '4H AC 7S 3S 4S 10H 8H 2C 7D 6D 8D QS 6C 3D 8C 10C 6S'.split(' '),
    foundations: piles('AS', 'AH', '', ''),
  });
  expect([history.at, history.steps.length]).toEqual([37, 40]);
  expect([seen.includes('KS'), seen.includes('JC')]).toEqual([true, false]);
  expect(history.steps.at(-1).move).toEqual({ from: 'waste', to: 'stock', count: 19 });
});

it('opens a version 1 game of Convergence, from a layout, whole', () => {
  const { history, start, seen, ...fields } = open(
    gameFormat(convergence),
    'version-1/convergence-game',
  );
  expect(fields).toEqual({
    ...ADDED_IN_VERSION_2,
    id: 'c3',
    deal: null,
    moveCount: 14,
    timeMs: 17_000,
    started: true,
    helped: true,
    changedAt: 1_790_000_017_000,
  });
  expect(start).toEqual(convergence.deal(617, { freeCells: 5 }));
  expect(convergence.toLayout(UndoStack.position(history))).toEqual({
    tableau: piles(
      '7D 10D 10H KD 4C 4S',
      'AD 7S',
      '5C QD 3H 9S 9C',
      '3S AC 9D 3C 9H',
      '5S 6D 6S 8S 7C 6C',
      '8C 8H 8D 7H 6H 5H 4H',
      '2D AS 3D 4D 2C JH',
      'AH KH 10C JS 2S QH',
    ),
    cells: ['10S', null, '2H', '5D', 'JD'],
    up: piles('', '', '', ''),
    down: piles('KS QS', '', '', 'KC QC JC'),
  });
  expect([history.at, history.steps.length, seen.length]).toEqual([14, 17, 52]);
  expect(history.steps.at(-1).move).toEqual({ from: 'tableau-7', to: 'tableau-8', count: 1 });
});

it('has the moves from the deal of a version 1 game, unless its history had overflowed', () => {
  const { read } = gameFormat(klondike);
  const record = open({ read }, 'version-1/klondike-game');
  const reached = valueOf(klondike.replay(1, { draw: 3 }, movesFromDeal(record)));
  expect(reached).toEqual(UndoStack.position(record.history));
  const overflowed = (text) => read(text.replace('"moveCount":37', '"moveCount":1037'));
  expect(movesFromDeal(open({ read: overflowed }, 'version-1/klondike-game'))).toBeNull();
});

it.each([
  ['klondike', 3, { draw: 3, theme: 'wine', clock: false }],
  ['convergence', 5, { freeCells: 5, hand: 'left', oneTap: true }],
])('opens the version 1 statistics and settings of %s whole', (name, variant, settings) => {
  expect(open(statisticsFormat(), `version-1/${name}-stats`)).toEqual({
    tallies: {
      [variant]: {
        played: 3,
        won: 1,
        helped: 0,
        streak: 0,
        bestStreak: 1,
        bestTimeMs: 185_000,
        fewestMoves: 112,
      },
    },
    recent: {},
    daily: { won: [], late: [], unfinished: [] },
    ledger: [
      [`${name[0]}1`, 'won'],
      [`${name[0]}2`, 'abandoned'],
      [`${name[0]}3`, 'played'],
    ],
  });
  expect(open(settingsFormat(), `version-1/${name}-settings`)).toEqual(settings);
});

// `shown.json` holds what each table showed when it wrote its save.
it.each([klondike, freeCell, spider, pyramid, triPeaks])(
  'opens a version 2 game of $name whole',
  (game) => {
    const name = `version-2/${game.name}-game`;
    const record = open(gameFormat(game), name);
    const position = UndoStack.position(record.history);
    const moves = movesFromDeal(record);
    expect({
      deal: record.deal,
      options: position.options,
      moveCount: record.moveCount,
      score: position.score ?? null,
      lastMove: moves.at(-1),
      layout: game.toLayout(position),
    }).toEqual(JSON.parse(textOf('version-2/shown'))[game.name]);
    expect(valueOf(game.replay(record.deal, position.options, moves))).toEqual(position);
    expect(UndoStack.canRedo(record.history)).toBe(true);
    const { id, date, timeMs, helped, hints, undos, seen } = JSON.parse(textOf(name));
    expect(record).toMatchObject({ id, date, timeMs, helped, hints, undos, seen });
  },
);

it('opens the version 2 statistics whole, and the settings that were saved with them', () => {
  const { tallies, recent, daily, ledger } = JSON.parse(textOf('version-2/klondike-stats'));
  const statistics = open(statisticsFormat(), 'version-2/klondike-stats');
  expect(statistics).toEqual({ tallies, recent, daily, ledger });
  expect([statistics.tallies['3-vegas-3'].balance, daily.won]).toEqual([-42, ['2026-12-29']]);
  expect(open(settingsFormat(), 'version-2/klondike-settings')).toEqual({
    draw: 3,
    scoring: 'vegas',
    hints: 'fair',
    sound: false,
    back: 'waves',
  });
});
