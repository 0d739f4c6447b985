import type { SolitaireGame } from '../solitaire/game';
import type { Move, PileId, Position } from '../solitaire/types';
import { replay } from './randomPlay';

/** Where sending the top `count` cards of a pile takes them. */
export const sentTo = <Options>(
  game: SolitaireGame<Options>,
  position: Position<Options>,
  from: PileId,
  count: number,
): PileId | undefined => game.table.sendMoves(position, from, count)[0]?.to;

/** Makes `nextHome` until there is none. */
export function playHome<Options>(
  game: SolitaireGame<Options>,
  start: Position<Options>,
): { moves: Move[]; last: Position<Options> } {
  const moves: Move[] = [];
  let last = start;
  for (let move = game.table.nextHome(last); move; move = game.table.nextHome(last)) {
    moves.push(move);
    last = replay(game, last, [move]);
  }
  return { moves, last };
}
