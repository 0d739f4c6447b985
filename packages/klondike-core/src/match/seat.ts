import type { PlayerId } from '../cards/card';
import { badArgument, fail, ok, type Result } from '../result';
import { renameCards, withTrueIds } from './mentions';
import { nameCards, toStateIds, withSeatIds, type Sight } from './seatIds';
import { matchIdOf } from './seed';
import type { Match, MatchRefusal, SeatView, TurnGame } from './types';

export const refuse = (code: MatchRefusal['code'], reason: string): Result<never, MatchRefusal> =>
  fail({ code, reason });

/** The game's view for that player, and the ids under which the player knows its cards. */
export function sightOf<State, Move, View>(
  game: TurnGame<State, Move, View>,
  { players, moves, state, seatIds }: Match<State, Move>,
  viewerId: PlayerId,
): Sight<View> {
  return nameCards(game.view(state, viewerId), seatIds?.[players.indexOf(viewerId)], moves.length);
}

/** The part of a seat's view that is the same for every seat. */
function progressOf<State, Move, View>(
  game: TurnGame<State, Move, View>,
  { players, state }: Match<State, Move>,
): Pick<SeatView<View>, 'turn' | 'winners'> {
  const winners = game.winners(state) ?? null;
  const turn = winners ? null : game.turn(state);
  if (turn !== null && !players.includes(turn)) {
    badArgument('game.turn(state)', turn, `one of ${players.join(', ')}`);
  }
  return { turn, winners };
}

/** All that one seat may know. Throws for a player who is not in the match. */
export function seatView<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  viewerId: PlayerId,
): SeatView<View> {
  const { players, moves } = match;
  if (!players.includes(viewerId)) {
    badArgument('viewerId', viewerId, `one of ${players.join(', ')}`);
  }
  return {
    matchId: matchIdOf(match),
    viewerId,
    players,
    step: moves.length,
    ...progressOf(game, match),
    view: withSeatIds(sightOf(game, match, viewerId)),
  };
}

/** Judges a move from a seat's view alone, so a client gets the answer that the server would give. */
export function checkMove<State, Move, View>(
  game: TurnGame<State, Move, View>,
  seat: Pick<SeatView<View>, 'viewerId' | 'turn' | 'view'>,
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
  const why = game.whyIllegal(seat.view, move);
  if (why === undefined) return ok(move);
  return why && typeof why === 'object'
    ? fail({ code: 'illegal', reason: why.reason, rule: why.rule })
    : refuse('illegal', why);
}

/** Judges a move that names cards by their ids in the state, as a record does. */
export function checkStateMove<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  viewerId: PlayerId,
  input: unknown,
): Result<Move, MatchRefusal> {
  const { turn } = progressOf(game, match);
  const view = renameCards(game.view(withTrueIds(match.state), viewerId), ({ id }) => id);
  return checkMove(game, { viewerId, turn, view }, input);
}

/** Judges a move that names cards by the seat's ids, and returns it with those of the state. */
export function checkSeatMove<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  viewerId: PlayerId,
  input: unknown,
): Result<Move, MatchRefusal> {
  const { turn } = progressOf(game, match);
  const sight = sightOf(game, { ...match, state: withTrueIds(match.state) }, viewerId);
  const checked = checkMove(game, { viewerId, turn, view: withSeatIds(sight) }, input);
  if (!checked.ok) return checked;
  // A guessed id of the state must not slip past a rule that looked for the seat's id.
  return checkStateMove(game, match, viewerId, toStateIds(checked.value, sight));
}
