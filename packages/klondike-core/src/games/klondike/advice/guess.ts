import { SUITS, isRed, type StandardCard } from '../../../cards/card';
import { FOUNDATIONS, TABLEAU } from '../piles';
import { klondike, type KlondikePosition } from '../klondike';
import { drawMove, drawableCards } from '../stock';
import { kindOf, pileForSuit, pileOf, topCards } from '../../../solitaire/piles';
import { downInAlternatingColours, lengthOfRun } from '../../../solitaire/rules/building';
import type { Move, PileId, Position } from '../../../solitaire/types';

export const buildsOn = (card: StandardCard, onto: StandardCard): boolean =>
  downInAlternatingColours({ card, onto }) === true;

export const goesHome = (position: Position, card: StandardCard): boolean =>
  pileOf(position, pileForSuit('foundation', card)).length === card.value - 1;

/** Where a card can go with the `count - 1` that lie on it: home if it can, else the first pile. */
function placeFor(position: Position, card: StandardCard, count: number): PileId | undefined {
  if (count === 1 && goesHome(position, card)) return pileForSuit('foundation', card);
  return TABLEAU.find((id) => {
    const onto = pileOf(position, id).at(-1);
    return onto ? buildsOn(card, onto) : card.value === 13;
  });
}

/** Whether both cards that could be put on this one are home. */
const isSafe = (position: Position, card: StandardCard): boolean =>
  SUITS.every(
    (suit, index) =>
      isRed({ suit }) === isRed(card) ||
      pileOf(position, FOUNDATIONS[index] ?? '').length >= card.value - 1,
  );

function sendHome(position: Position, safeOnly: boolean): Move | undefined {
  for (const from of TABLEAU) {
    const card = pileOf(position, from).at(-1);
    if (card && goesHome(position, card) && (!safeOnly || isSafe(position, card))) {
      return { from, to: pileForSuit('foundation', card), count: 1 };
    }
  }
}

/** The move that turns a card in the pile with the most face down. */
function uncover(position: Position): Move | undefined {
  let best: Move | undefined;
  let most = 0;
  for (const from of TABLEAU) {
    const count = lengthOfRun(pileOf(position, from), downInAlternatingColours);
    const hidden = pileOf(position, from).length - count;
    const [card] = topCards(position, from, count);
    const to = card && placeFor(position, card, count);
    if (to && hidden > most) [best, most] = [{ from, to, count }, hidden];
  }
  return best;
}

/** Plays the waste's top card, or draws if that leads to one that plays. */
function playFromStock(position: KlondikePosition): Move | undefined {
  const top = pileOf(position, 'waste').at(-1);
  const to = top && placeFor(position, top, 1);
  if (to) return { from: 'waste', to, count: 1 };
  const anyPlays = drawableCards(position).some((card) => placeFor(position, card, 1));
  return anyPlays ? drawMove(position) : undefined;
}

const makeProgress = (position: KlondikePosition): Move | undefined =>
  uncover(position) ?? playFromStock(position);

/** A shuffle or a take-back after which the next guess makes progress. */
function prepare(position: KlondikePosition): Move | undefined {
  const helps = (move: Move): boolean => {
    const next = klondike.play(position, move);
    if (!next.ok) return false;
    // After a take-back, sending a card home would only put the same one back.
    const isShuffle = kindOf(move.from) === 'tableau';
    return Boolean(makeProgress(next.value) ?? (isShuffle && sendHome(next.value, false)));
  };
  // Reversed, so that shuffles come before take-backs.
  return klondike.legalMoves(position).reverse().find(helps);
}

/**
 * Following these ends, because the order below makes each one of: a card turned, a card out of the
 * stock, a card home that stays there until one of those happens, or a step towards such a move.
 */
export const guess = (position: KlondikePosition): Move | undefined =>
  sendHome(position, true) ??
  makeProgress(position) ??
  sendHome(position, false) ??
  prepare(position);
