// Gives each game's search one second a deal, replays every line, and holds the verdicts against
// known ones.
import { cpus } from 'node:os';
import { freeCell, pyramid, spider, triPeaks, type SolitaireGame } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { moreVerdicts } from '#core/testing/knownAnswers';
import { withPlainRule } from '#core/testing/withPlainRule';
import { dealsOf } from './shared/sample';
import { quantile } from './shared/tally';
import { cpuTimeMs, wins } from './shared/trial';

interface Trial {
  game: SolitaireGame;
  options?: object;
  /** It plays the deals from 1 to this. */
  last: number;
  unwinnable?: number[];
}

const BUDGET_MS = 1000;
const known = moreVerdicts();
const allOf = ({
  deals,
  unwinnable,
}: typeof known.pyramid): Pick<Trial, 'last' | 'unwinnable'> => ({
  last: deals[1],
  unwinnable,
});

const TRIALS: Record<string, Trial> = {
  'freecell-2': { game: freeCell, options: { freeCells: 2 }, ...allOf(known.freeCellTwoCells) },
  tripeaks: { game: triPeaks, ...allOf(known.triPeaks) },
  pyramid: { game: pyramid, ...allOf(known.pyramid) },
  'spider-1': { game: spider, options: { suits: 1 }, last: 200 },
  'spider-2': { game: spider, options: { suits: 2 }, last: 100 },
  'spider-4': { game: spider, options: { suits: 4 }, last: 50 },
  // A copy of a game gets the general search, as a host's game does.
  'general-freecell': { game: { ...freeCell }, last: 100, unwinnable: [] },
  'general-tripeaks': { game: { ...triPeaks }, last: 100, unwinnable: known.triPeaks.unwinnable },
  'plain-freecell': { game: withPlainRule(freeCell), last: 100, unwinnable: [] },
  'plain-tripeaks': {
    game: withPlainRule(triPeaks),
    last: 100,
    unwinnable: known.triPeaks.unwinnable,
  },
};

const wanted = process.argv.slice(2);
const stray = wanted.find((name) => !Object.hasOwn(TRIALS, name));
if (stray) {
  console.error(
    `Name any of ${Object.keys(TRIALS).join(', ')}, or none for all, but not "${stray}".`,
  );
  process.exit(2);
}

const faults: string[] = [];
const rows: Record<string, object> = {};

for (const [name, { game, options, last, unwinnable }] of Object.entries(TRIALS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const times: number[] = [];
  const lengths: number[] = [];
  const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (const deal of dealsOf({ first: 1, last }, name)) {
    const position = game.deal(deal, options);
    const start = cpuTimeMs();
    const solution = solve(position, { game, shouldStop: () => cpuTimeMs() - start > BUDGET_MS });
    times.push(cpuTimeMs() - start);
    verdicts[solution.verdict]++;
    if (
      unwinnable &&
      solution.verdict === (unwinnable.includes(deal) ? 'winnable' : 'unwinnable')
    ) {
      faults.push(`${name}, deal ${deal}: the solver says ${solution.verdict}, which is wrong`);
    }
    if (solution.verdict !== 'winnable') continue;
    lengths.push(solution.moves.length);
    if (!wins(game, position, solution.moves)) faults.push(`${name}, deal ${deal}: no win`);
  }
  rows[name] = {
    deals: last,
    ...verdicts,
    'decided in 1 s': `${(100 - (100 * verdicts.unknown) / last).toFixed(1)}%`,
    'median ms': quantile(times, 0.5),
    'median moves': quantile(lengths, 0.5),
  };
}

console.log(`In CPU time on ${cpus()[0]?.model}, with the lines shortened.`);
console.table(rows);
console.log(faults.join('\n') || 'Every line wins, and no verdict differs from the known ones.');
process.exitCode = faults.length ? 1 : 0;
