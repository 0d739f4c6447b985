import * as v from 'valibot';
import { UndoStack } from '../history/undoStack';
import type { SolitaireGame } from '../solitaire/game';
import type { Position } from '../solitaire/types';
import { withDayWon, withUnfinished } from './daily';
import {
  damaged,
  duration,
  finiteNumber,
  isoDate,
  jsonFormat,
  namedValues,
  optionsOf,
  wholeNumber,
  type Format,
} from './format';
import type { GameRecord, GameResult, Outcome, SavedSettings, Statistics, Tally } from './types';

export const EMPTY_TALLY: Tally = {
  played: 0,
  won: 0,
  helped: 0,
  streak: 0,
  bestStreak: 0,
  bestTimeMs: null,
  fewestMoves: null,
};

export const NO_STATISTICS: Statistics = {
  tallies: {},
  recent: {},
  daily: { won: [], late: [], unfinished: [] },
  ledger: [],
};

export const LEDGER_LENGTH = 200;
export const RECENT_LENGTH = 30;

/** A game only moves along this list. One that a tab abandons may still be won in another. */
export const OUTCOMES: readonly Outcome[] = ['played', 'abandoned', 'won'];

type Copied = 'id' | 'deal' | 'date' | 'started' | 'helped' | 'timeMs' | 'moveCount';

/** What the statistics need of a game. It holds no positions, so it is cheap to keep. */
export interface GameSummary extends Pick<GameRecord, Copied> {
  variant: string;
  options: SavedSettings;
  score?: number;
  hasStake: boolean;
  /** The date on which the outcome came about. */
  today: string;
}

/** A game that begins with a negative score, as in Vegas, goes into a running balance. */
export const hasStake = (start: Position): boolean => (start.score ?? 0) < 0;

export function summarize(game: SolitaireGame, record: GameRecord, today: string): GameSummary {
  const { id, deal, date, started, helped, timeMs, moveCount, start, history } = record;
  return {
    id,
    deal,
    date,
    started,
    helped,
    timeMs,
    moveCount,
    variant: game.table.variantOf(start.options),
    options: optionsOf(start),
    score: UndoStack.position(history).score,
    hasStake: hasStake(start),
    today,
  };
}

/** A host's layout may begin one move from the end, so it sets no best. */
const setsBests = ({ helped, deal }: GameSummary): boolean => !helped && deal !== null;

function withWin(tally: Tally, game: GameSummary): Tally {
  const best = (old: number | null, now: number): number | null =>
    setsBests(game) ? Math.min(old ?? now, now) : old;
  return {
    ...tally,
    won: tally.won + 1,
    helped: tally.helped + Number(game.helped),
    streak: tally.streak + 1,
    bestStreak: Math.max(tally.bestStreak, tally.streak + 1),
    bestTimeMs: best(tally.bestTimeMs, game.timeMs),
    fewestMoves: best(tally.fewestMoves, game.moveCount),
  };
}

/** `replaced` is the result that the same game was counted with before, if any. */
function withScore(tally: Tally, game: GameSummary, replaced?: GameResult): Tally {
  const { score } = game;
  if (score === undefined) return tally;
  return {
    ...tally,
    ...(setsBests(game) && { bestScore: Math.max(tally.bestScore ?? score, score) }),
    ...(game.hasStake && { balance: (tally.balance ?? 0) + score - (replaced?.score ?? 0) }),
  };
}

/** Counts an outcome, and the game as played with it. A repeat returns `statistics` itself. */
export function countOutcome(
  statistics: Statistics,
  game: GameSummary,
  outcome: Outcome,
): Statistics {
  if (outcome === 'abandoned' && !game.started) return statistics;
  const { id, date, options, variant, timeMs, moveCount, score } = game;
  const entry = statistics.ledger.find(([other]) => other === id);
  const advance = OUTCOMES.indexOf(outcome) - (entry ? OUTCOMES.indexOf(entry[1]) : -1);
  if (advance < 0) return statistics;

  let { daily } = statistics;
  // A repeated win still reaches the calendar, since version 1 counted daily games without dates.
  if (date && outcome === 'won') daily = withDayWon(daily, date, game.today);
  if (advance === 0) return daily === statistics.daily ? statistics : { ...statistics, daily };
  if (date) daily = withUnfinished(daily, { date, options }, outcome === 'played');

  let { recent } = statistics;
  let tally = statistics.tallies[variant] ?? EMPTY_TALLY;
  if (outcome !== 'played') {
    const won = outcome === 'won';
    const results = recent[variant] ?? [];
    const replaced = results.find((other) => other.id === id);
    const result = { id, won, timeMs, moveCount, ...(score !== undefined && { score }) };
    const kept = results.filter((other) => other !== replaced);
    recent = { ...recent, [variant]: [...kept, result].slice(-RECENT_LENGTH) };
    tally = withScore(won ? withWin(tally, game) : { ...tally, streak: 0 }, game, replaced);
  }
  tally = { ...tally, played: Math.max(tally.won, tally.played + (entry ? 0 : 1)) };

  const ledger = statistics.ledger.filter((other) => other !== entry);
  ledger.push([id, outcome]);
  const tallies = { ...statistics.tallies, [variant]: tally };
  return { tallies, recent, daily, ledger: ledger.slice(-LEDGER_LENGTH) };
}

/** Sets a balance to 0. The time `at` names this reset, so that a repeat changes nothing. */
export function resetBalance(statistics: Statistics, variant: string, at: number): Statistics {
  const tally = statistics.tallies[variant];
  if (tally?.balance === undefined || (tally.balanceResetAt ?? -1) >= at) return statistics;
  const tallies = {
    ...statistics.tallies,
    [variant]: { ...tally, balance: 0, balanceResetAt: at },
  };
  return { ...statistics, tallies };
}

export function statisticsFormat(): Format<Statistics> {
  const count = wholeNumber();
  const score = v.optional(finiteNumber());
  const dates = v.array(isoDate());
  const tally = v.object({
    played: count,
    won: count,
    helped: count,
    streak: count,
    bestStreak: count,
    bestTimeMs: v.nullable(duration()),
    fewestMoves: v.nullable(count),
    bestScore: score,
    balance: score,
    balanceResetAt: v.optional(count),
  });
  const result = v.object({
    id: v.string(),
    won: v.boolean(),
    timeMs: duration(),
    moveCount: count,
    score,
  });
  const day = v.object({ date: isoDate(), options: namedValues() });
  const schema: v.GenericSchema<unknown, Statistics> = v.object({
    tallies: v.record(v.string(), tally),
    recent: v.record(v.string(), v.array(result)),
    daily: v.object({ won: dates, late: dates, unfinished: v.array(day) }),
    ledger: v.array(v.tuple([v.string(), v.picklist(OUTCOMES)])),
  });
  return jsonFormat({
    schema,
    migrations: [(old) => ({ ...old, recent: {}, daily: NO_STATISTICS.daily })],
    toFields: (statistics: Statistics) => statistics,
    fromFields(statistics) {
      for (const { won, played } of Object.values(statistics.tallies)) {
        if (won > played) damaged(`it has ${won} wins in ${played} games`);
      }
      return statistics;
    },
  });
}
