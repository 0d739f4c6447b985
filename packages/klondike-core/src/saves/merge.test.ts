import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seeded } from '../testing/randomPlay';
import { readData, writeData } from './format';
import { NO_DATA, copyKey, mergeData } from './merge';
import {
  erasureOf,
  gameInSlot,
  isHelpedDeal,
  resultOf,
  settingsIn,
  tidy,
  withChoice,
  withGivenUp,
  withHelpedDeal,
  withImported,
  withSettings,
} from './playerData';
import { EMPTY_TALLY, MOST_UNFINISHED, statisticsOf } from './statistics';
import { after, copy, wins } from './testing/players';
import { dataOf } from './testing/records';

// Few values for each field, so that two copies often hold the same entry in different states.
const origin = fc.constantFrom('a', 'b', 'c');
const small = fc.nat(2);
const few = (entries) => fc.array(entries, { maxLength: 5 });
const version = fc.dictionary(fc.constantFrom('x', 'y', 'z'), fc.integer({ min: 1, max: 2 }), {
  noNullPrototype: true,
});
const games = fc
  .record({
    ...{ origin, id: fc.constantFrom('g', 'h'), slot: fc.constantFrom('game', 'deal-1'), version },
    ...{ won: fc.boolean(), playedAt: small, timeMs: small, moveCount: small, shelved: small },
  })
  .map((fields) => copy(fields.id, fields));
const values = fc.record({ origin, name: fc.constantFrom('p', 'q'), value: small, at: small });
const playerData = fc
  .record({
    origins: few(origin),
    erased: fc.array(origin, { maxLength: 1 }),
    games: few(games),
    results: few(
      fc
        .tuple(games, small, small)
        .map(([game, at, counted]) => ({ ...resultOf(game, at), counted })),
    ),
    totals: few(
      fc.record({
        ...{ origin, variant: fc.constantFrom('1', '3'), upTo: small, playedAt: small },
        tally: fc
          .record({ played: small, won: small, streak: small })
          .map((some) => ({ ...EMPTY_TALLY, ...some })),
        lastId: fc.constantFrom('', 'g'),
      }),
    ),
    months: few(
      fc.record({
        origin,
        month: fc.constant('2026-12'),
        won: fc.integer({ min: 1, max: 7 }),
        wonOnTheDay: fc.nat(7),
      }),
    ),
    writeOffs: few(values),
    helpedDeals: few(values),
    settings: few(values),
    keys: few(origin),
  })
  .map(dataOf);

const holds = (law) =>
  fc.assert(fc.property(playerData, playerData, playerData, law), seeded(1000));

it('remembers the last 100 deals with which the player had help', () => {
  let data = dataOf({});
  for (let deal = 1; deal <= 101; deal++) {
    data = tidy(withHelpedDeal(data, { origin: 'a', deal, playedAt: deal }));
  }
  expect([1, 2, 101].map((deal) => isHelpedDeal(data, deal))).toEqual([false, true, true]);
});

describe('the merge', () => {
  it('is commutative', () => {
    holds((a, b) => void expect(mergeData(a, b)).toEqual(mergeData(b, a)));
  });

  it('is associative', () => {
    holds((a, b, c) => {
      expect(mergeData(mergeData(a, b), c)).toEqual(mergeData(a, mergeData(b, c)));
    });
  });

  it('is idempotent, and then returns the very same object', () => {
    holds((a, b) => {
      const both = mergeData(a, b);
      for (const again of [a, b, both, readData(writeData(both)).value]) {
        expect(mergeData(both, again)).toBe(both);
      }
    });
  });
});

const idsIn = (data) =>
  tidy(data)
    .games.map(({ id, moveCount }) => `${id}@${moveCount}`)
    .sort();
const merged = (...copies) => dataOf({ games: copies });
const at10 = copy('g', { moveCount: 10, version: { phone: 10 }, playedAt: 10 });
const at60 = copy('g', { moveCount: 60, version: { phone: 60 }, playedAt: 60 });
const at11 = copy('g', { moveCount: 11, version: { phone: 10, laptop: 11 }, playedAt: 70 });

