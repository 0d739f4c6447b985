import type { PlayerId } from '../cards/card';
import { badArgument, fail, ok, type Result } from '../result';
import { seedRandom, withContext } from './context';
import { formatMessage, parseMessage } from './message';
import { checkSeatMove, checkStateMove, refuse, seatView, sightOf } from './seat';
import { matchIdOf, seedWords } from './seed';
import type { Match, MatchOptions, MatchRefusal, SeatView, TurnGame } from './types';

const MAX_REPLAY_MOVES: number = 100_000;

export function startMatch<State, Move, View>(
  game: TurnGame<State, Move, View>,
  { players, seed, id }: MatchOptions,
): Match<State, Move> {
  const { minPlayers, maxPlayers } = game;
  const seated = Array.isArray(players) ? [...players] : [];
  if (
    seated.length < minPlayers ||
    seated.length > maxPlayers ||
    new Set(seated).size < seated.length ||
    seated.some((player) => typeof player !== 'string' || player === '')
  ) {
    badArgument('players', players, `${minPlayers} to ${maxPlayers} different, non-empty strings`);
  }
  if (id !== undefined && typeof id !== 'string') badArgument('id', id, 'a string');
  const words = seedWords(seed);
  const opening = withContext(seated, seedRandom(words), (ctx) => game.setup(ctx));
  return { ...(id !== undefined && { id }), players: seated, seed: words, moves: [], ...opening };
}

/** Plays a checked move. Recording it is left to the caller, so that a replay copies no list. */
function advance<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  move: Move,
): Match<State, Move> {
  const { players, state, luck } = match;
  const seatIds = players.map((player) => sightOf(game, match, player).ids);
  return { ...match, seatIds, ...withContext(players, luck, (ctx) => game.play(state, move, ctx)) };
}

function playChecked<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  checked: Result<Move, MatchRefusal>,
): Result<Match<State, Move>, MatchRefusal> {
  if (!checked.ok) return checked;
  return ok({ ...advance(game, match, checked.value), moves: [...match.moves, checked.value] });
}

/** Plays what a seat sent. It can name cards only by its own ids, so a guess tells it nothing. */
export function playFromSeat<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  player: PlayerId,
  input: unknown,
): Result<Match<State, Move>, MatchRefusal> {
  if (!match.players.includes(player))
    return refuse('not-seated', 'You have no seat in this match.');
  return playChecked(game, match, checkSeatMove(game, match, player, input));
}

function playMove<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  player: PlayerId,
  move: NoInfer<Move>,
): Result<Match<State, Move>, MatchRefusal> {
  const played = playFromSeat(game, match, player, move);
  if (played.ok) return played;
  const checked = checkStateMove(game, match, player, move);
  return checked.ok ? playChecked(game, match, checked) : played;
}

export function replayMatch<State, Move, View>(
  game: TurnGame<State, Move, View>,
  record: MatchOptions & { moves: readonly unknown[] },
): Result<Match<State, Move>, MatchRefusal & { step: number }> {
  const moves: Move[] = [];
  let match: Match<State, Move> = { ...startMatch(game, record), moves };
  if (!Array.isArray(record.moves)) {
    return fail({ code: 'malformed', reason: 'The moves must be an array.', step: 0 });
  }
  if (record.moves.length > MAX_REPLAY_MOVES) {
    const reason = `A record may have at most ${MAX_REPLAY_MOVES} moves.`;
    return fail({ code: 'oversized', reason, step: MAX_REPLAY_MOVES });
  }
  for (const input of record.moves) {
    const checked = game.winners(match.state)
      ? refuse('over', 'The record goes on after the end of the match.')
      : checkStateMove(game, match, game.turn(match.state), input);
    if (!checked.ok) return fail({ ...checked.error, step: moves.length });
    match = advance(game, match, checked.value);
    moves.push(checked.value);
  }
  return ok(match);
}

function receiveMessage<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  player: PlayerId,
  message: unknown,
): Result<Match<State, Move>, MatchRefusal> {
  const parsed = parseMessage(message);
  if (!parsed.ok) return parsed;
  const { matchId, step, move } = parsed.value;
  if (matchId !== undefined && matchId !== matchIdOf(match)) {
    return refuse('malformed', 'That message is for another match.');
  }
  if (step < match.moves.length) return refuse('repeated', 'That step has already been played.');
  if (step > match.moves.length) return refuse('malformed', 'The match has not reached that step.');
  return playFromSeat(game, match, player, move);
}

/** The type of `Matches`. */
export interface MatchHelpers {
  /** Deals a new match. Throws if the players or the seed are invalid. */
  start: <State, Move, View>(
    game: TurnGame<State, Move, View>,
    options: MatchOptions,
  ) => Match<State, Move>;
  /**
   * The match after that player's move, or why the move is refused. It is for the code that holds
   * the match, so the move may name cards by their ids in the state as well as by the seat's.
   */
  play: <State, Move, View>(
    game: TurnGame<State, Move, View>,
    match: Match<State, Move>,
    player: PlayerId,
    move: NoInfer<Move>,
  ) => Result<Match<State, Move>, MatchRefusal>;
  /** The text that carries a seat's move to `Matches.receive`. It fits one step of one match. */
  message: (seat: Pick<SeatView<unknown>, 'matchId' | 'step'>, move: unknown) => string;
  /**
   * Plays a message from a connection: the text that `Matches.message` makes. Take `player` from
   * the connection's own session, never from what it sent.
   */
  receive: <State, Move, View>(
    game: TurnGame<State, Move, View>,
    match: Match<State, Move>,
    player: PlayerId,
    message: unknown,
  ) => Result<Match<State, Move>, MatchRefusal>;
  /** All that one seat may know. Throws for a player who is not in the match. */
  view: <State, Move, View>(
    game: TurnGame<State, Move, View>,
    match: Match<State, Move>,
    viewerId: PlayerId,
  ) => SeatView<View>;
  /**
   * Rebuilds a match from its players, its seed and up to 100,000 moves. A refusal's `step` is the
   * index of the first bad move.
   */
  replay: <State, Move, View>(
    game: TurnGame<State, Move, View>,
    record: MatchOptions & { moves: readonly unknown[] },
  ) => Result<Match<State, Move>, MatchRefusal & { step: number }>;
}

/**
 * Runs matches of a `TurnGame`. Every function takes the game first, and changes no input.
 *
 * @example
 * ```ts
 * const seed = crypto.getRandomValues(new Uint32Array(4));
 * const match = Matches.start(game, { players: ['North', 'South'], seed });
 * const played = Matches.play(game, match, 'North', { type: 'draw' });
 * if (played.ok) send(Matches.view(game, played.value, 'South'));
 * ```
 */
export const Matches: MatchHelpers = {
  start: startMatch,
  play: playMove,
  message: formatMessage,
  receive: receiveMessage,
  view: seatView,
  replay: replayMatch,
};
