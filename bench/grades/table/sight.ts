import { SUITS, type StandardCard } from '#core/cards/card';
import type { Move, PileId, Position, SolitaireGame } from 'klondike-core';

/** A card is its value times four, plus the index of its suit. */
export type Card = number;
/** Its rank is below the ace's by two, so nothing builds on it and it builds on nothing. */
export const NO_CARD = -4;

export const toCard = ({ value, suit }: StandardCard): Card => value * 4 + SUITS.indexOf(suit);
export const rankOf = (card: Card): number => card >> 2;
export const suitOf = (card: Card): number => card & 3;

/** Whether the card is one below the other, in any suit. */
export const isNextDown = (card: Card, onto: Card): boolean => rankOf(card) + 1 === rankOf(onto);
export const followsSuit = (card: Card, onto: Card): boolean => card + 4 === onto;
/** Hearts and diamonds are suits 1 and 2, so adding one sets the same bit in both. */
export const alternates = (card: Card, onto: Card): boolean =>
  isNextDown(card, onto) && (((card + 1) ^ (onto + 1)) & 2) !== 0;

export interface Pile {
  id: PileId;
  role: string | undefined;
  /** Its place among the piles of its role. */
  index: number;
  /** The face-up cards, with the top one last. */
  cards: Card[];
  /** How many cards lie face down beneath them. */
  hidden: number;
}

/** All that a player is given. It holds no face-down card, so no player can peek. */
export interface Sight {
  piles: Pile[];
  /** The columns, or the places of a pyramid or of the peaks. */
  tableau: Pile[];
  cells: Pile[];
  homes: Pile[];
  /** These two stay empty in a game that lacks them. */
  stock: Pile;
  waste: Pile;
  redeals: number;
}

/** A move between the piles of a sight. */
export interface Step {
  from: Pile;
  to: Pile;
  count: number;
  with?: Pile;
}

export function sightOf(game: SolitaireGame, position: Position): Sight {
  const piles = Object.entries(position.piles).map(([id, all]): Pile => {
    const cards = all.filter(({ faceUp }) => faceUp).map(toCard);
    return { id, role: game.table.roleOf(id), index: 0, cards, hidden: all.length - cards.length };
  });
  const withRole = (...roles: string[]): Pile[] => {
    const group = piles.filter(({ role = '' }) => roles.includes(role));
    group.forEach((pile, index) => (pile.index = index));
    return group;
  };
  const only = (role: string): Pile =>
    withRole(role)[0] ?? { id: role, role, index: 0, cards: [], hidden: 0 };
  return {
    piles,
    tableau: withRole('column', 'single'),
    cells: withRole('cell'),
    homes: withRole('foundation'),
    stock: only('stock'),
    waste: only('waste'),
    redeals: position.redeals ?? 0,
  };
}

export const toMove = ({ from, to, count, with: other }: Step): Move => ({
  from: from.id,
  to: to.id,
  count,
  ...(other && { with: other.id }),
});

export const sizeOf = (pile: Pile): number => pile.cards.length + pile.hidden;
export const isEmpty = (pile: Pile): boolean => sizeOf(pile) === 0;
export const isHome = (pile: Pile): boolean => pile.role === 'foundation';

/** The face-up card at that depth, where the top one is 1. */
export const cardAt = ({ cards }: Pile, depth: number): Card =>
  depth > cards.length ? NO_CARD : (cards[cards.length - depth] ?? NO_CARD);
export const topOf = (pile: Pile): Card => cardAt(pile, 1);

/** How many cards at the top of the pile are built on each other. */
export function runOf(pile: Pile, builds: (card: Card, onto: Card) => boolean): number {
  let length = Math.min(1, pile.cards.length);
  while (length > 0 && builds(cardAt(pile, length), cardAt(pile, length + 1))) length++;
  return length;
}

/** Whether the step deals from the stock or refills it, so that its outcome cannot be foreseen. */
export const isDraw = ({ from, to }: Step): boolean =>
  to.role === 'stock' || (from.role === 'stock' && !isHome(to));

function carry(from: Pile, to: Pile, count: number): void {
  for (let depth = count; depth > 0; depth--) to.cards.push(cardAt(from, depth));
  for (let left = count; left > 0; left--) from.cards.pop();
}

/** Moves a step's face-up cards and turns none over, as a player does who imagines it. */
export function shift(step: Step): void {
  carry(step.from, step.to, step.count);
  if (step.with) carry(step.with, step.to, 1);
}

export function shiftBack(step: Step): void {
  if (step.with) carry(step.to, step.with, 1);
  carry(step.to, step.from, step.count);
}
