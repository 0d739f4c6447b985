import type { Card, PlayerId } from 'klondike-core';
import type { GameViewProps } from 'klondike-react';
import type { Move, View } from '../rules';

export type Seat = GameViewProps<Move, View>;

/** The other players in turn order, starting after the viewer. */
export function opponentsOf({ players, viewerId, view }: Seat): View['others'] {
  const place = players.indexOf(viewerId);
  return [...view.others.slice(place), ...view.others.slice(0, place)];
}

export function winnerOf({ winners, view }: Seat): { player: PlayerId; cards: Card[] } | undefined {
  const player = winners?.[0];
  if (player === undefined) return undefined;
  return view.others.find((other) => other.player === player) ?? { player, cards: view.hand };
}
