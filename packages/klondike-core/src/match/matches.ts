import type { PlayerId } from '../cards/card';
import { badArgument, fail, ok, type Result } from '../result';
import { seedRandom, withContext } from './context';
import { checkMove, refuse, seatView } from './seat';
import type { Match, MatchOptions, MatchRefusal, TurnGame } from './types';

const MAX_MESSAGE_LENGTH: number = 4096;
const MAX_REPLAY_MOVES: number = 100_000;

/** Deals a new match. Throws if the players or the seed are invalid. */
export function startMatch<State, Move, View>(
  game: TurnGame<State, Move, View>,
  { players, seed }: MatchOptions,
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
  const opening = withContext(seated, seedRandom(seed), (ctx) => game.setup(ctx));
  return { players: seated, seed: Array.from(seed), moves: [], ...opening };
}

/** Checks and plays one move. Recording it is left to the caller, so that a replay copies no list. */
function advance<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  player: PlayerId,
  input: unknown,
): Result<{ move: Move; next: Pick<Match<State, Move>, 'state' | 'luck'> }, MatchRefusal> {
  const { players, state, luck } = match;
  if (!players.includes(player)) return refuse('not-seated', 'You have no seat in this match.');
  const checked = checkMove(game, seatView(game, match, player), input);
  if (!checked.ok) return checked;
  const move = checked.value;
  return ok({ move, next: withContext(players, luck, (ctx) => game.play(state, move, ctx)) });
}

function playInput<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  player: PlayerId,
  input: unknown,
): Result<Match<State, Move>, MatchRefusal> {
  const played = advance(game, match, player, input);
  if (!played.ok) return played;
  const { players, seed, moves } = match;
  return ok({ players, seed, moves: [...moves, played.value.move], ...played.value.next });
}

/** The match after that player's move, or why the move is refused. */
export const playMove: <State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  player: PlayerId,
  move: NoInfer<Move>,
) => Result<Match<State, Move>, MatchRefusal> = playInput;

/**
 * Rebuilds a match from its players, its seed and up to 100,000 moves, in time proportional to
 * their number. A refusal's `step` is the index of the first bad move.
 */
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
    const played = game.winners(match.state)
      ? refuse('over', 'The record goes on after the end of the match.')
      : advance(game, match, game.turn(match.state), input);
    if (!played.ok) return fail({ ...played.error, step: moves.length });
    moves.push(played.value.move);
    match = { ...match, ...played.value.next };
  }
  return ok(match);
}

export const formatMessage = (step: number, move: unknown): string =>
  JSON.stringify({ step, move });

function parseMessage(text: unknown): Result<{ step: number; move: unknown }, MatchRefusal> {
  if (typeof text !== 'string') return refuse('malformed', 'A message must be a string.');
  if (text.length > MAX_MESSAGE_LENGTH) {
    return refuse('oversized', `A message may have at most ${MAX_MESSAGE_LENGTH} characters.`);
  }
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return refuse('malformed', 'The message is not JSON.');
  }
  if (typeof data !== 'object' || data === null || !('step' in data) || !('move' in data)) {
    return refuse('malformed', 'A message must have a step and a move.');
  }
  const { step, move } = data;
  return typeof step === 'number' && Number.isInteger(step) && step >= 0
    ? ok({ step, move })
    : refuse('malformed', 'The step must be a whole number, 0 or more.');
}

/**
 * Plays a message from a connection: the JSON text of `{ step, move }`. Take `player` from the
 * connection's own session, never from what it sent.
 */
function receiveMessage<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  player: PlayerId,
  message: unknown,
): Result<Match<State, Move>, MatchRefusal> {
  const parsed = parseMessage(message);
  if (!parsed.ok) return parsed;
  const { step, move } = parsed.value;
  if (step < match.moves.length) return refuse('repeated', 'That step has already been played.');
  if (step > match.moves.length) return refuse('malformed', 'The match has not reached that step.');
  return playInput(game, match, player, move);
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
export const Matches = {
  start: startMatch,
  play: playMove,
  receive: receiveMessage,
  view: seatView,
  replay: replayMatch,
};
