import fc from 'fast-check';
import { Cards, createRandom, Matches } from 'klondike-core';
import { describe, expect, it } from 'vitest';
import { chooseMove } from './bot';
import { crownRush, mustDiscard } from './rules';
import { numberedSeats } from './seats';

const start = (size, seed = [1, 2, 3, 4]) =>
  Matches.start(crownRush, { players: numberedSeats('Player', size), seed });
const seatOf = (match, player = match.state.turn) => Matches.view(crownRush, match, player);
const play = (match, move) => Matches.play(crownRush, match, match.state.turn, move);
const allCards = ({ hands, stock, discards }) => [...Object.values(hands), stock, discards].flat();
const face = ({ rank, suit }) => `${rank} ${suit}`;
const cards = (...ids) => ids.map((id) => Cards.standard52().find((card) => card.id === id));
const tables = fc.tuple(
  fc.integer({ min: 2, max: 4 }),
  fc.array(fc.nat(2 ** 32 - 1), { minLength: 4, maxLength: 4 }),
);

/** Every position of a match that dawdles at random through two reshuffles, then goes for the win. */
function wholeMatch(size, seed) {
  const random = createRandom(seed.join());
  const history = [start(size, seed)];
  for (let reshuffles = 0; history.at(-1).state.winner === null;) {
    const { view } = seatOf(history.at(-1));
    const aimless = mustDiscard(view)
      ? { type: 'discard', id: view.hand[Math.floor(random() * 4)].id }
      : { type: random() < 0.8 ? 'draw' : 'take' };
    history.push(play(history.at(-1), reshuffles < 2 ? aimless : chooseMove(view)).value);
    if (history.at(-1).state.last.reshuffled) reshuffles++;
  }
  return history;
}

/** Checks whole matches, and that they did include reshuffles. */
function forWholeMatches(check) {
  let reshuffles = 0;
  const property = fc.property(tables, ([size, seed]) => {
    const history = wholeMatch(size, seed);
    reshuffles += history.filter(({ state }) => state.last?.reshuffled).length;
    check(history, createRandom(seed[0]));
  });
  fc.assert(property, { seed: 6, numRuns: 30 });
  expect(reshuffles).toBeGreaterThan(30);
}

/** The same match with the faces that a player cannot see dealt out again, and other luck. */
function permuteHidden(match, viewer, random) {
  const { hands, stock, winner } = match.state;
  const others = match.players.filter((player) => player !== viewer && player !== winner);
  const faces = Cards.shuffle([...stock, ...others.flatMap((player) => hands[player])], random);
  const reface = (zone) => zone.map(({ id, faceUp }) => ({ ...faces.pop(), id, faceUp }));
  const refaced = Object.fromEntries(others.map((player) => [player, reface(hands[player])]));
  const state = { ...match.state, stock: reface(stock), hands: { ...hands, ...refaced } };
  return { ...start(match.players.length, [9, 9, 9, 9]), moves: match.moves, state };
}

describe('over whole matches', () => {
  it('a seat’s view is the same when the faces hidden from it are permuted', () => {
    forWholeMatches((history, random) => {
      for (const match of history) {
        for (const viewer of match.players) {
          const permuted = permuteHidden(match, viewer, random);
          expect(JSON.stringify(seatOf(permuted, viewer))).toBe(
            JSON.stringify(seatOf(match, viewer)),
          );
        }
      }
    });
  });

  it('no id in the stock has ever been in any view', () => {
    forWholeMatches((history) => {
      const seen = new Set();
      for (const match of history) {
        const views = JSON.stringify(match.players.map((player) => seatOf(match, player)));
        for (const [, id] of views.matchAll(/"id":"(.+?)"/g)) seen.add(id);
        expect(match.state.stock.filter(({ id }) => seen.has(id))).toEqual([]);
      }
      expect(seen.size).toBeGreaterThan(6);
    });
  });

  it('there are 52 cards with 52 ids, and only three of a rank wins', () => {
    forWholeMatches((history) => {
      for (const { state } of history) {
        expect(new Set(allCards(state).map(face)).size).toBe(52);
        expect(new Set(allCards(state).map(({ id }) => id)).size).toBe(52);
        if (state.last?.type !== 'discard') continue;
        const ranks = new Set(state.hands[state.last.player].map(({ rank }) => rank));
        expect(state.winner).toBe(ranks.size === 1 ? state.last.player : null);
        expect(state.winner !== null || state.stock.length > 0).toBe(true);
      }
    });
  });

  it('the record replays exactly', () => {
    forWholeMatches((history) => {
      const { players, seed, moves } = history.at(-1);
      expect(Matches.replay(crownRush, { players, seed, moves }).value).toEqual(history.at(-1));
    });
  });
});

describe('a turn', () => {
  it.each([2, 3, 4])('starts from three cards each for %i, and one discard', (size) => {
    const { view } = seatOf(start(size));
    expect([view.hand, ...view.others.map((other) => other.cards)].flat()).toHaveLength(3 * size);
    expect(view).toMatchObject({ stockCount: 51 - 3 * size, discards: [{ faceUp: true }] });
  });

  it('is one pick-up and then one discard from the hand', () => {
    const dealt = start(2);
    const { hands, discards } = dealt.state;
    const discard = ({ id }) => ({ type: 'discard', id });
    const taken = play(dealt, { type: 'take' }).value;
    expect(play(dealt, discard(hands['Player 1'][0])).error.reason).toMatch(/pick up a card/);
    expect(play(taken, { type: 'draw' }).error.reason).toMatch(/already drawn/);
    expect(play(taken, discard(hands['Player 2'][0])).error.reason).toMatch(/do not hold/);
    expect(play(taken, { type: 'discard', id: 7 }).error.code).toBe('malformed');
    expect(play(taken, discard(discards[0])).value.state).toMatchObject({
      turn: 'Player 2',
      discards,
    });
  });
});

describe('the bot', () => {
  it('takes a matching discard, and throws its rarest rank', () => {
    const hand = cards('7S', '7H', 'KD');
    expect(chooseMove({ hand, discards: cards('2C', 'KS') })).toEqual({ type: 'take' });
    expect(chooseMove({ hand, discards: cards('KS', '2C') })).toEqual({ type: 'draw' });
    expect(chooseMove({ hand: [...hand, ...cards('7C')] })).toEqual({ type: 'discard', id: 'KD' });
  });

  it('always brings a match among bots to an end', () => {
    const property = fc.property(tables, ([size, seed]) => {
      let match = start(size, seed);
      while (match.state.winner === null && match.moves.length < 2000) {
        match = play(match, chooseMove(seatOf(match).view)).value;
      }
      return match.state.winner !== null;
    });
    fc.assert(property, { seed: 6, numRuns: 1000 });
  });
});
