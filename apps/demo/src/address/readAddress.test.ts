import * as core from 'klondike-core';
import { describe, expect, it } from 'vitest';
import { RULES } from '../games/catalogue';
import { readAddress } from './readAddress';
import { hrefOf } from './route';

const read = (query) => readAddress(new URL(query, location.href));

describe('an address', () => {
  it.each([
    ['', { game: 'klondike' }],
    ['?deal=24&draw=3', { game: 'klondike', deal: 24, draw: 3 }],
    ['?deal=daily', { game: 'klondike', deal: 'daily' }],
    ['?game=convergence&deal=617&cells=5', { game: 'convergence', deal: 617, cells: 5 }],
    ['?game=freecell&deal=617&cells=2', { game: 'freecell', deal: 617, cells: 2 }],
    ['?game=spider&suits=2', { game: 'spider', suits: 2 }],
    [
      '?game=pyramid&deal=daily&date=2025-02-28',
      { game: 'pyramid', deal: 'daily', date: '2025-02-28' },
    ],
    [
      '?deal=24&draw=3&scoring=vegas&passes=unlimited',
      { game: 'klondike', deal: 24, draw: 3, scoring: 'vegas', passes: 'unlimited' },
    ],
    ['?game=tripeaks', { game: 'tripeaks' }],
    ['?game=yukon', { game: 'yukon' }],
    ['?game=la-belle-lucie&deal=24', { game: 'la-belle-lucie', deal: 24 }],
    ['?game=crown-rush', { game: 'crown-rush' }],
    ['?game=playground', { game: 'playground' }],
  ])('reads and writes "%s"', (query, route) => {
    expect(read(query)).toEqual({ route, problems: [] });
    expect(new URL(hrefOf(route)).search).toBe(query);
  });

  it.each([
    ['?deal=%231,234', { deal: 1234 }],
    ['?deal=#1,234&draw=3', { deal: 1234, draw: 3 }],
    ['?deal=24#top', { deal: 24 }],
    ['?game=Klondike&deal=+Daily', { deal: 'daily' }],
    ['?game=Free-Cell', { game: 'freecell' }],
    ['?game=tri_peaks', { game: 'tripeaks' }],
    ["?game=Baker's+Game", { game: 'bakers-game' }],
    ['?game=acesUp', { game: 'aces-up' }],
    ['?game=CrownRush', { game: 'crown-rush' }],
    ['?deal=24&deal=024', { deal: 24 }],
    ['?utm_source=mail&deal=24&fbclid=%&constructor=1', { deal: 24 }],
    ['?game=crown-rush&room=anything', { game: 'crown-rush' }],
  ])('forgives "%s"', (query, route) => {
    expect(read(query)).toEqual({ route: { game: 'klondike', ...route }, problems: [] });
  });

  it.each([
    ['game=bridge', /games here are klondike, spider/],
    ['game=constructor', /games here are/],
    ['deal=0', /whole number from 1/],
    ['deal=', /whole number from 1/],
    ['deal=1.5', /whole number from 1/],
    ['deal=2147483648', /whole number from 1/],
    ['deal=1&deal=2', /only one/],
    ['draw=2', /1 card or 3/],
    ['draw=-1', /1 card or 3/],
    ['scoring=bridge', /none, standard or vegas/],
    ['date=2025-02-28', /goes with deal=daily/],
    ['cells=5', /for Convergence and FreeCell, and this link is to Klondike/],
    ['room=0123abcd', /for Crown Rush/],
  ])('explains "%s"', (given, reason) => {
    expect(read(`?${given}`)).toEqual({
      route: { game: 'klondike' },
      problems: [{ given, reason: expect.stringMatching(reason) }],
    });
  });

  it.each(['2025-02-30', '2025-2-3', '9999-01-01', '', 'today'])(
    'refuses the date "%s"',
    (date) => {
      const { route, problems } = read(`?deal=daily&date=${date}`);
      expect(route).toEqual({ game: 'klondike', deal: 'daily' });
      expect(problems).toHaveLength(1);
    },
  );

  it('offers exactly the games that the library has, with their options', () => {
    const valuesOf = (options) => Object.values(options).map((values) => new Set(values));
    const offered = Object.entries(RULES).map(([id, rules]) => [
      id.replaceAll('-', ''),
      valuesOf(rules),
    ]);
    const shipped = Object.values(core)
      .filter((each) => each.optionValues)
      .map((game) => [game.name.toLowerCase(), valuesOf(game.optionValues)]);
    expect(Object.fromEntries(offered)).toEqual(Object.fromEntries(shipped));
  });

  it('lists every problem and keeps the rest', () => {
    const { route, problems } = read('?game=convergence&deal=617&draw=3&cells=9');
    expect(route).toEqual({ game: 'convergence', deal: 617 });
    expect(problems.map(({ given }) => given)).toEqual(['draw=3', 'cells=9']);
  });
});
