import type { SolitaireGame } from '../solitaire/game';
import { pileOf, refusal, topCards } from '../solitaire/piles';
import type { Move, PileId, Position } from '../solitaire/types';
import { restingOn, type Board, type Reaction, type Spot } from './types';

/** A stock that takes no part in carrying cards. Pyramid's does, since its top card plays. */
export const isClosedStock = (
  { game, position }: Pick<Board, 'game' | 'position'>,
  pile: PileId,
): boolean => game.table.roleOf(pile) === 'stock' && !pileOf(position, pile).at(-1)?.faceUp;

/** Whether a move is the one that draws from the stock, or that turns the waste over. */
export function isDraw(game: SolitaireGame, position: Position, move: Move): boolean {
  const draw = game.table.draw?.(position);
  return draw?.from === move.from && draw.to === move.to;
}

/** Whether the stock deals to the tableau. Unlike a draw to the waste, that is never done in haste. */
export function dealsToTableau({ table }: SolitaireGame, position: Position): boolean {
  const draw = table.draw?.(position);
  return !!draw && ![draw.from, draw.to].includes('waste');
}

const isLegal = ({ game, position }: Board, move: Move): boolean => game.play(position, move).ok;

/** The move that dropping the cards on a pile means, legal or not. */
const dropMove = ({ game, position }: Board, { pile, count }: Spot, onto: PileId): Move =>
  game.table.moveFor(position, pile, count, onto);

/** The pile that these cards are meant for when they are dropped on `pile`. */
export function aimedAt(board: Board, spot: Spot, pile: PileId): PileId {
  const move = dropMove(board, spot, pile);
  return move.with ?? move.to;
}

const findTargets = (board: Board, spot: Spot): PileId[] =>
  board.places
    .map(({ pile }) => pile)
    .filter((pile) => {
      if (pile === spot.pile || isClosedStock(board, pile)) return false;
      const move = dropMove(board, spot, pile);
      // Dropping the stock's card on the waste draws it, but that is no reason to say that it fits.
      if (isDraw(board.game, board.position, move)) return false;
      return (move.with ?? move.to) === pile && isLegal(board, move);
    });

/** Speech and drawing both ask about the held cards, and drawing asks at each step of the cursor. */
const lastTargets: WeakMap<Spot, Pick<Board, 'position' | 'places'> & { targets: PileId[] }> =
  /* @__PURE__ */ new WeakMap();

/** The piles that would take these cards, or pair with them. */
export function targetsOf(board: Board, spot: Spot): PileId[] {
  const { position, places } = board;
  const last = lastTargets.get(spot);
  if (last?.position === position && last.places === places) return last.targets;
  const targets = findTargets(board, spot);
  lastTargets.set(spot, { position, places, targets });
  return targets;
}

export function lift({ game, position }: Board, spot: Spot): Reaction {
  const refused = game.table.checkLift(position, spot.pile, spot.count);
  return refused
    ? { controls: restingOn(spot.pile), refusal: refused }
    : { controls: { cursor: spot, held: spot } };
}

/** Cards that do not land go back, and the cursor with them. */
export function drop(board: Board, held: Spot, pile: PileId | undefined): Reaction {
  const back = { cursor: held, held: null };
  if (pile === held.pile) return { controls: back };
  if (!pile || isClosedStock(board, pile)) {
    const cards = topCards(board.position, held.pile, held.count);
    return { controls: back, refusal: refusal('closed-pile', cards) };
  }
  const move = dropMove(board, held, pile);
  if (move.to === move.from) return { controls: back };
  return { controls: isLegal(board, move) ? restingOn(move.with ?? move.to) : back, move };
}

/** The hint's move, if it is about these cards. Either card of a pair counts. */
export function hintFor({ hint }: Board, { pile, count }: Spot): Move | undefined {
  return hint?.count === count && (hint.from === pile || hint.with === pile) ? hint : undefined;
}

/** Plays the cards to the best pile that takes them. The cursor stays, ready for the next card. */
export function send(board: Board, spot: Spot): Reaction {
  const { game, position } = board;
  const { pile, count } = spot;
  const move =
    hintFor(board, spot) ??
    game.table.sendMoves(position, pile, count)[0] ??
    (game.table.roleOf(pile) === 'stock' ? game.table.draw?.(position) : undefined);
  if (move) return { controls: restingOn(pile), move };
  return {
    controls: { cursor: spot, held: null },
    refusal: refusal('nowhere-to-go', topCards(position, pile, count)),
  };
}
