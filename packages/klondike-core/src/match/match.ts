import type { PlayerId } from '../cards/card';
import { badArgument, fail, ok, type Result } from '../result';
import { seedLuck, withContext } from './context';
import { checkMove, refuse, seatView } from './seat';
import type { Match, MatchOptions, MatchRefusal, TurnGame } from './types';

/** Deals a new match. Throws if the players or the seed won't do. */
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
  const opening = withContext(seated, seedLuck(seed), (ctx) => game.setup(ctx));
  return { players: seated, seed: Array.from(seed), moves: [], ...opening };
}

/** The match after that player's move, or why the move is refused. */
export function playMove<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  player: PlayerId,
  move: NoInfer<Move>,
): Result<Match<State, Move>, MatchRefusal> {
  return playUntrusted(game, match, player, move);
}

/** `playMove` for input that may be anything at all. */
export function playUntrusted<State, Move, View>(
  game: TurnGame<State, Move, View>,
  match: Match<State, Move>,
  player: PlayerId,
  input: unknown,
): Result<Match<State, Move>, MatchRefusal> {
  const { players, seed, moves, state, luck } = match;
  if (!players.includes(player)) return refuse('not-seated', 'You have no seat in this match.');
  const checked = checkMove(game, seatView(game, match, player), input);
  if (!checked.ok) return checked;
  const next = withContext(players, luck, (ctx) => game.play(state, checked.value, ctx));
  return ok({ players, seed, moves: [...moves, checked.value], ...next });
}

/** Rebuilds a match from its players, seed and moves. A refusal's `step` is the bad move's index. */
export function replayMatch<State, Move, View>(
  game: TurnGame<State, Move, View>,
  record: MatchOptions & { moves: readonly unknown[] },
): Result<Match<State, Move>, MatchRefusal & { step: number }> {
  let match = startMatch(game, record);
  for (const [step, move] of record.moves.entries()) {
    const played = game.winners(match.state)
      ? refuse('over', 'The record goes on after the end of the match.')
      : playUntrusted(game, match, game.turn(match.state), move);
    if (!played.ok) return fail({ ...played.error, step });
    match = played.value;
  }
  return ok(match);
}
