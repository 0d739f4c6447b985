// Solves Convergence deals, replays every line, and holds the verdicts against known ones.
import { convergence } from 'klondike-core';
import { FREE_CELLS } from '#core/games/convergence/convergence';
import known from '../test-data/convergence.json';
import { dealsOf, readSample } from './shared/sample';
import { quantile } from './shared/tally';
import { solveTimed, wins } from './shared/trial';

const sample = readSample(`${known.firstDeal}-${known.lastDeal}`, 'cells', FREE_CELLS);
const faults: string[] = [];
const rows: Record<string, object> = {};

for (const freeCells of sample.variants) {
  const knownLost: number[] = known.unwinnableByFreeCells[freeCells];
  const times: number[] = [];
  const nodes: number[] = [];
  const lengths: number[] = [];
  const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (const deal of dealsOf(sample, `${freeCells} cells`)) {
    const position = convergence.deal(deal, { freeCells });
    const { solution, cpuMs } = solveTimed(position);
    times.push(cpuMs);
    nodes.push(solution.nodes);
    verdicts[solution.verdict]++;

    const name = `Deal ${deal} with ${freeCells} cells`;
    const expected = knownLost.includes(deal) ? 'unwinnable' : 'winnable';
    if (deal <= known.lastDeal && solution.verdict !== expected) {
      faults.push(`${name} is ${expected}, but the solver says ${solution.verdict}`);
    }
    if (solution.verdict !== 'winnable') continue;
    lengths.push(solution.moves.length);
    if (!wins(convergence, position, solution.moves)) faults.push(`${name}: the line does not win`);
  }
  rows[`${freeCells} cells`] = {
    ...verdicts,
    'median ms': quantile(times, 0.5),
    '99% ms': quantile(times, 0.99),
    'most ms': quantile(times, 1),
    'median nodes': quantile(nodes, 0.5),
    'most nodes': quantile(nodes, 1),
    'median moves': quantile(lengths, 0.5),
  };
}

console.log(`Convergence, deals ${sample.first} to ${sample.last}. Times are CPU time.`);
console.table(rows);
console.log(
  faults.join('\n') ||
    `Every line wins, and no verdict differs from the known ones (deals up to ${known.lastDeal}).`,
);
process.exitCode = faults.length ? 1 : 0;
