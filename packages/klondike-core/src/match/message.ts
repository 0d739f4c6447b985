import type { PlayerId } from '../cards/card';
import { ok, type Result } from '../result';
import { playUntrusted } from './match';
import { refuse } from './seat';
import type { Match, MatchRefusal, TurnGame } from './types';

const MAX_MESSAGE_LENGTH: number = 4096;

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
export function receiveMessage<State, Move, View>(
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
  return playUntrusted(game, match, player, move);
}
