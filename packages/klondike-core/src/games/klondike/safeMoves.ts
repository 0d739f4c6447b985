import { SUITS, isRed, type StandardCard, type Suit } from '../../cards/card';
import { UndoStack } from '../../history/undoStack';
import { pileForSuit, pileOf, topCards } from '../../solitaire/piles';
import type { Move } from '../../solitaire/types';
import type { KlondikeOptions, KlondikePosition } from './klondike';
import { FOUNDATIONS, TABLEAU } from './piles';
import { redealsLeft } from './stock';

const heightOf = (position: KlondikePosition, suit: Suit): number =>
  pileOf(position, FOUNDATIONS[SUITS.indexOf(suit)] ?? '').length;

/**
 * A card is of use on a pile only to hold lower ones. A red 7 could hold a black 6, and that a red 5,
 * so it is safe once each of those is home or would be taken there. It is not enough that the black
 * 6s are home, since one may have to come down for a red 5. Aces and twos always pass.
 */
const isSafe = (position: KlondikePosition, card: StandardCard): boolean =>
  heightOf(position, card.suit) === card.value - 1 &&
  SUITS.every(
    (suit) => heightOf(position, suit) >= card.value - (isRed({ suit }) === isRed(card) ? 3 : 2),
  );

/**
 * In draw three, taking a card from the waste regroups the cards after it in the next pass. That
 * does no harm if no card comes after it, or no pass. In draw one the others turn up as before.
 */
const canSpareWaste = (position: KlondikePosition): boolean =>
  position.options.draw === 1 ||
  pileOf(position, 'stock').length === 0 ||
  redealsLeft(position) === 0;

/** Whether the player took this card down, or took down one that it can be built on. */
function isKeptDown(history: UndoStack<KlondikeOptions>, card: StandardCard): boolean {
  const now = UndoStack.position(history);
  return history.steps.slice(0, history.at).some(({ move, position }) => {
    const [taken] = FOUNDATIONS.includes(move.from) ? topCards(position, move.to, 1) : [];
    if (!taken || heightOf(now, taken.suit) >= taken.value) return false;
    // Nobody takes a two down to hold an ace.
    const fits = card.value > 1 && card.value === taken.value - 1 && isRed(card) !== isRed(taken);
    return fits || card.id === taken.id;
  });
}

/**
 * The next card to go home by itself, which never turns a game that can be won into one that
 * cannot. It looks only at cards that the player can see. This is no part of Klondike's definition,
 * because house rules would inherit it, and it holds only under these rules.
 */
export function nextSafeMove(history: UndoStack<KlondikeOptions>): Move | undefined {
  const position = UndoStack.position(history);
  for (const from of canSpareWaste(position) ? [...TABLEAU, 'waste'] : TABLEAU) {
    const card = pileOf(position, from).at(-1);
    if (card && isSafe(position, card) && !isKeptDown(history, card)) {
      return { from, to: pileForSuit('foundation', card), count: 1 };
    }
  }
}
