import { refusal, topCards } from '../solitaire/piles';
import type { PileId } from '../solitaire/types';
import { restingOn, type Board, type Reaction, type Spot } from './types';

/** A pile that answers a tap on no card: a stock. Its own moves are never made by carrying cards. */
export const isStock = ({ game, position }: Board, pile: PileId): boolean =>
  !!game.tap(position, pile, 0);

const accepts = (board: Board, { pile, count }: Spot, to: PileId): boolean =>
  !isStock(board, to) && board.game.play(board.position, { from: pile, to, count }).ok;

/** The piles that would take these cards. */
export const targetsOf = (board: Board, spot: Spot): PileId[] =>
  board.places.map(({ pile }) => pile).filter((pile) => accepts(board, spot, pile));

/** The pile that these cards are meant for when they are dropped on `pile`. */
export function aimedAt({ game, position }: Board, spot: Spot, pile: PileId): PileId {
  const [card] = topCards(position, spot.pile, spot.count);
  return card ? game.aim(card, pile) : pile;
}

export function lift({ game, position }: Board, spot: Spot): Reaction {
  const refused = game.checkLift(position, spot.pile, spot.count);
  return refused
    ? { controls: restingOn(spot.pile), refusal: refused }
    : { controls: { cursor: spot, held: spot } };
}

/** Cards that do not land go back, and the cursor with them. */
export function drop(board: Board, held: Spot, pile: PileId | undefined): Reaction {
  const back = { cursor: held, held: null };
  if (!pile || isStock(board, pile)) {
    const cards = topCards(board.position, held.pile, held.count);
    return { controls: back, refusal: refusal('closed-pile', cards) };
  }
  const move = { from: held.pile, to: aimedAt(board, held, pile), count: held.count };
  if (move.to === move.from) return { controls: back };
  return { controls: accepts(board, held, move.to) ? restingOn(move.to) : back, move };
}

/** Plays the cards to the best pile that takes them. The cursor stays, ready for the next card. */
export function send(board: Board, spot: Spot): Reaction {
  const { pile, count } = spot;
  const order = board.game.sendOrder(board.position, pile, count);
  const to = order.find((target) => accepts(board, spot, target));
  if (to) return { controls: restingOn(pile), move: { from: pile, to, count } };
  return {
    controls: { cursor: spot, held: null },
    refusal: refusal('nowhere-to-go', topCards(board.position, pile, count)),
  };
}
