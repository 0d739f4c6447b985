import type { PlayerId } from '../cards/card';
import { badArgument, fail, ok, type Result } from '../result';
import type { Match, MatchRefusal, SeatView, TurnGame } from './types';

export const refuse = (code: MatchRefusal['code'], reason: string): Result<never, MatchRefusal> =>
  fail({ code, reason });

/** All that one seat may know. Throws for a player who is not in the match. */
export function seatView<State, Move, View>(
  game: TurnGame<State, Move, View>,
  { players, moves, state }: Match<State, Move>,
  viewerId: PlayerId,
): SeatView<View> {
  if (!players.includes(viewerId)) {
    badArgument('viewerId', viewerId, `one of ${players.join(', ')}`);
  }
  const winners = game.winners(state) ?? null;
  const turn = winners ? null : game.turn(state);
  if (turn !== null && !players.includes(turn)) {
    badArgument('game.turn(state)', turn, `one of ${players.join(', ')}`);
  }
  return { viewerId, players, step: moves.length, turn, winners, view: game.view(state, viewerId) };
}

/** Judges a move from a seat's view alone, so a client gets the answer that the server would give. */
export function checkMove<State, Move, View>(
  game: TurnGame<State, Move, View>,
  seat: SeatView<View>,
  input: unknown,
): Result<Move, MatchRefusal> {
  if (seat.turn === null) return refuse('over', 'The match is over.');
  if (seat.turn !== seat.viewerId) return refuse('out-of-turn', 'It is not your turn.');
  let move: Move | undefined;
  try {
    move = game.parseMove(input);
  } catch {
    // Schema libraries throw on bad input, and no input may bring a server down.
  }
  if (move === undefined) return refuse('malformed', 'That is not a move in this game.');
  const reason = game.whyIllegal(seat.view, move);
  return reason === undefined ? ok(move) : refuse('illegal', reason);
}
