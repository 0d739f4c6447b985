import {
  Cards,
  type Card,
  type MatchContext,
  type PlayerId,
  type StandardCard,
  type TurnGame,
} from 'klondike-core';

export interface State {
  players: readonly PlayerId[];
  hands: Record<PlayerId, StandardCard[]>;
  shown: StandardCard[];
}

export interface View {
  hand: StandardCard[];
  others: Card[];
}

const turn = ({ players, shown }: State): PlayerId => players[shown.length] ?? '';

/** Two players each name one of their cards, and the higher card wins. */
export const highCard: TurnGame<State, string, View> = {
  minPlayers: 2,
  maxPlayers: 2,
  setup({ players, shuffle }: MatchContext) {
    return { players, hands: Cards.deal(shuffle(Cards.standard52()), players, 2).hands, shown: [] };
  },
  turn,
  view: ({ players, hands }, viewer) => ({
    hand: (hands[viewer] ?? []).map((card) => Cards.flip(card, true)),
    others: players.flatMap((player) => (player === viewer ? [] : Cards.conceal(hands[player]!))),
  }),
  parseMove: (input) => (typeof input === 'string' ? input : undefined),
  whyIllegal: ({ hand }, id) => (hand.some((card) => card.id === id) ? undefined : 'Not yours.'),
  play(state, id) {
    const { card, rest } = Cards.removeCard(state.hands[turn(state)]!, id);
    const hands = { ...state.hands, [turn(state)]: rest };
    return { ...state, hands, shown: Cards.addCard(state.shown, card!, true) };
  },
  winners: ({ players, shown: [first, second] }) =>
    first && second && [players[first.value > second.value ? 0 : 1]!],
};
