import { ok, type Result } from '../result';
import { refuse } from './seat';
import type { MatchRefusal, SeatView } from './types';

const MAX_MESSAGE_LENGTH: number = 4096;

/** The text that carries a seat's move to `Matches.receive`. It fits one step of one match. */
export const formatMessage = (
  { matchId, step }: Pick<SeatView<unknown>, 'matchId' | 'step'>,
  move: unknown,
): string => JSON.stringify({ matchId, step, move });

export function parseMessage(
  text: unknown,
): Result<{ matchId: unknown; step: number; move: unknown }, MatchRefusal> {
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
  const { matchId, step, move }: Record<string, unknown> = Object(data);
  if (step === undefined || move === undefined) {
    return refuse('malformed', 'A message must have a step and a move.');
  }
  return typeof step === 'number' && Number.isInteger(step) && step >= 0
    ? ok({ matchId, step, move })
    : refuse('malformed', 'The step must be a whole number, 0 or more.');
}
