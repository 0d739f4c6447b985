import { parseArgs } from 'node:util';
import { FREE_CELLS } from '#core/convergence/deal';
import type { ConvergenceOptions } from '#core/convergence/rules';
import { parseDealNumber } from '#core/solitaire/numberedDeal';

/** The deals and the numbers of free cells that a command runs over. */
export interface Sample {
  first: number;
  last: number;
  cellCounts: ConvergenceOptions['freeCells'][];
}

function parseSample(usualDeals: string): Sample {
  const { deals, cells } = parseArgs({
    options: {
      deals: { type: 'string', default: usualDeals },
      cells: { type: 'string', default: FREE_CELLS.join() },
    },
  }).values;
  const ends = deals.split(/[-–]/).map(parseDealNumber);
  const [first, last] = [ends[0], ends.at(-1)];
  if (!first || !last || first > last || ends.length > 2) {
    throw new Error(`--deals must be a deal or a rising range of them, but is "${deals}"`);
  }
  const cellCounts = cells.split(',').map((text) => {
    const count = FREE_CELLS.find((known) => known === Number(text));
    if (!count) throw new Error(`--cells must list numbers from 4 to 7, but has "${text}"`);
    return count;
  });
  return { first, last, cellCounts };
}

/** Reads `--deals` and `--cells`, or ends the process saying what is wrong with them. */
export function readSample(usualDeals: string): Sample {
  try {
    return parseSample(usualDeals);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    console.error(`Options: --deals ${usualDeals} --cells ${FREE_CELLS.join()}`);
    process.exit(2);
  }
}

/** Yields the sample's deal numbers and shows progress on stderr: in place, or by tenths in a log. */
export function* dealsOf({ first, last }: Sample, label: string): Generator<number> {
  const total = last - first + 1;
  const { isTTY } = process.stderr;
  const every = Math.ceil(total / (isTTY ? 500 : 10));
  for (let done = 1; done <= total; done++) {
    yield first + done - 1;
    if (done % every === 0)
      process.stderr.write(`${label}: ${done}/${total}${isTTY ? '\r' : '\n'}`);
  }
  if (isTTY) process.stderr.clearLine(0);
}
