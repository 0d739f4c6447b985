import type { Card } from './card';
import { shuffle } from './zones';

export const HIDDEN_ID: string = 'hidden';

/**
 * While a match makes a view, each card has a function under this key that gives an id for its back.
 * It is in the registry because klondike-react has its own copy of this module.
 */
export const STAND_IN: symbol = /* @__PURE__ */ Symbol.for('klondike.standIn');

/**
 * What everyone may know of a card: all of a face-up one, and of any other only its `owner`. Any id
 * might spell the face or be remembered, so it becomes `hidden`. In a seat's view, `Matches.view`
 * gives each hidden card a distinct id.
 */
export function publicView<C extends Card>(card: C): C | Card {
  if (card.faceUp) return card;
  const standIn: unknown = Reflect.get(card, STAND_IN);
  return {
    id: typeof standIn === 'function' ? standIn(card.id) : HIDDEN_ID,
    ...(card.owner !== undefined && { owner: card.owner }),
    faceUp: false,
  };
}

/** The id of the card at that index after a match's nth shuffle. */
export const shuffledId = (shuffles: number, index: number): string =>
  `card-${shuffles}-${index + 1}`;

/** Finds the ids that the kit gives out in a text, but not in the name of a file. */
export const KIT_IDS: RegExp = /\bcard-(?:(?:hidden|\d+)-\d+|\d+(?!-\d))\b(?!\.\w)/g;

/**
 * The same cards under ids that tell only where each lies. It hides no face. Cards that were
 * concealed before share out the ids that they have, so that none clashes with a card elsewhere.
 */
export function conceal<C extends Card>(cards: readonly C[]): C[] {
  const ids = [...new Set(cards.map(({ id }) => id))].filter((id) => /^card-\d+$/.test(id));
  const earlier = ids.length === cards.length ? ids : [];
  earlier.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return cards.map((card, index) => ({ ...card, id: earlier[index] ?? `card-${index + 1}` }));
}

const ownerOf = (item: unknown): unknown =>
  typeof item === 'object' && item !== null && 'id' in item && 'owner' in item
    ? item.owner
    : undefined;

/** An owner shows on a card's back, so it would mark the card through a shuffle. */
export function withoutOwner<C>(card: C): C {
  if (ownerOf(card) === undefined) return card;
  const copy = { ...card };
  Reflect.deleteProperty(Object(copy), 'owner');
  return copy;
}

/**
 * A new array in an order drawn from `random`, by Fisher–Yates. Cards of different owners come back
 * with none. In a match, use `ctx.shuffle`.
 */
export function shuffleUnmarked<C>(cards: readonly C[], random: () => number): C[] {
  const isMarked = new Set(cards.map(ownerOf)).size > 1;
  return shuffle(isMarked ? cards.map(withoutOwner) : cards, random);
}
