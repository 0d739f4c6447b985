import { describe, expect, it } from 'vitest';
import { convergence } from '../games/convergence/convergence';
import { klondike } from '../games/klondike/klondike';
import { numberedLayouts } from '../testing/knownAnswers';
import { valueOf } from '../testing/randomPlay';
import { LAST_DEAL, dayNumber, numberedDeck } from './numberedDeal';
import { parseDealNumber } from './parseDealNumber';

describe('numbered deals', () => {
  it.each(numberedLayouts().klondike)("match PySolFC's Klondike $deal", ({ deal, ...layout }) => {
    expect(klondike.toLayout(klondike.deal(deal))).toMatchObject(layout);
    expect(klondike.deal(deal, { draw: 3 })).toEqual(
      valueOf(klondike.fromLayout(layout, { draw: 3 })),
    );
  });

  it.each(numberedLayouts().convergence)(
    "match Microsoft's FreeCell $deal",
    ({ deal, ...layout }) => {
      expect(convergence.toLayout(convergence.deal(deal))).toMatchObject(layout);
      expect(convergence.deal(deal)).toEqual(valueOf(convergence.fromLayout(layout)));
    },
  );

  it.each([2 ** 30, LAST_DEAL])('lose no precision at %i', (number) => {
    const deck = 'A 2 3 4 5 6 7 8 9 10 J Q K'
      .split(' ')
      .flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
    let x = BigInt(number);
    for (let i = 51; i > 0; i--) {
      x = (214013n * x + 2531011n) % 2n ** 31n;
      const other = Number(x >> 16n) % (i + 1);
      [deck[i], deck[other]] = [deck[other], deck[i]];
    }
    expect(numberedDeck(number).map(({ id }) => id)).toEqual(deck.reverse());
  });

  it.each([0, -1, 1.5, 2 ** 31, NaN, '24', undefined])('throw for %s', (number) => {
    for (const game of [klondike, convergence]) {
      expect(() => game.deal(number)).toThrow(/^deal must be a whole number from 1 to 2147483647/);
    }
  });

  it.each([3, '3', null, [3]])('throw for %j in place of the options', (options) => {
    expect(() => klondike.deal(1, options)).toThrow(/^options must be an object, but is /);
  });

  it('take options as numbers or digits, and throw for others', () => {
    expect(klondike.deal(1).options).toEqual({ draw: 1 });
    expect(klondike.deal(1, { draw: '3' }).options).toEqual({ draw: 3 });
    expect(() => klondike.deal(1, { draw: 2 })).toThrow('draw must be 1 or 3, but is 2');
    expect(convergence.deal(1).options).toEqual({ freeCells: 4 });
    expect(convergence.deal(1, { freeCells: '7' }).piles['cell-7']).toEqual([]);
    expect(() => convergence.deal(1, { freeCells: 8 })).toThrow(
      'freeCells must be 4, 5, 6 or 7, but is 8',
    );
  });
});

describe('parseDealNumber', () => {
  it.each([
    '1234',
    '#1,234',
    ' # 1234 ',
    '1 234',
    '1\u202F234',
    '1.234',
    "1'234",
    '01234',
    '１２３４',
    '١٢٣٤',
    '١٬٢٣٤',
    '۱۲۳۴',
    '१२३४',
    '\u200E1234',
    '\uFEFF1234\u200F',
  ])('reads %j', (text) => expect(parseDealNumber(text)).toBe(1234));

  it('reads Indian grouping', () => expect(parseDealNumber('1,23,456')).toBe(123456));

  it.each(['0.024', '0,024', '2²', '②', '½', '1,2,345', '9'.repeat(1e6), null, 24, {}])(
    'refuses what is no whole number in text (%#)',
    (text) => expect(parseDealNumber(text)).toBeUndefined(),
  );

  it('reads the last deal', () => expect(parseDealNumber('2,147,483,647')).toBe(LAST_DEAL));

  it.each(['', '#', '0', '-5', '1.5', '12,34', '1e3', '0x10', '24 cards', '2147483648'])(
    'refuses %j',
    (text) => expect(parseDealNumber(text)).toBeUndefined(),
  );
});

describe('daily deals', () => {
  it('count days as the calendar does', () => {
    for (let day = -800; day < 60_000; day += 7) {
      expect(dayNumber(new Date(day * 86_400_000).toISOString().slice(0, 10))).toBe(day);
    }
  });

  it("follow the first release's table", () => {
    expect(klondike.dailyDeal('2026-12-27')).toBe(102621);
    expect(klondike.dailyDeal('2026-12-27', { draw: 3, scoring: 'standard' })).toBe(102621);
    expect(convergence.dailyDeal('2026-12-27')).toBe(1001 + (20_814 % 5000));
  });

  it.each([
    '2026-02-29',
    '2100-02-29',
    '2026-13-01',
    '2026-04-31',
    '2026-12-00',
    '27/12/2026',
    '',
    20814,
    null,
  ])('throw for the date %j', (date) =>
    expect(() => klondike.dailyDeal(date)).toThrow(/^date must be a real date/),
  );
});
