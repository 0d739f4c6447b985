import type { Card, PlayerId } from '../../cards/card';
import { Cards } from '../../cards/cards';
import type { MatchContext, TurnGame } from '../types';

type RummyMove = { type: 'draw' | 'take' } | { type: 'pass' | 'discard'; ids: string[] };

interface RummyState {
  players: readonly PlayerId[];
  turn: PlayerId;
  phase: 'pass' | 'draw' | 'discard';
  hands: Record<PlayerId, Card[]>;
  passing: Record<PlayerId, Card[]>;
  stock: Card[];
  discards: Card[];
}

interface RummyView {
  phase: RummyState['phase'];
  hand: Card[];
  passing: Card[];
  playable: string[];
  others: { hand: unknown[]; passing: unknown[] }[];
  stock: unknown[];
  discards: Card[];
}

/** The ways in which an author might shuffle and hide. */
interface Habits {
  shuffle(cards: Card[], ctx: MatchContext): Card[];
  hide(card: Card): unknown;
}

const twoDecks = (): Card[] =>
  [1, 2].flatMap((deck) => [
    ...Cards.standard52().map((card) => ({
      ...card,
      id: `${card.id}-${deck}`,
      points: card.value,
    })),
    { id: `joker-${deck}`, name: 'Joker', faceUp: false, points: 50 },
  ]);

const turned = (cards: Card[], faceUp: boolean): Card[] => cards.map((c) => Cards.flip(c, faceUp));

const handOf = (owner: PlayerId, cards: Card[]): Card[] =>
  cards
    .map((card): Card => ({ ...card, owner, faceUp: false }))
    .sort((a, b) => `${a.suit} ${a.points}`.localeCompare(`${b.suit} ${b.points}`));

/**
 * An endless rummy with two decks and jokers, written with no thought for leaks: ids spell faces,
 * hands are sorted, and discards keep their owner. Each round starts with two cards passed left.
 */
export const passingRummy = (habits: Habits): TurnGame<RummyState, RummyMove, RummyView> => ({
  minPlayers: 3,
  maxPlayers: 4,
  setup(ctx) {
    const { players } = ctx;
    const { hands, rest } = Cards.deal(habits.shuffle(twoDecks(), ctx), players, 7);
    // A short stock brings the reshuffles early.
    const { drawn, rest: thrown } = Cards.drawN(rest, 4);
    return {
      players,
      turn: players[0],
      phase: 'pass',
      hands: Object.fromEntries(players.map((player) => [player, handOf(player, hands[player])])),
      passing: {},
      stock: drawn,
      discards: turned(thrown, true),
    };
  },
  turn: ({ turn }) => turn,
  winners: () => undefined,
  view: ({ players, phase, hands, passing, stock, discards }, viewer) => ({
    phase,
    hand: turned(hands[viewer], true),
    passing: turned(passing[viewer] ?? [], true),
    playable: hands[viewer].map(({ id }) => id),
    others: players
      .filter((player) => player !== viewer)
      .map((player) => ({
        hand: hands[player].map(habits.hide),
        passing: (passing[player] ?? []).map(habits.hide),
      })),
    stock: stock.map(habits.hide),
    discards,
  }),
  parseMove(input) {
    const { type, ids }: Record<string, unknown> = Object(input);
    if (type === 'draw' || type === 'take') return { type };
    const isPlay = type === 'pass' || type === 'discard';
    return isPlay && Array.isArray(ids) ? { type, ids: ids.map(String) } : undefined;
  },
  whyIllegal({ phase, playable }, move) {
    if (phase !== (move.type === 'take' ? 'draw' : move.type)) return `It is time to ${phase}.`;
    const stray = 'ids' in move && move.ids.find((id) => !playable.includes(id));
    return stray ? { rule: 'not-held', reason: `${stray} is not one of ${playable}.` } : undefined;
  },
  play(state, move, ctx) {
    const { players, turn: player } = state;
    const leftOf = (seat: PlayerId): PlayerId =>
      players.at(players.indexOf(seat) + 1 - players.length)!;
    const isLast = leftOf(player) === players[0];
    if (!('ids' in move)) {
      const pile = move.type === 'draw' ? 'stock' : 'discards';
      const { drawn, rest } = Cards.drawN(state[pile], 1);
      const hands = {
        ...state.hands,
        [player]: handOf(player, [...state.hands[player], ...drawn]),
      };
      return { ...state, phase: 'discard', hands, [pile]: rest };
    }
    const chosen = move.ids.map((id) => Cards.removeCard(state.hands[player], id).card!);
    const kept = state.hands[player].filter((card) => !chosen.includes(card));
    const next = { ...state, turn: leftOf(player), hands: { ...state.hands, [player]: kept } };
    if (move.type === 'discard') {
      const phase = isLast ? 'pass' : 'draw';
      const discards = [...state.discards, ...turned(chosen, true)];
      if (state.stock.length > 0) return { ...next, phase, discards };
      const stock = habits.shuffle(turned(state.discards, false), ctx);
      return { ...next, phase, stock, discards: turned(chosen, true) };
    }
    const passing = { ...state.passing, [player]: chosen };
    if (!isLast) return { ...next, passing };
    const hands = players.map((giver) => {
      const taker = leftOf(giver);
      return [taker, handOf(taker, [...next.hands[taker], ...passing[giver]])];
    });
    return { ...next, phase: 'draw', passing: {}, hands: Object.fromEntries(hands) };
  },
});
