import { klondike, type Result } from 'klondike-core';
import * as v from 'valibot';
import { RULES, type Entry, type User } from '../shared/api';
import { Name } from './name';

const Claim = v.object(
  {
    name: Name,
    userId: v.optional(v.string('The user’s id must be text.')),
    date: v.string('Only the daily deal counts.'),
    // `replay` checks each move itself, whatever it is.
    moves: v.array(v.unknown(), 'The moves must be a list.'),
  },
  'Send JSON with a name, a date and the moves.',
);

/** Turns what a client sent into an entry, or gives the reason why it is not a win of today's deal. */
export function checkWin(body: unknown, today: string, user: User | null): Result<Entry, string> {
  const claim = v.safeParse(Claim, body);
  if (!claim.success) return { ok: false, error: claim.issues[0].message };
  const { name, userId, date, moves } = claim.output;
  // Someone else may have signed in, in another tab, since this game was won.
  if (userId !== undefined && userId !== user?.id) {
    return { ok: false, error: 'Sign in again to join the board.' };
  }
  if (date !== today) return { ok: false, error: `Only the deal of ${today} counts today.` };

  const replayed = klondike.replay(klondike.dailyDeal(today, RULES), RULES, moves);
  if (!replayed.ok) {
    const { step, code } = replayed.error;
    return { ok: false, error: `Move ${step + 1} cannot be played in today's deal (${code}).` };
  }
  if (!klondike.isWon(replayed.value)) {
    return { ok: false, error: 'These moves do not finish the game.' };
  }
  const player = user && userId ? { name: user.name, isGuest: false } : { name, isGuest: true };
  return {
    ok: true,
    value: { ...player, score: replayed.value.score ?? 0, moveCount: moves.length },
  };
}
