import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Cards } from '../cards/cards';
import { createRandom } from '../cards/random';
import { Matches } from './matches';
import { passingRummy } from './testing/passingRummy';

const STEPS = 50;

const byContext = (cards, ctx) => ctx.shuffle(cards);
const byHelper = (cards, ctx) => Cards.shuffle(cards, ctx.random);
const byConcealing = (cards, ctx) => Cards.conceal(byHelper(cards, ctx));

const inSight = ({ hands, passing, discards }, viewer) =>
  [hands[viewer], passing[viewer] ?? [], discards].flat();

const unseenZones = ({ players, hands, passing, stock }, viewer) => [
  stock,
  ...players.flatMap((player) => (player === viewer ? [] : [hands[player], passing[player] ?? []])),
];

/** A player's choice, made by the places of the cards, so that both matches can make it. */
function chooseMove({ phase, hand, discards }, choice) {
  if (phase === 'draw') return { type: choice < 0.25 && discards.length > 1 ? 'take' : 'draw' };
  const first = Math.floor(choice * (hand.length - 1));
  const chosen = hand.slice(first, first + (phase === 'pass' ? 2 : 1));
  return { type: phase, ids: chosen.map(({ id }) => id) };
}

function playTurn(game, match, choice) {
  const seat = Matches.view(game, match, match.state.turn);
  const message = Matches.message(seat, chooseMove(seat.view, choice));
  const played = Matches.receive(game, match, seat.viewerId, message);
  expect(played.error).toBeUndefined();
  return played.value;
}

/**
 * Deals every card that the viewer cannot see out again, across all hands and the stock. The ids
 * that a shuffle gave out are permuted apart from the faces. Only the faces in `due`, which are
 * about to come into sight, are put where the real match has them.
 */
function permuteUnseen(match, viewer, due, random) {
  const state = JSON.parse(JSON.stringify(match.state));
  const zones = unseenZones(state, viewer);
  const isOwnId = !zones.flat()[0].id.startsWith('card-');
  const faceOf = ({ id, suit, rank, name }) => (isOwnId ? id : `${suit} ${rank} ${name}`);
  const pool = Cards.shuffle(zones.flat(), random);
  const ids = Cards.shuffle(pool, random).map(({ id }) => id);
  const pull = (card) => pool.splice(pool.map(faceOf).indexOf(faceOf(card)), 1)[0];
  const placed = due.map((card) => card && pull(card));
  let at = 0;
  for (const zone of zones) {
    zone.forEach(({ owner }, index) => {
      const card = placed[at++] ?? pool.pop();
      // An owner is written on the back, so it stays with the place.
      zone[index] = { ...card, id: isOwnId ? card.id : ids.pop(), owner };
    });
  }
  return { ...match, state };
}

/** The seat's view, and the answers to its guesses at the ids in the state. */
function sentTo(game, match, viewer, guesses) {
  const seat = Matches.view(game, match, viewer);
  const ask = (id) => Matches.message(seat, { type: seat.view.phase, ids: [id] });
  const answers = guesses.map((id) => Matches.receive(game, match, viewer, ask(id)).error);
  return JSON.stringify({ seat, answers });
}

/** The same game with its last moves in every seat's view, the newest first. */
const withLog = (game) => ({
  ...game,
  setup: (ctx) => ({ ...game.setup(ctx), log: [] }),
  view: (state, viewer) => ({ ...game.view(state, viewer), log: state.log.slice(0, 12) }),
  play: (state, move, ctx) => ({
    ...game.play(state, move, ctx),
    log: [{ title: `Move ${state.log.length + 1}`, ...move }, ...state.log],
  }),
});

it.each([
  ['ctx.shuffle and publicView', byContext, Cards.publicView],
  ['Cards.shuffle and publicView', byHelper, Cards.publicView],
  ['conceal and publicView', byConcealing, Cards.publicView],
  ['a copy of publicView', byContext, (card) => ({ ...Cards.publicView(card), tilt: 2 })],
  ['backs made by hand', byContext, ({ id, owner }) => ({ id, owner })],
  ['flagged backs', byContext, ({ id }) => ({ id, hidden: true, back: 'red' })],
  ['emptied copies', byContext, ({ id, faceUp }) => ({ id, faceUp, suit: undefined, rank: null })],
  ['bare ids', byContext, ({ id }) => id],
  ['a log of the moves', byContext, Cards.publicView, withLog],
])('with %s, permuting what a seat has not seen changes nothing it is sent', (...row) => {
  const [, shuffle, hide, extend = (game) => game] = row;
  const game = extend(passingRummy({ shuffle, hide }));
  const met = { reshuffles: 0, reveals: 0 };
  const tables = fc.tuple(fc.integer(), fc.integer({ min: 3, max: 4 }), fc.nat());
  const property = fc.property(fc.noShrink(tables), ([seed, size, place]) => {
    const random = createRandom(seed);
    const players = ['north', 'east', 'south', 'west'].slice(0, size);
    const viewer = players[place % size];
    let real = Matches.start(game, { players, seed });
    // The other match also shuffles differently from here on.
    let other = { ...real, luck: Matches.start(game, { players, seed: `not ${seed}` }).luck };

    for (let step = 0; step < STEPS; step++) {
      const choice = random();
      const next = playTurn(game, real, choice);
      const seenNext = new Set(inSight(next.state, viewer).map(({ id }) => id));
      const unseen = unseenZones(real.state, viewer).flat();
      const due = unseen.map((card) => (seenNext.has(card.id) ? card : undefined));
      other = permuteUnseen(other, viewer, due, random);

      const guesses = [unseen.at(-1).id, 'card-1-106'];
      expect(sentTo(game, other, viewer, guesses)).toBe(sentTo(game, real, viewer, guesses));

      met.reveals += due.filter(Boolean).length;
      if (next.state.stock.length > real.state.stock.length) met.reshuffles++;
      [real, other] = [next, playTurn(game, other, choice)];
    }
  });
  fc.assert(property, { seed: 2, numRuns: 4 });
  expect(met.reshuffles).toBeGreaterThanOrEqual(4);
  expect(met.reveals).toBeGreaterThan(50);
});
