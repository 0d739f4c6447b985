import type { PlayerId } from '../cards/card';
import { badArgument, fail, ok, type Result } from '../result';
import { renameCards, withStandIns } from './mentions';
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
  const shown = withStandIns(state, (marked) => game.view(marked, viewerId));
  return nameCards(shown, seatIds?.[players.indexOf(viewerId)], moves.length);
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

function checkRules<State, Move, View>(
  game: TurnGame<State, Move, View>,
  view: View,
  move: Move,
): Result<Move, MatchRefusal> {
  const why = game.whyIllegal(view, move);
  if (why === undefined) return ok(move);
  return why && typeof why === 'object'
    ? fail({ code: 'illegal', reason: why.reason, rule: why.rule })
    : refuse('illegal', why);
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
  return checkRules(game, seat.view, move);
}

/** The player's view with the state's ids, even on the backs of cards. */
function viewWithStateIds<State, Move, View>(
  game: TurnGame<State, Move, View>,
  state: State,
  viewerId: PlayerId,
): View {
  const { view, hidden } = withStandIns(state, (marked) => game.view(marked, viewerId));
  return renameCards(view, ({ id }) => hidden.get(id) ?? id);
}

/** Judges a move that names cards by their ids in the state, as a record does. */
export function checkStateMove<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  viewerId: PlayerId,
  input: unknown,
): Result<Move, MatchRefusal> {
  const view = viewWithStateIds(game, match.state, viewerId);
  return checkMove(game, { viewerId, view, ...progressOf(game, match) }, input);
}

/** Judges a move that names cards by the seat's ids, and returns it with those of the state. */
export function checkSeatMove<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  viewerId: PlayerId,
  input: unknown,
): Result<Move, MatchRefusal> {
  const sight = sightOf(game, match, viewerId);
  const seat = { viewerId, view: withSeatIds(sight), ...progressOf(game, match) };
  const checked = checkMove(game, seat, input);
  if (!checked.ok) return checked;
  const move = toStateIds(checked.value, sight);
  if (move === undefined) {
    return refuse(
      'malformed',
      "To name that card, `view` must pass the state's own card to `publicView`.",
    );
  }
  // A guessed id of the state must not slip past a rule that looked for the seat's id.
  return checkRules(game, viewWithStateIds(game, match.state, viewerId), move);
}
