import type { Card, PlayerId, StandardCard } from '../../cards/card';
import { Cards } from '../../cards/cards';
import type { TurnGame } from '../types';

export type HighCardMove = { type: 'redraw' } | { type: 'show'; id: string };

interface HighCardState {
  players: readonly PlayerId[];
  stock: StandardCard[];
  hands: Record<PlayerId, StandardCard[]>;
  shown: StandardCard[];
}

export interface HighCardView {
  hand: StandardCard[];
  others: { player: PlayerId; cards: Card[] }[];
  shown: StandardCard[];
}

const turn = ({ players, shown }: HighCardState): PlayerId => players[shown.length] ?? '';

/** Each player in turn shows one of three cards, after any number of redraws. The highest wins. */
export const highCard: TurnGame<HighCardState, HighCardMove, HighCardView> = {
  minPlayers: 2,
  maxPlayers: 4,
  setup({ players, shuffle }) {
    const { hands, rest } = Cards.deal(shuffle(Cards.standard52()), players, 3);
    return { players, hands, stock: rest, shown: [] };
  },
  turn,
  view: ({ players, hands, shown }, viewerId) => ({
    hand: (hands[viewerId] ?? []).map((card) => Cards.flip(card, true)),
    others: players
      .filter((player) => player !== viewerId)
      .map((player) => ({ player, cards: (hands[player] ?? []).map(Cards.publicView) })),
    shown,
  }),
  parseMove(input) {
    const { type, id }: Record<string, unknown> = Object(input);
    if (type === 'redraw') return { type };
    return type === 'show' && typeof id === 'string' ? { type, id } : undefined;
  },
  whyIllegal: ({ hand }, move) =>
    move.type === 'show' && !hand.some(({ id }) => id === move.id)
      ? 'You do not hold that card.'
      : undefined,
  play(state, move, ctx) {
    const player = turn(state);
    const hand = state.hands[player] ?? [];
    if (move.type === 'redraw') {
      const { drawn, rest } = Cards.drawN(ctx.shuffle([...state.stock, ...hand]), 3);
      return { ...state, stock: rest, hands: { ...state.hands, [player]: drawn } };
    }
    const { card, rest } = Cards.removeCard(hand, move.id);
    const shown = card ? Cards.addCard(state.shown, card, true) : state.shown;
    return { ...state, shown, hands: { ...state.hands, [player]: rest } };
  },
  winners({ players, shown }) {
    if (shown.length < players.length) return undefined;
    const best = Math.max(...shown.map(({ value }) => value));
    return players.filter((_, seat) => shown[seat]?.value === best);
  },
};
