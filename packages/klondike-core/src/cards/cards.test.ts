import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deepFreeze } from '../testing/deepFreeze';
import { seeded } from '../testing/randomPlay';
import { idsOf } from '../testing/sketch';
import { parseCard } from './card';
import { Cards } from './cards';
import { createRandom } from './random';

// Frozen, so that a helper which changed its input would throw.
const deck = deepFreeze(Cards.standard52());
const zone = deepFreeze([{ id: 'a', cost: 3 }, { id: 'b', faceUp: true }, { id: 'c' }]);
const [a, b, c] = zone;

it('makes 52 different face-down cards', () => {
  expect(new Set(deck.map(({ suit, value }) => suit + value)).size).toBe(52);
  expect(deck.some((card) => card.faceUp)).toBe(false);
  expect(idsOf(deck.slice(13, 26))).toBe('AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH');
  expect(deck[0]).toEqual({ id: 'AS', suit: 'spades', rank: 'A', value: 1, faceUp: false });
  expect(deck[51]).toEqual({ id: 'KC', suit: 'clubs', rank: 'K', value: 13, faceUp: false });
});

describe('shuffle', () => {
  it('keeps every card, in an order that the seed fixes', () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const shuffled = Cards.shuffle(deck, createRandom(seed));
        expect(new Set(shuffled)).toEqual(new Set(deck));
        expect(shuffled).not.toEqual(deck);
        expect(shuffled).toEqual(Cards.shuffle(deck, createRandom(seed)));
      }),
      seeded(30),
    );
  });

  it('drops owners that would mark a card, and no others', () => {
    const shuffled = (cards) => Cards.shuffle(deepFreeze(cards), () => 0.99);
    const mine = zone.map((card) => ({ ...card, owner: 'x' }));
    expect(shuffled(mine)).toStrictEqual(mine);
    expect(shuffled([mine[0], { ...b, owner: null }, c])).toStrictEqual([a, b, c]);
  });

  it('gives each order for exactly one run of choices, so it has no bias', () => {
    const orders = [0, 1 / 3, 2 / 3].flatMap((first) =>
      [0, 1 / 2].map((second) => {
        const choices = [first, second];
        return idsOf(Cards.shuffle(zone, () => choices.shift()));
      }),
    );
    expect(new Set(orders).size).toBe(6);
  });
});

describe('deal', () => {
  it('deals from the top, one card to each player in turn', () => {
    const { hands, rest } = Cards.deal(deck, ['north', 'south'], 2);
    expect([idsOf(hands.north), idsOf(hands.south)]).toEqual(['KC JC', 'QC 10C']);
    expect(rest).toEqual(deck.slice(0, 48));
  });

  it('can deal nothing, or everything, to players of any name', () => {
    expect(Cards.deal(zone, ['x'], 0)).toEqual({ hands: { x: [] }, rest: zone });
    expect(Object.entries(Cards.deal(zone, ['__proto__'], 3).hands)).toEqual([
      ['__proto__', [c, b, a]],
    ]);
  });

  it('throws for a short deck, a bad count or a doubled player', () => {
    expect(() => Cards.deal(zone, ['x', 'y'], 2)).toThrow(/at least 4 .* but is 3/);
    expect(() => Cards.deal(zone, ['x'], 1.5)).toThrow(/^n must be a whole number.* 1.5/);
    expect(() => Cards.deal(zone, ['x', 'x'], 1)).toThrow(/^players must be different/);
  });
});

it('finds the top card last', () => {
  expect([Cards.topOf(zone), Cards.topOf([])]).toEqual([c, undefined]);
});

it('draws in pile order, and past the end whatever there is', () => {
  expect(Cards.drawN(zone, 2)).toEqual({ drawn: [b, c], rest: [a] });
  expect(Cards.drawN(zone, 0)).toEqual({ drawn: [], rest: zone });
  expect(Cards.drawN(zone, 4)).toEqual({ drawn: zone, rest: [] });
  expect(() => Cards.drawN(zone, -1)).toThrow(/but is -1/);
});

it('removes one card by id', () => {
  expect(Cards.removeCard(zone, 'b')).toEqual({ card: b, rest: [a, c] });
  expect(Cards.removeCard(zone, 'z')).toEqual({ card: undefined, rest: zone });
  expect(Cards.removeCard([a, a], 'a')).toEqual({ card: a, rest: [a] });
});

it("adds and flips cards, keeping a game's own fields", () => {
  expect(Cards.addCard([c], b)).toEqual([c, b]);
  expect(Cards.addCard(zone, b, false).at(-1)).toEqual({ id: 'b', faceUp: false });
  expect(Cards.addCard([], a, true)).toEqual([{ id: 'a', cost: 3, faceUp: true }]);
  expect(Cards.flip(a, true)).toEqual({ id: 'a', cost: 3, faceUp: true });
});

it('shows all of a face-up card and nothing of any other face', () => {
  expect(Cards.publicView(b)).toBe(b);
  expect(Cards.publicView({ ...a, owner: 'x' })).toStrictEqual({
    id: 'hidden',
    owner: 'x',
    faceUp: false,
  });
  for (const card of deck)
    expect(Cards.publicView(card)).toStrictEqual({ id: 'hidden', faceUp: false });
});

it.each(['AS-1', 'deck2:AS', 'joker', '17', 'card-7', 'card-1-7'])('hides the id %s', (id) => {
  const back = Cards.publicView({ ...deck[0], id, secret: 1 });
  expect(back).toStrictEqual({ id: 'hidden', faceUp: false });
  expect(Reflect.ownKeys(back)).toEqual(['id', 'faceUp']);
});

it('conceals cards under ids that do not depend on their faces', () => {
  const shuffled = Cards.shuffle(deck, createRandom(1));
  const concealed = Cards.conceal(shuffled);
  expect(idsOf(concealed)).toBe(idsOf(Cards.conceal(deck)));
  // Records of matches hold these ids, so they must not change.
  expect([concealed[0].id, Cards.conceal(concealed)[9].id]).toEqual(['card-1', 'card-10']);
  expect(new Set(concealed.map(({ id }) => id)).size).toBe(52);
  expect(concealed.map((card, index) => ({ ...card, id: shuffled[index].id }))).toEqual(shuffled);
});

it('conceals a reshuffled pile under ids that no other card has, whatever its order', () => {
  const { drawn, rest } = Cards.drawN(Cards.conceal(deck), 20);
  const again = (seed) => Cards.conceal(Cards.shuffle(drawn, createRandom(seed)));
  expect(idsOf(again(1))).toBe(idsOf(again(2)));
  expect(new Set([...rest, ...again(1)].map(({ id }) => id)).size).toBe(52);
});

describe('parseCard', () => {
  it.each(['10H', '10h', 'TH', 'th', '10♥', '10♥\uFE0F', ' 10 ♡ '])('reads %j', (text) => {
    expect(parseCard(text)).toEqual(deck[22]);
  });

  it.each(['', 'H', '10', '1H', '11H', 'AX', 'HA', 'AHH', 7, null])('refuses %j', (text) => {
    expect(parseCard(text)).toBeUndefined();
  });
});
