import { describe, expect, it } from 'vitest';
import { convergence } from '../convergence/convergence';
import { convergenceTable } from '../convergence/table';
import { klondike } from '../klondike/klondike';
import { klondikeTable } from '../klondike/table';
import { numberedLayouts } from '../testing/knownAnswers';
import { valueOf } from '../testing/randomPlay';
import { LAST_DEAL, numberedDeck, parseDealNumber } from './numberedDeal';

describe('numbered deals', () => {
  it.each(numberedLayouts().klondike)("match PySolFC's Klondike $deal", ({ deal, ...layout }) => {
    expect(klondikeTable.toLayout(klondike.deal(deal))).toMatchObject(layout);
    expect(klondike.deal(deal, { draw: 3 })).toEqual(
      valueOf(klondike.fromLayout(layout, { draw: 3 })),
    );
  });

  it.each(numberedLayouts().convergence)(
    "match Microsoft's FreeCell $deal",
    ({ deal, ...layout }) => {
      expect(convergenceTable.toLayout(convergence.deal(deal))).toMatchObject(layout);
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
  ])('reads %j', (text) => expect(parseDealNumber(text)).toBe(1234));

  it('reads the last deal', () => expect(parseDealNumber('2,147,483,647')).toBe(LAST_DEAL));

  it.each(['', '#', '0', '-5', '1.5', '12,34', '1e3', '0x10', '24 cards', '2147483648'])(
    'refuses %j',
    (text) => expect(parseDealNumber(text)).toBeUndefined(),
  );
});
