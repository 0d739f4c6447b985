import { describe, expect, it } from 'vitest';
import { readAddress } from './readAddress';
import { hrefOf } from './route';

const read = (query) => readAddress(new URL(query, location.href));

describe('an address', () => {
  it.each([
    ['', { game: 'klondike' }],
    ['?deal=24&draw=3', { game: 'klondike', deal: 24, draw: 3 }],
    ['?deal=daily', { game: 'klondike', deal: 'daily' }],
    ['?game=convergence&deal=617&cells=5', { game: 'convergence', deal: 617, cells: 5 }],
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
    ['?deal=24&deal=024', { deal: 24 }],
    ['?utm_source=mail&deal=24&fbclid=%&constructor=1', { deal: 24 }],
    ['?game=crown-rush&room=anything', { game: 'crown-rush' }],
  ])('forgives "%s"', (query, route) => {
    expect(read(query)).toEqual({ route: { game: 'klondike', ...route }, problems: [] });
  });

  it.each([
    ['game=spider', /games here are klondike, convergence/],
    ['deal=0', /whole number from 1/],
    ['deal=', /whole number from 1/],
    ['deal=1.5', /whole number from 1/],
    ['deal=2147483648', /whole number from 1/],
    ['deal=1&deal=2', /only one/],
    ['draw=2', /1 card or 3/],
    ['cells=5', /for Convergence, and this link is to Klondike/],
    ['room=0123abcd', /for Crown Rush/],
  ])('explains "%s"', (given, reason) => {
    expect(read(`?${given}`)).toEqual({
      route: { game: 'klondike' },
      problems: [{ given, reason: expect.stringMatching(reason) }],
    });
  });

  it('lists every problem and keeps the rest', () => {
    const { route, problems } = read('?game=convergence&deal=617&draw=3&cells=9');
    expect(route).toEqual({ game: 'convergence', deal: 617 });
    expect(problems.map(({ given }) => given)).toEqual(['draw=3', 'cells=9']);
  });
});
