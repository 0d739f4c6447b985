import { isBuilding } from '../layout/layout';
import { pileOf } from '../solitaire/piles';
import { drop, hintFor, isClosedStock, lift, send } from './carry';
import { climb, jump, settleCursor, walk } from './cursor';
import {
  restingOn,
  type Board,
  type Controls,
  type Intent,
  type Reaction,
  type Spot,
} from './types';

/** The move that a tap makes without picking anything up, such as a draw. */
function playAtOnce(board: Board, spot: Spot): Reaction | undefined {
  const move = board.game.table.tap(board.position, spot.pile, spot.count);
  return move && { controls: restingOn(spot.pile), move: hintFor(board, spot) ?? move };
}

function select(board: Board, { cursor, held }: Controls): Reaction {
  if (held) return held.pile === cursor.pile ? send(board, held) : drop(board, held, cursor.pile);
  const lifted = lift(board, cursor);
  // In columns a card that could go home may be wanted elsewhere, so Enter always picks it up.
  // So it does a stock's card that has a partner, since another key draws.
  const { game, position } = board;
  const pairsFromStock =
    game.table.roleOf(cursor.pile) === 'stock' &&
    game.table.sendMoves(position, cursor.pile, 1).some((move) => move.with);
  const isLikeTap = lifted.refusal || (!isBuilding(game) && !pairsFromStock);
  return (isLikeTap && playAtOnce(board, cursor)) || lifted;
}

/** Cards that cannot take the held ones are picked up in their place, if they can be. */
function tapWhileHolding(board: Board, held: Spot, spot: Spot): Reaction {
  const dropped = drop(board, held, spot.pile);
  const played = dropped.move && board.game.play(board.position, dropped.move);
  if (!played || played.ok || spot.count === 0) return dropped;
  // A pile that is never built on was not meant as a place for them, so this is a fresh tap.
  const atOnce = /^(closed-pile|no-building)$/.test(played.error.code) && playAtOnce(board, spot);
  if (atOnce) return atOnce;
  const lifted = lift(board, spot);
  return lifted.refusal ? dropped : { ...lifted, refusal: played.error };
}

function tap(board: Board, { held }: Controls, spot: Spot, sends: boolean): Reaction {
  if (held?.pile === spot.pile && held.count === spot.count) return send(board, held);
  if (held && held.pile !== spot.pile && !isClosedStock(board, spot.pile)) {
    return tapWhileHolding(board, held, spot);
  }
  const atOnce = playAtOnce(board, spot);
  if (atOnce && (spot.count > 0 || pileOf(board.position, spot.pile).length === 0)) return atOnce;
  if (spot.count === 0) return { controls: restingOn(spot.pile) };
  const lifted = lift(board, spot);
  return sends && !lifted.refusal ? send(board, spot) : lifted;
}

function react(board: Board, controls: Controls, intent: Intent): Reaction {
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

/** The state machine behind every key and pointer. The cursor ends where it can be after the move. */
export function respond(board: Board, controls: Controls, intent: Intent): Reaction {
  const { game, position } = board;
  const reaction = react(board, controls, intent);
  const played = reaction.move && game.play(position, reaction.move);
  const after = played?.ok ? played.value : position;
  return { ...reaction, controls: settleCursor(game, after, reaction.controls) };
}
