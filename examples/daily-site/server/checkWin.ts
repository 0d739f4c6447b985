import { klondike, type Result } from 'klondike-core';
import * as v from 'valibot';
import { LONGEST_NAME, RULES, type Entry } from '../shared/api';

const Claim = v.object(
  {
    name: v.pipe(
      v.string('The name must be text.'),
      v.trim(),
      v.nonEmpty('Give a name.'),
      v.maxLength(LONGEST_NAME, `A name can have at most ${LONGEST_NAME} characters.`),
    ),
    date: v.string('Only the daily deal counts.'),
    // `replay` checks each move itself, whatever it is.
    moves: v.array(v.unknown(), 'The moves must be a list.'),
  },
  'Send JSON with a name, a date and the moves.',
);

/** Turns what a client sent into an entry, or gives the reason why it is not a win of today's deal. */
export function checkWin(body: unknown, today: string): Result<Entry, string> {
  const claim = v.safeParse(Claim, body);
  if (!claim.success) return { ok: false, error: claim.issues[0].message };
  const { name, date, moves } = claim.output;
  if (date !== today) return { ok: false, error: `Only the deal of ${today} counts today.` };

  const replayed = klondike.replay(klondike.dailyDeal(today, RULES), RULES, moves);
  if (!replayed.ok) {
    const { step, code } = replayed.error;
    return { ok: false, error: `Move ${step + 1} cannot be played in today's deal (${code}).` };
  }
  if (!klondike.isWon(replayed.value)) {
    return { ok: false, error: 'These moves do not finish the game.' };
  }
  return { ok: true, value: { name, score: replayed.value.score ?? 0, moveCount: moves.length } };
}
