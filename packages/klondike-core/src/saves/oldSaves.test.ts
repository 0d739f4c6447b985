import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { convergence } from '../games/convergence/convergence';
import { freeCell } from '../games/freeCell/freeCell';
import { klondike } from '../games/klondike/klondike';
import { pyramid } from '../games/pyramid/pyramid';
import { spider } from '../games/spider/spider';
import { triPeaks } from '../games/triPeaks/triPeaks';
import { UndoStack } from '../history/undoStack';
import { valueOf } from '../testing/randomPlay';
import { readData } from './format';
import { NO_DATA, mergeData } from './merge';
import { gameInSlot, isUnfinished, settingsIn, tidy } from './playerData';
import { movesFromDeal } from './record';
import { fromSavedGame } from './savedGame';
import { statisticsOf } from './statistics';
import { withVersion1 } from './version1';

// Players hold saves like these. Never rewrite one: add a folder for each new version.
const FIXTURES = new URL('fixtures/', import.meta.url);
const textOf = (name) => readFileSync(new URL(`${name}.json`, FIXTURES), 'utf8');

function readVersion1(rules, texts) {
  const dateAt = (time) => new Date(time).toISOString().slice(0, 10);
  const source = { game: rules.name, rules, now: Date.parse('2027-02-01'), dateAt };
  const fail = (name, error) => expect.unreachable(`${name}: ${error.message}`);
  return withVersion1(NO_DATA, new Map(Object.entries(texts)), source, fail);
}

const openVersion1 = (rules, text = textOf(`version-1/${rules.name}-game`)) =>
  fromSavedGame(rules, readVersion1(rules, { game: text }).games[0]);

const ADDED_IN_VERSION_2 = {
  origin: 'v1',
  version: { v1: expect.any(Number) },
  date: null,
  dealtAt: null,
  winnable: false,
  grade: null,
  earlier: '',
  hints: 0,
  undos: 0,
};

const piles = (...lists) => lists.map((list) => (list ? list.split(' ') : []));

it('opens a version 1 game of Klondike whole', () => {
  const { history, start, seen, ...fields } = openVersion1(klondike);
  expect(fields).toEqual({
    ...ADDED_IN_VERSION_2,
    id: 'k3',
    deal: 1,
    moveCount: 37,
    timeMs: 40_000,
    started: true,
    helped: false,
    playedAt: 1_790_000_040_000,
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
  const { history, start, seen, ...fields } = openVersion1(convergence);
  expect(fields).toEqual({
    ...ADDED_IN_VERSION_2,
    id: 'c3',
    deal: null,
    moveCount: 14,
    timeMs: 17_000,
    started: true,
    helped: true,
    playedAt: 1_790_000_017_000,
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
  const record = openVersion1(klondike);
  const reached = valueOf(klondike.replay(1, { draw: 3 }, movesFromDeal(record)));
  expect(reached).toEqual(UndoStack.position(record.history));
  const overflowed = textOf('version-1/klondike-game').replace(
    '"moveCount":37',
    '"moveCount":1037',
  );
  expect(movesFromDeal(openVersion1(klondike, overflowed))).toBeNull();
});

it('finds the date of a version 1 daily game that was played on after midnight', () => {
  const daily = JSON.stringify({
    ...JSON.parse(textOf('version-1/klondike-game')),
    ...{ variant: 1, deal: 102621, checkpoint: klondike.toLayout(klondike.deal(102621)) },
    ...{ moves: '4c1', at: 1, moveCount: 1, changedAt: Date.parse('2026-12-29T00:30Z') },
  });
  expect(readVersion1(klondike, { daily }).games).toMatchObject([{ slot: 'daily-2026-12-27-1' }]);
});

it.each([
  [klondike, 3, { draw: 3, theme: 'wine', clock: false }],
  [convergence, 5, { freeCells: 5, hand: 'left', oneTap: true }],
])('opens the version 1 statistics and settings of $0.name whole', (rules, variant, settings) => {
  const texts = ['game', 'stats', 'settings'].map((name) => [
    name,
    textOf(`version-1/${rules.name}-${name}`),
  ]);
  const data = readVersion1(rules, Object.fromEntries(texts));
  expect(statisticsOf(data).tallies).toEqual({
    [variant]: {
      played: 3,
      won: 1,
      helped: 0,
      streak: 0,
      bestStreak: 1,
      bestTimeMs: 185_000,
      fewestMoves: 112,
    },
  });
  expect(settingsIn(data)).toEqual(settings);
});

// `shown.json` holds what each table showed when it wrote its saves.
it.each([klondike, freeCell, spider, pyramid, triPeaks])(
  'opens the version 2 saves of $name whole',
  (game) => {
    const parts = readdirSync(new URL('version-2', FIXTURES))
      .filter((file) => file.startsWith(`${game.name}-`))
      .map((file) => readData(textOf(`version-2/${file.replace('.json', '')}`)));
    expect(parts.flatMap(({ error }) => error ?? [])).toEqual([]);
    const data = tidy(parts.reduce((all, { value }) => mergeData(all, value), NO_DATA));
    const record = fromSavedGame(game, gameInSlot(data.games, 'game'));
    const position = UndoStack.position(record.history);
    const moves = movesFromDeal(record);
    const { tallies, daily } = statisticsOf(data);
    expect({
      deal: record.deal,
      options: position.options,
      moveCount: record.moveCount,
      score: position.score ?? null,
      timeMs: record.timeMs,
      lastMove: moves.at(-1),
      layout: game.toLayout(position),
      tallies,
      daysWon: daily.won,
      back: settingsIn(data).back ?? 'rings',
      unfinished: data.games.flatMap((each) =>
        isUnfinished(each) && each.id !== record.id ? each.moveCount : [],
      ),
    }).toEqual(JSON.parse(textOf('version-2/shown'))[game.name]);
    expect(valueOf(game.replay(record.deal, position.options, moves))).toEqual(position);
    expect(UndoStack.canRedo(record.history)).toBe(true);
  },
);
