import type { Referee } from '../definition';
import type { Move, PileId, Position } from '../types';

export function onlyMove<Options>(
  position: Position<Options>,
  pile: PileId,
  count: number,
  referee: Referee<Options>,
): Move | undefined {
  const [move, another] = referee.movesOf(position, pile, count);
  // Drawing is a use too, so the stock's card plays at a tap only if it needs no partner.
  return another || (move?.with && referee.roleOf(pile) === 'stock') ? undefined : move;
}
