import type { TableGame } from '../solitaire/tableGame';
import type { Move, PileId, Position } from '../solitaire/types';
import { replay } from './randomPlay';

/** Where sending the top `count` cards of a pile takes them. */
export const sentTo = <Options>(
  table: TableGame<Options>,
  position: Position<Options>,
  from: PileId,
  count: number,
): PileId | undefined =>
  table.sendOrder(position, from, count).find((to) => table.play(position, { from, to, count }).ok);

/** Makes `nextHome` until there is none. */
export function playHome<Options>(
  table: TableGame<Options>,
  start: Position<Options>,
): { moves: Move[]; last: Position<Options> } {
  const moves: Move[] = [];
  let last = start;
  for (let move = table.nextHome(last); move; move = table.nextHome(last)) {
    moves.push(move);
    last = replay(table, last, [move]);
  }
  return { moves, last };
}
