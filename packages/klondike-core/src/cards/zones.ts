import { badArgument } from '../result';
import type { Card, PlayerId } from './card';

function requireCount(n: number): void {
  if (!Number.isInteger(n) || n < 0) badArgument('n', n, 'a whole number, 0 or more');
}

export function swap<T>(items: T[], a: number, b: number): void {
  const first = items[a];
  const second = items[b];
  if (first === undefined || second === undefined) return;
  items[a] = second;
  items[b] = first;
}

/** A new array in an order drawn from `random`, by Fisher–Yates. */
export function shuffle<C>(cards: readonly C[], random: () => number): C[] {
  const shuffled = [...cards];
  for (let i = shuffled.length - 1; i > 0; i--) swap(shuffled, i, Math.floor(random() * (i + 1)));
  return shuffled;
}

/** Deals `n` cards each from the top, one to each player in turn. Throws if the deck is too short. */
export function deal<C extends Card>(
  deck: readonly C[],
  players: readonly PlayerId[],
  n: number,
): { hands: Record<PlayerId, C[]>; rest: C[] } {
  requireCount(n);
  if (new Set(players).size < players.length) badArgument('players', players, 'different ids');
  const needed = players.length * n;
  if (needed > deck.length) {
    badArgument('deck.length', deck.length, `at least ${needed} to deal ${n} to each player`);
  }
  const { drawn, rest } = drawN(deck, needed);
  drawn.reverse();
  const hands = players.map((player, seat): [PlayerId, C[]] => [
    player,
    drawn.filter((_, turn) => turn % players.length === seat),
  ]);
  return { hands: Object.fromEntries(hands), rest };
}

/** The top card, which is the last. */
export const topOf = <C>(pile: readonly C[]): C | undefined => pile.at(-1);

/** Takes up to `n` cards from the top. Both parts keep the pile's order. */
export function drawN<C>(pile: readonly C[], n: number): { drawn: C[]; rest: C[] } {
  requireCount(n);
  const cut = Math.max(0, pile.length - n);
  return { drawn: pile.slice(cut), rest: pile.slice(0, cut) };
}

/** Takes one card out by id. `card` is `undefined` if it isn't there. */
export function removeCard<C extends Card>(
  zone: readonly C[],
  id: string,
): { card: C | undefined; rest: C[] } {
  const at = zone.findIndex((card) => card.id === id);
  return { card: zone[at], rest: zone.filter((_, index) => index !== at) };
}

/** The zone with the card on top, turned if `faceUp` is given. */
export const addCard = <C extends Card>(zone: readonly C[], card: C, faceUp?: boolean): C[] => [
  ...zone,
  faceUp === undefined ? card : flip(card, faceUp),
];

/** A new card that way up. */
export const flip = <C extends Card>(card: C, faceUp: boolean): C => ({ ...card, faceUp });
