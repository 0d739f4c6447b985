import type { Card } from './card';
import { shuffle } from './zones';

export const HIDDEN_ID: string = 'hidden';

/** It is in the registry because klondike-react has its own copy of this module. */
const STAND_IN_FOR: symbol = /* @__PURE__ */ Symbol.for('klondike.standInFor');

let standInCount = 0;

export const isStandIn = (id: string): boolean => id.startsWith('card-hidden-');

/**
 * Runs a game's `view`. Meanwhile `publicView` gives each back a meaningless id, which survives any
 * copying, so that the match can tell which card a move names. `hidden` has the true ids by those.
 */
export function withStandIns<View>(run: () => View): { view: View; hidden: Map<string, string> } {
  const hidden = new Map<string, string>();
  const outer: unknown = Reflect.get(globalThis, STAND_IN_FOR);
  Reflect.set(globalThis, STAND_IN_FOR, (id: string): string => {
    // With one length they sort in the order of the calls, however many views came before.
    const standIn = `card-hidden-${String(++standInCount).padStart(16, '0')}`;
    hidden.set(standIn, hidden.get(id) ?? id);
    return standIn;
  });
  try {
    return { view: run(), hidden };
  } finally {
    Reflect.set(globalThis, STAND_IN_FOR, outer);
  }
}

/**
 * What everyone may know of a card: all of a face-up one, and of any other only its `owner`. Any id
 * might spell the face or be remembered, so it becomes `hidden`. In a seat's view, `Matches.view`
 * gives each hidden card a distinct id.
 */
export function publicView<C extends Card>(card: C): C | Card {
  if (card.faceUp) return card;
  return {
    id: Reflect.get(globalThis, STAND_IN_FOR)?.(card.id) ?? HIDDEN_ID,
    ...(card.owner !== undefined && { owner: card.owner }),
    faceUp: false,
  };
}

/** The id of the card at that index after a match's nth shuffle. */
export const shuffledId = (shuffles: number, index: number): string =>
  `card-${shuffles}-${index + 1}`;

/** Finds the ids that this module gives out in a text, but not in the name of a file. */
export const KIT_IDS: RegExp = /\bcard-(?:hidden-|\d+-)?\d+\b(?!\.\w|-\d)/g;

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
