import { parseArgs } from 'node:util';
import { parseDealNumber } from '#core/solitaire/parseDealNumber';

/** The deals, and the draws or numbers of free cells, that a command runs over. */
interface Sample<Variant extends number = number> {
  first: number;
  last: number;
  variants: Variant[];
  /** The command's other flags that were given, each a whole number. */
  numbers: Record<string, number | undefined>;
}

function parseSample<Variant extends number>(
  usualDeals: string,
  flag: string,
  allowed: readonly Variant[],
  otherFlags: string[],
): Sample<Variant> {
  const flags = ['deals', flag, ...otherFlags].map((name) => [name, { type: 'string' }] as const);
  const given = parseArgs({ options: Object.fromEntries(flags) }).values;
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
  const numbers: Sample['numbers'] = {};
  for (const name of otherFlags.filter((other) => other in given)) {
    const text = given[name] ?? '';
    if (!/^[1-9]\d*$/.test(text))
      throw new Error(`--${name} must be a whole number, 1 or more, but is "${text}"`);
    numbers[name] = Number(text);
  }
  return { first, last, variants, numbers };
}

/** Reads `--deals` and the variants' flag, or ends the process saying what is wrong with them. */
export function readSample<Variant extends number>(
  usualDeals: string,
  flag: string,
  allowed: readonly Variant[],
  otherFlags: string[] = [],
): Sample<Variant> {
  try {
    return parseSample(usualDeals, flag, allowed, otherFlags);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    console.error(
      `Options: --deals ${usualDeals} --${flag} ${allowed}${otherFlags.map((name) => ` --${name} N`).join('')}`,
    );
    process.exit(2);
  }
}

/** Yields the sample's deal numbers and shows progress on stderr: in place, or by tenths in a log. */
export function* dealsOf(
  { first, last }: Pick<Sample, 'first' | 'last'>,
  label: string,
): Generator<number> {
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
