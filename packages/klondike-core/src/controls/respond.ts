import { pileOf } from '../solitaire/piles';
import { drop, isStock, lift, send } from './carry';
import { climb, jump, walk } from './cursor';
import {
  restingOn,
  type Board,
  type Controls,
  type Intent,
  type Reaction,
  type Spot,
} from './types';

function actAtOnce({ game, position }: Board, { pile, count }: Spot): Reaction | undefined {
  const move = game.tap(position, pile, count);
  return move && { controls: restingOn(pile), move };
}

function select(board: Board, { cursor, held }: Controls): Reaction {
  if (held) return held.pile === cursor.pile ? send(board, held) : drop(board, held, cursor.pile);
  const lifted = lift(board, cursor);
  return (lifted.refusal && actAtOnce(board, cursor)) ?? lifted;
}

function tap(board: Board, { held }: Controls, spot: Spot, sends: boolean): Reaction {
  const lifted = lift(board, spot);
  const atOnce = actAtOnce(board, spot);
  if (held?.pile === spot.pile && held.count === spot.count) return send(board, held);
  if (held && held.pile !== spot.pile && !isStock(board, spot.pile)) {
    return drop(board, held, spot.pile);
  }
  if (atOnce && (spot.count > 0 || pileOf(board.position, spot.pile).length === 0)) return atOnce;
  if (spot.count === 0) return { controls: restingOn(spot.pile) };
  return sends && !lifted.refusal ? send(board, spot) : lifted;
}

/** The state machine behind every key and pointer. */
export function respond(board: Board, controls: Controls, intent: Intent): Reaction {
  switch (intent.type) {
    case 'left':
    case 'right':
      return { controls: walk(board, controls, intent.type === 'left' ? -1 : 1) };
    case 'up':
    case 'down':
      return { controls: climb(board, controls, intent.type === 'up' ? -1 : 1) };
    case 'jump':
      return { controls: jump(board, controls, intent.column) };
    case 'select':
      return select(board, controls);
    case 'tap':
      return tap(board, controls, intent.spot, intent.sends);
    case 'lift':
      return lift(board, intent.spot);
    case 'drop':
      return controls.held ? drop(board, controls.held, intent.pile) : { controls };
  }
}
