import { parseArgs } from 'node:util';
import { parseDealNumber } from '#core/solitaire/numberedDeal';

/** The deals, and the draws or numbers of free cells, that a command runs over. */
export interface Sample<Variant extends number = number> {
  first: number;
  last: number;
  variants: Variant[];
}

function parseSample<Variant extends number>(
  usualDeals: string,
  flag: string,
  allowed: readonly Variant[],
): Sample<Variant> {
  const given = parseArgs({
    options: { deals: { type: 'string' }, [flag]: { type: 'string' } },
  }).values;
  const deals = given.deals ?? usualDeals;
  const ends = deals.split(/[-–]/).map(parseDealNumber);
  const [first, last] = [ends[0], ends.at(-1)];
  if (!first || !last || first > last || ends.length > 2) {
    throw new Error(`--deals must be a deal or a rising range of them, but is "${deals}"`);
  }
  const variants = (given[flag] ?? allowed.join()).split(',').map((text) => {
    const variant = allowed.find((known) => known === Number(text));
    if (!variant) throw new Error(`--${flag} must list some of ${allowed}, but has "${text}"`);
    return variant;
  });
  return { first, last, variants };
}

/** Reads `--deals` and the variants' flag, or ends the process saying what is wrong with them. */
export function readSample<Variant extends number>(
  usualDeals: string,
  flag: string,
  allowed: readonly Variant[],
): Sample<Variant> {
  try {
    return parseSample(usualDeals, flag, allowed);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    console.error(`Options: --deals ${usualDeals} --${flag} ${allowed}`);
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
