import fc from 'fast-check';
import { Cards, createRandom, Matches } from 'klondike-core';
import { describe, expect, it } from 'vitest';
import { chooseMove } from './bot';
import { crownRush, mustDiscard } from './rules';
import { numberedSeats } from './seats';
import { WORDS } from './words/useWords';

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

let histories;

/** Checks whole matches, and that they did include reshuffles. */
function forWholeMatches(check) {
  histories ??= fc.sample(tables, { seed: 6, numRuns: 10 }).map((table) => wholeMatch(...table));
  histories.forEach((history, at) => check(history, createRandom(at)));
  expect(histories.flat().filter(({ state }) => state.last?.reshuffled).length).toBeGreaterThan(10);
}

const otherLuck = start(2, [9, 9, 9, 9]).luck;

/** The same match with the faces that a player cannot see dealt out again, and other luck. */
function permuteHidden(match, viewer, random) {
  const { hands, stock, winner } = match.state;
  const others = match.players.filter((player) => player !== viewer && player !== winner);
  const faces = Cards.shuffle([...stock, ...others.flatMap((player) => hands[player])], random);
  const reface = (zone) => zone.map(({ id, faceUp }) => ({ ...faces.pop(), id, faceUp }));
  const refaced = Object.fromEntries(others.map((player) => [player, reface(hands[player])]));
  const state = { ...match.state, stock: reface(stock), hands: { ...hands, ...refaced } };
  return { ...match, state, luck: otherLuck };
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

  it('a card that comes out of another hand or the stock has an id that is new to the seat', () => {
    forWholeMatches((history) => {
      const seen = new Set();
      let inSight = [];
      for (const match of history.slice(0, -1)) {
        const { view } = seatOf(match, 'Player 1');
        const faces = [...view.hand, ...view.discards];
        const arrivals = faces.filter((card) => !inSight.includes(face(card)));
        expect(arrivals.filter(({ id }) => seen.has(id))).toEqual([]);
        for (const [, id] of JSON.stringify(view).matchAll(/"id":"(.+?)"/g)) seen.add(id);
        inSight = faces.map(face);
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

it.each(['de', 'es', 'fr'])('translates a refusal into %s by its code', (language) => {
  const dealt = start(2);
  const refusals = [
    play(dealt, { type: 'discard', id: 'x' }),
    play(play(dealt, { type: 'draw' }).value, { type: 'draw' }),
    Matches.play(crownRush, dealt, 'Player 2', { type: 'draw' }),
    play(dealt, 'junk'),
  ];
  const said = refusals.map(({ error }) => WORDS[language].refusal({ ...error, reason: '' }));
  expect(new Set(said).size).toBe(4);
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
    fc.assert(property, { seed: 6, numRuns: 300 });
  });
});
