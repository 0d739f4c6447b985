import type { Card } from 'klondike-core';
import type { Layout, Spot } from './layout';
import { opponentsOf, winnerOf, type Seat } from './seat';

export interface PlacedCard {
  card: Card;
  zone: 'hand' | 'opponent' | 'discard' | 'crown';
  spot: Spot;
  /** Its place in its zone, counted from the bottom. */
  index: number;
}

/** Deeper discards are out of sight, and their shadows would add up to black. */
const DISCARDS_DRAWN: number = 4;
const DISCARD_TILTS: number[] = [0, 4, -3, 2, -5];

/** Every card that the seat can see, and where it belongs. */
export function placeCards(seat: Seat, layout: Layout): PlacedCard[] {
  const place = (
    zone: PlacedCard['zone'],
    cards: Card[],
    spotAt: (index: number, count: number) => Spot,
  ): PlacedCard[] =>
    cards.map((card, index) => ({ card, zone, index, spot: spotAt(index, cards.length) }));

  const winner = winnerOf(seat);
  if (winner) return place('crown', winner.cards, layout.crown);

  const opponents = opponentsOf(seat).flatMap(({ cards }, at) =>
    place('opponent', cards, (index, count) => layout.opponent(at, index, count)),
  );
  const discards = place('discard', seat.view.discards, (index) => ({
    ...layout.discard,
    rotate: DISCARD_TILTS[index % DISCARD_TILTS.length] ?? 0,
  }));
  return [
    ...opponents,
    ...place('hand', seat.view.hand, layout.hand),
    ...discards.slice(-DISCARDS_DRAWN),
  ];
}
