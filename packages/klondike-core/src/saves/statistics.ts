import type { GameRecord, Outcome, Statistics, Tally } from './types';

export const EMPTY_TALLY: Tally = {
  played: 0,
  won: 0,
  helped: 0,
  streak: 0,
  bestStreak: 0,
  bestTimeMs: null,
  fewestMoves: null,
};

export const NO_STATISTICS: Statistics = { tallies: {}, ledger: [] };

export const LEDGER_LENGTH = 200;

/** A game only moves along this list. One that a tab abandons may still be won in another. */
export const OUTCOMES: readonly Outcome[] = ['played', 'abandoned', 'won'];

type CountedGame = Omit<GameRecord, 'start' | 'history'>;

function withWin(tally: Tally, { deal, helped, timeMs, moveCount }: CountedGame): Tally {
  // A host's layout may begin one move from the end.
  const best = (old: number | null, now: number): number | null =>
    helped || deal === null ? old : Math.min(old ?? now, now);
  return {
    played: tally.played,
    won: tally.won + 1,
    helped: tally.helped + Number(helped),
    streak: tally.streak + 1,
    bestStreak: Math.max(tally.bestStreak, tally.streak + 1),
    bestTimeMs: best(tally.bestTimeMs, timeMs),
    fewestMoves: best(tally.fewestMoves, moveCount),
  };
}

/** Counts an outcome, and the game as played with it. A repeat returns `statistics` itself. */
export function countOutcome(
  statistics: Statistics,
  game: CountedGame,
  variant: number,
  outcome: Outcome,
): Statistics {
  const entry = statistics.ledger.find(([id]) => id === game.id);
  if (entry && OUTCOMES.indexOf(entry[1]) >= OUTCOMES.indexOf(outcome)) return statistics;
  if (outcome === 'abandoned' && !game.started) return statistics;

  let tally = statistics.tallies[variant] ?? EMPTY_TALLY;
  if (outcome === 'won') tally = withWin(tally, game);
  if (outcome === 'abandoned') tally = { ...tally, streak: 0 };
  tally = { ...tally, played: Math.max(tally.won, tally.played + (entry ? 0 : 1)) };

  const ledger = statistics.ledger.filter((other) => other !== entry);
  ledger.push([game.id, outcome]);
  return {
    tallies: { ...statistics.tallies, [variant]: tally },
    ledger: ledger.slice(-LEDGER_LENGTH),
  };
}
