import { Cards, type Card, type PlayerId, type StandardCard, type TurnGame } from 'klondike-core';

export type Move = { type: 'draw' } | { type: 'take' } | { type: 'discard'; id: string };

export interface State {
  players: readonly PlayerId[];
  turn: PlayerId;
  hands: Record<PlayerId, StandardCard[]>;
  stock: StandardCard[];
  discards: StandardCard[];
  last: { player: PlayerId; type: Move['type']; reshuffled: boolean } | null;
  winner: PlayerId | null;
}

export interface View extends Pick<State, 'discards' | 'last'> {
  hand: StandardCard[];
  others: { player: PlayerId; cards: Card[] }[];
  stockCount: number;
}

export const mustDiscard = (view: View): boolean => view.hand.length > 3;

const turnUp = (cards: StandardCard[]): StandardCard[] => cards.map((c) => Cards.flip(c, true));

export const crownRush: TurnGame<State, Move, View> = {
  minPlayers: 2,
  maxPlayers: 4,

  setup({ players, shuffle }) {
    const { hands, rest } = Cards.deal(shuffle(Cards.standard52()), players, 3);
    const { drawn, rest: stock } = Cards.drawN(rest, 1);
    const [turn = ''] = players;
    return { players, turn, hands, stock, discards: turnUp(drawn), last: null, winner: null };
  },

  turn: (state) => state.turn,

  winners: ({ winner }) => (winner === null ? undefined : [winner]),

  view: ({ players, hands, stock, discards, last }, viewerId) => ({
    hand: turnUp(hands[viewerId] ?? []),
    others: players
      .filter((player) => player !== viewerId)
      .map((player) => ({ player, cards: (hands[player] ?? []).map(Cards.publicView) })),
    stockCount: stock.length,
    discards,
    last,
  }),

  parseMove(input) {
    const { type, id }: Record<string, unknown> = Object(input);
    if (type === 'draw' || type === 'take') return { type };
    return type === 'discard' && typeof id === 'string' ? { type, id } : undefined;
  },

  whyIllegal(view, move) {
    if (move.type !== 'discard') {
      return mustDiscard(view) ? { rule: 'drawn', reason: 'You have already drawn.' } : undefined;
    }
    if (!mustDiscard(view)) {
      return { rule: 'not-drawn', reason: 'You must pick up a card before you discard.' };
    }
    const isHeld = view.hand.some(({ id }) => id === move.id);
    return isHeld ? undefined : { rule: 'not-held', reason: 'You do not hold that card.' };
  },

  play(state, move, { players, shuffle }) {
    const { turn: player, hands } = state;
    const hand = hands[player] ?? [];
    const last = { player, type: move.type, reshuffled: false };

    if (move.type !== 'discard') {
      const pile = move.type === 'draw' ? 'stock' : 'discards';
      const { drawn, rest } = Cards.drawN(state[pile], 1);
      const held = [...hand, ...drawn.map((card) => Cards.flip(card, false))];
      return { ...state, last, [pile]: rest, hands: { ...hands, [player]: held } };
    }

    const { card, rest: kept } = Cards.removeCard(hand, move.id);
    const top = turnUp(card ? [card] : []);
    const won = kept.every(({ rank }) => rank === kept[0]?.rank);
    const reshuffled = !won && state.stock.length === 0;
    return {
      players,
      turn: players[(players.indexOf(player) + 1) % players.length] ?? player,
      hands: { ...hands, [player]: won ? turnUp(kept) : kept },
      stock: reshuffled ? shuffle(state.discards) : state.stock,
      discards: reshuffled ? top : [...state.discards, ...top],
      last: { ...last, reshuffled },
      winner: won ? player : null,
    };
  },
};
