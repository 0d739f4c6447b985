import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { convergenceTable } from '../convergence/table';
import { positionAt } from '../history/history';
import { klondikeTable } from '../klondike/table';
import { valueOf } from '../testing/randomPlay';
import { gameFormat } from './gameFormat';
import { settingsFormat } from './settingsFormat';
import { statisticsFormat } from './statisticsFormat';

// Players hold saves like these. Never rewrite one: add a folder for each new version.
const open = (format, name) =>
  valueOf(format.read(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8')));

const piles = (...lists) => lists.map((list) => (list ? list.split(' ') : []));

it('opens a version 1 game of Klondike whole', () => {
  const { history, start, ...fields } = open(gameFormat(klondikeTable), 'version-1/klondike-game');
  expect(fields).toEqual({
    id: 'k3',
    deal: 1,
    moveCount: 37,
    timeMs: 40_000,
    started: true,
    helped: false,
    changedAt: 1_790_000_040_000,
  });
  expect(start).toEqual(klondikeTable.deal(1, 3));
  expect(klondikeTable.toLayout(positionAt(history))).toEqual({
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
  expect(history.steps.at(-1).move).toEqual({ from: 'waste', to: 'stock', count: 19 });
});

it('opens a version 1 game of Convergence, from a layout, whole', () => {
  const { history, start, ...fields } = open(
    gameFormat(convergenceTable),
    'version-1/convergence-game',
  );
  expect(fields).toEqual({
    id: 'c3',
    deal: null,
    moveCount: 14,
    timeMs: 17_000,
    started: true,
    helped: true,
    changedAt: 1_790_000_017_000,
  });
  expect(start).toEqual(convergenceTable.deal(617, 5));
  expect(convergenceTable.toLayout(positionAt(history))).toEqual({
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
  expect([history.at, history.steps.length]).toEqual([14, 17]);
  expect(history.steps.at(-1).move).toEqual({ from: 'tableau-7', to: 'tableau-8', count: 1 });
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
    ledger: [
      [`${name[0]}1`, 'won'],
      [`${name[0]}2`, 'abandoned'],
      [`${name[0]}3`, 'played'],
    ],
  });
  expect(open(settingsFormat(), `version-1/${name}-settings`)).toEqual(settings);
});
