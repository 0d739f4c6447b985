import { describe, expect, it } from 'vitest';
import { Cards } from '../cards/cards';
import { Matches } from './matches';
import { highCard } from './testing/highCard';
import { passingRummy } from './testing/passingRummy';

const players = ['north', 'east', 'south'];
const start = (game) => Matches.start(game, { players, seed: 1 });
const viewOf = (game, match, player = 'north') => Matches.view(game, match, player).view;
const idsOf = (cards) => cards.map(({ id }) => id);
const send = (game, match, player, move) =>
  Matches.receive(game, match, player, Matches.message(Matches.view(game, match, player), move));

describe('with passed cards', () => {
  const game = passingRummy({
    shuffle: (cards, ctx) => ctx.shuffle(cards),
    hide: Cards.publicView,
  });
  const pass = (match, player) => {
    const ids = viewOf(game, match, player).playable.slice(0, 2);
    return send(game, match, player, { type: 'pass', ids }).value;
  };

  it('a card keeps its id while in sight, and every card has its own', () => {
    const dealt = start(game);
    const before = viewOf(game, dealt);
    const { hand, passing, others, stock, discards } = viewOf(game, pass(dealt, 'north'));
    expect([...passing, ...hand]).toEqual(before.hand);
    expect([others, stock, discards]).toEqual([before.others, before.stock, before.discards]);
    const all = [hand, passing, stock, discards, ...others.map((other) => other.hand)].flat();
    expect(new Set(idsOf(all)).size).toBe(106);
  });

  it('no id of the state is sent, and the record holds no id of a seat', () => {
    const match = players.reduce(pass, start(game));
    expect(JSON.stringify(Matches.view(game, match, 'east'))).not.toContain('card-');
    expect(JSON.stringify([match.moves, match.state])).not.toContain('seat-');
    expect(Matches.replay(game, match).value).toEqual(match);
  });

  it('a match that was stored without the seats’ ids plays on', () => {
    const stored = { ...pass(start(game), 'north'), seatIds: undefined };
    expect(pass(stored, 'east').state).toEqual(pass(pass(start(game), 'north'), 'east').state);
  });
});

describe.each([
  ['its own ids', (cards) => cards, Cards.publicView],
  ['shuffled ids', (cards, ctx) => ctx.shuffle(cards), Cards.publicView],
  ['copied backs', (cards) => cards, (card) => ({ ...Cards.publicView(card), row: 1 })],
  ['cloned backs', (cards) => cards, (card) => structuredClone(Cards.publicView(card))],
  ['the ids of backs', (cards) => cards, (card) => ({ id: Cards.publicView(card).id })],
  ['concealed ids', (cards) => Cards.conceal(cards), Cards.publicView],
])('a game of turning cards over, with %s,', (_, shuffle, hide) => {
  const memory = {
    ...highCard,
    setup: (ctx) => shuffle(Cards.standard52().slice(0, 4), ctx),
    turn: () => 'north',
    winners: () => undefined,
    view: (cards) => cards.map(hide),
    parseMove: (input) => String(input),
    whyIllegal: (cards, id) => (idsOf(cards).includes(id) ? undefined : 'No such card.'),
    play: (cards, id) => cards.map((card) => Cards.flip(card, card.id === id)),
  };

  it('lets a move name a hidden card, and replays it', () => {
    const dealt = start(memory);
    const match = send(memory, dealt, 'north', viewOf(memory, dealt)[2].id).value;
    expect(match.state.map(({ faceUp }) => faceUp)).toEqual([false, false, true, false]);
    expect(match.moves).toEqual([dealt.state[2].id]);
    expect(Matches.replay(memory, match).value).toEqual(match);
  });

  it('refuses a message that names a hidden card by its id in the state', () => {
    const dealt = start(memory);
    expect(send(memory, dealt, 'north', dealt.state[2].id).error.reason).toBe('No such card.');
  });
});

describe('a view of any shape', () => {
  const withView = (view, rest) => ({ ...highCard, view: ({ hands }) => view(hands), ...rest });

  it('keeps the id of a card that is turned over where it lies', () => {
    const game = withView(({ south }) => south.map(Cards.publicView), {
      parseMove: (faceUp) => faceUp,
      whyIllegal: () => undefined,
      play: (state, faceUp) => {
        const south = state.hands.south.map((card) => Cards.flip(card, faceUp));
        return { ...state, hands: { south } };
      },
    });
    const dealt = start(game);
    const up = send(game, dealt, 'north', true).value;
    const down = send(game, up, 'north', false).value;
    expect(viewOf(game, up)[0].rank).toBe(dealt.state.hands.south[0].rank);
    expect(idsOf(viewOf(game, up))).toEqual(idsOf(viewOf(game, dealt)));
    expect(viewOf(game, down)).toEqual(viewOf(game, dealt));
  });

  it('has one id for a card in keys, lists and text, and other text is left alone', () => {
    const text = ['/art/card-1-2.png', 'discard-1-2', 'hidden'];
    const game = withView(({ north: [card] }) => ({
      byId: { [card.id]: card },
      legal: [{ id: card.id }, `play ${card.id}`, `${card.id}-0`],
      text,
    }));
    const { byId, ...rest } = viewOf(game, start(game));
    const [[key, { id }]] = Object.entries(byId);
    expect([key, rest]).toEqual([id, { legal: [{ id }, `play ${id}`, `${id}-0`], text }]);
    expect(id).not.toContain('card');
  });

  it('has one id for a back in the keys and lists that are made from it', () => {
    const view = (hands) => {
      const backs = [...hands.north, ...hands.south].map(Cards.publicView);
      const byId = Object.fromEntries(backs.map((back) => [back.id, back]));
      return { legal: idsOf(backs), backs, byId };
    };
    const game = withView(view, {
      parseMove: (id) => ({ id }),
      whyIllegal: ({ legal }, { id }) => (legal.includes(id) ? undefined : 'Not that one.'),
      play: (state) => state,
    });
    const match = start(game);
    const { legal, backs, byId } = viewOf(game, match);
    expect([legal, Object.keys(byId)]).toEqual([idsOf(backs), idsOf(backs)]);
    const { id } = match.state.hands.north[0];
    expect(send(game, match, 'north', backs[0].id).value.moves).toEqual([{ id }]);
  });

  it('lists a hidden card under the id of its back', () => {
    const game = withView(({ south: [card] }) => ({ [card.id]: Cards.publicView(card) }));
    const [[key, back]] = Object.entries(viewOf(game, start(game)));
    expect(back).toEqual({ id: key, faceUp: false });
  });

  it('refuses a move that names a back which the state kept, since it is no card', () => {
    const back = Cards.publicView(Cards.standard52()[0]);
    const game = withView(() => back, { parseMove: String, whyIllegal: () => undefined });
    const match = start(game);
    expect(send(game, match, 'north', viewOf(game, match).id).error.code).toBe('malformed');
  });

  it('applies a rule even to a move that guessed an id of the state', () => {
    const whyIllegal = ({ hand }, { id }) => (hand[0].id === id ? 'Not that one.' : undefined);
    const game = { ...highCard, whyIllegal };
    const match = start(game);
    const move = { type: 'show', id: match.state.hands.north[0].id };
    expect(send(game, match, 'north', move).error.reason).toBe('Not that one.');
  });
});