describe('a copy of a game', () => {
  it('replaces the one that it was played on from, whatever the clocks say', () => {
    expect(idsIn(merged({ ...at10, playedAt: 1e12 }, at60))).toEqual(['g@60']);
  });

  it('stays beside one that went another way, and counts as one game', () => {
    const data = merged(at10, at60, at11);
    expect([idsIn(data), statisticsOf(data).tallies[1].played]).toEqual([['g@11', 'g@60'], 1]);
  });

  it('that the player chose opens first, until they choose the other', () => {
    let data = merged(at60, at11);
    for (const choice of [at60, at11, at60]) {
      data = withChoice(data, 'game', copyKey(choice));
      expect([gameInSlot(data.games, 'game').moveCount, data.games.length]).toEqual([
        choice.moveCount,
        2,
      ]);
    }
  });

  it('outlives the giving up of an earlier one, which is then no loss yet', () => {
    const data = tidy(mergeData(withGivenUp(merged(at10), [at10], 0), merged(at60)));
    expect(idsIn(data)).toEqual(['g@60']);
    expect(statisticsOf(data)).toMatchObject({ tallies: { 1: { played: 1 } }, recent: {} });
  });

  it('that was played over many visits ends with all that came before it, and no other', () => {
    const visits = [...'abcdef'].map((_, last, writers) =>
      copy('g', {
        version: Object.fromEntries(
          writers.slice(0, last + 1).map((writer, at) => [writer, at + 1]),
        ),
      }),
    );
    const ended = withGivenUp(merged(visits[5]), [visits[5]], 0);
    const away = copy('g', { version: { a: 1, away: 2 } });
    expect(idsIn(mergeData(ended, merged(...visits, away)))).toEqual(['g@100']);
    const later = after(wins(100, '', { slot: 'deal-1' }), ended);
    expect(Object.keys(later.results.find(({ id }) => id === 'g').ends)).toHaveLength(3);
    for (const each of visits) expect(idsIn(mergeData(later, merged(each)))).not.toContain('g@100');
  });

  it('ends when any copy is won', () => {
    const won = after([['g', 'won', { moveCount: 99, version: { tablet: 99 } }]]);
    expect(idsIn(mergeData(won, merged(at60, at11)))).toEqual(['g@99']);
  });
});

it("gives up the oldest link past the limit, and never the player's own game", () => {
  const links = Array.from({ length: MOST_UNFINISHED + 1 }, (_, at) => [
    `${at}`,
    'played',
    { slot: `deal-${at}` },
  ]);
  const data = after([['own', 'played'], ...links]);
  expect(data.results.map(({ id }) => id)).toEqual(['0', '1']);
  expect(data.games).toHaveLength(MOST_UNFINISHED);
  expect(statisticsOf(data).tallies[1].played).toBe(MOST_UNFINISHED + 2);
});

it('keeps the last seven won links, and the one on the table', () => {
  const links = wins(20).map(([id]) => copy(id, { won: true, slot: `deal-${id}`, playedAt: +id }));
  const kept = tidy(merged(...links), 'deal-2').games.map(({ id }) => +id);
  expect(kept.sort((a, b) => a - b)).toEqual([2, 13, 14, 15, 16, 17, 18, 19]);
});

it('lets the later setting hold, even from a clock that is behind', () => {
  const first = withSettings(NO_DATA, 'a', { theme: 'wine', clock: false }, 1e12);
  expect(settingsIn(withSettings(first, 'b', { theme: 'paper' }, 5))).toEqual({
    theme: 'paper',
    clock: false,
  });
});

describe('an erasure', () => {
  const played = after([...wins(600), ['last', 'played']]);
  const marker = mergeData(played, erasureOf(played));

  it('leaves only a marker, which a copy that was played on cannot undo', () => {
    expect(writeData(marker)).toBe('{"version":2,"erased":["home","v1"]}');
    expect(mergeData(after(wins(3, 'more'), played), marker)).toEqual(marker);
  });

  it('spares what was begun where the storage had never been read', () => {
    expect(idsIn(mergeData(marker, after([['new', 'played', { origin: 'away' }]])))).toEqual([
      'new@100',
    ]);
  });

  it('is undone by a backup, once, however many backups there are', () => {
    const restored = withImported(marker, played);
    const everywhere = [
      withImported(restored, played),
      withImported(withImported(NO_DATA, restored), played),
    ];
    for (const data of [restored, ...everywhere]) {
      expect(statisticsOf(tidy(data))).toEqual(statisticsOf(played));
    }
  });
});
