import * as v from 'valibot';
import { damaged, duration, jsonFormat, wholeNumber, type Format } from './document';
import { OUTCOMES } from './statistics';
import type { Statistics } from './types';

export function statisticsFormat(): Format<Statistics> {
  const count = wholeNumber();
  const tally = v.object({
    played: count,
    won: count,
    helped: count,
    streak: count,
    bestStreak: count,
    bestTimeMs: v.nullable(duration()),
    fewestMoves: v.nullable(count),
  });
  const schema: v.GenericSchema<unknown, Statistics> = v.object({
    tallies: v.record(v.string(), tally),
    ledger: v.array(v.tuple([v.string(), v.picklist(OUTCOMES)])),
  });
  return jsonFormat(
    schema,
    (statistics: Statistics) => statistics,
    (statistics) => {
      for (const { won, played } of Object.values(statistics.tallies)) {
        if (won > played) damaged(`it has ${won} wins in ${played} games`);
      }
      return statistics;
    },
  );
}
