// Times FreeCell beside Freecell Solver, in turn, and checks that of the first 32,000 deals only
// 11982 is lost.
import { spawnSync } from 'node:child_process';
import { freeCell } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { dealsOf, readSample } from './shared/sample';
import { cpuTimeMs, wins } from './shared/trial';

const PEER = 'freecell-solver-range-parallel-solve';
const LAST_KNOWN = 32_000;
const LOST = 11_982;
/** The two solvers take turns at this many deals, so that a busy spell slows both. */
const BATCH = 500;

/** The peer's CPU time for a range of deals, from the shell's own count of its children's. */
function peerMs(first: number, last: number): number {
  const command = `${PEER} ${first} ${last} ${last} -l lg >/dev/null && times`;
  const { status, stdout } = spawnSync('bash', ['-c', command], { encoding: 'utf8' });
  if (status !== 0) {
    console.error(`${PEER} did not run. On Debian it is in the package freecell-solver-bin.`);
    process.exit(2);
  }
  const [, , ...children] = stdout.matchAll(/(\d+)m([\d.]+)s/g);
  return children.reduce((sum, [, min, s]) => sum + (Number(min) * 60 + Number(s)) * 1000, 0);
}

const sample = readSample('1-4000', 'cells', [4]);
const faults: string[] = [];
const lost: number[] = [];
const total = { peer: 0, ours: 0, moves: 0 };

function check(deal: number): { cpuMs: number; moves: number } {
  const start = cpuTimeMs();
  const position = freeCell.deal(deal);
  const solution = solve(position, { shorten: false });
  const cpuMs = cpuTimeMs() - start;
  if (deal <= LAST_KNOWN && solution.verdict !== (deal === LOST ? 'unwinnable' : 'winnable')) {
    faults.push(`Deal ${deal}: the solver says ${solution.verdict}`);
  }
  if (solution.verdict === 'unwinnable') lost.push(deal);
  if (solution.verdict !== 'winnable') return { cpuMs, moves: 0 };
  if (!wins(freeCell, position, solution.moves)) faults.push(`Deal ${deal}: the line does not win`);
  return { cpuMs, moves: solution.moves.length };
}

for (const deal of dealsOf(sample, 'FreeCell')) {
  if ((deal - sample.first) % BATCH === 0) {
    total.peer += peerMs(deal, Math.min(deal + BATCH - 1, sample.last));
  }
  const { cpuMs, moves } = check(deal);
  total.ours += cpuMs;
  total.moves += moves;
}

const count = sample.last - sample.first + 1;
const mean = (sum: number): string => (sum / count).toFixed(2);
console.log(`FreeCell, deals ${sample.first} to ${sample.last}, dealing included, in CPU time.`);
console.log(`Freecell Solver: ${mean(total.peer)} ms a deal.`);
console.log(
  `Ours, with shorten: false: ${mean(total.ours)} ms and ${mean(total.moves)} moves a deal.`,
);
console.log(`Ratio: ${(total.ours / total.peer).toFixed(2)}. Lost: ${lost.join(', ') || 'none'}.`);
console.log(faults.join('\n') || 'Every line wins, and no verdict differs from the known ones.');
process.exitCode = faults.length ? 1 : 0;
