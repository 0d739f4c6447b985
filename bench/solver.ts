// Solves Klondike deals against the clock, beside lonelybot's recorded times and verdicts.
import { cpus } from 'node:os';
import { klondike } from 'klondike-core';
import { klondikeVerdicts } from '#core/testing/knownAnswers';
import { dealsOf, readSample } from './shared/sample';
import { describeRate, quantile } from './shared/tally';
import { solveTimed, wins } from './shared/trial';
import { machineSpeed } from './solver/machineSpeed';

/** Blake and Gent, arXiv:1906.12314. */
const PUBLISHED = { 1: '90.480%', 3: '81.945%' };
/** The peer's median line on deals 1 to 1,000, draws included. */
const PEER_MOVES = { 1: 241, 3: 171 };

/** Each time is `Infinity` if the deal was not decided. */
const decided = (times: number[], scale: number): Record<string, string> =>
  Object.fromEntries(
    [100, 1000].map((budget) => {
      const count = times.filter((time) => time <= budget * scale).length;
      return [`decided in ${budget} ms`, `${((100 * count) / times.length).toFixed(2)}%`];
    }),
  );

const sample = readSample<1 | 3>('1-1000', 'draw', [1, 3]);
const { yardstickMs, scale } = machineSpeed();
const faults: string[] = [];
const rows: Record<string, object> = {};
const winnability: string[] = [];

const runs = sample.variants.flatMap((draw) => [false, true].map((shorten) => ({ draw, shorten })));
for (const { draw, shorten } of runs) {
  const label = `Draw ${draw}${shorten ? '' : ', shorten: false'}`;
  const peer = klondikeVerdicts().filter(
    (row) => row.draw === draw && row.deal >= sample.first && row.deal <= sample.last,
  );
  const times: number[] = [];
  const lengths: number[] = [];
  const results: (boolean | undefined)[] = [];
  for (const deal of dealsOf(sample, label)) {
    const position = klondike.deal(deal, { draw });
    const { solution, cpuMs } = solveTimed(position, 1000 * scale, shorten);
    const isWinnable = solution.verdict === 'unknown' ? undefined : solution.verdict === 'winnable';
    times.push(isWinnable === undefined ? Infinity : cpuMs);
    results.push(isWinnable);

    const name = `Deal ${deal} in draw ${draw}`;
    if (
      isWinnable !== undefined &&
      peer.find((row) => row.deal === deal)?.winnable === !isWinnable
    ) {
      faults.push(`${name}: the solver says ${solution.verdict}, and the peer disagrees`);
    }
    if (solution.verdict !== 'winnable') continue;
    lengths.push(solution.moves.length);
    if (!wins(klondike, position, solution.moves)) faults.push(`${name}: the line does not win`);
  }
  rows[label] = {
    ...decided(times, scale),
    'median ms': quantile(times, 0.5),
    'median moves': quantile(lengths, 0.5),
  };
  if (!shorten) continue;
  if (peer.length === times.length) {
    const peerTimes = peer.map(({ winnable, peerMs }) => (winnable === null ? Infinity : peerMs));
    rows[`Draw ${draw}, lonelybot`] = {
      ...decided(peerTimes, 1),
      'median ms': quantile(peerTimes, 0.5),
      ...(peer.length === 1000 && { 'median moves': PEER_MOVES[draw] }),
    };
  }
  winnability.push(`Draw ${draw}: ${describeRate(results, 99)}; published ${PUBLISHED[draw]}`);
}

console.log(
  `Klondike, deals ${sample.first} to ${sample.last}, in CPU time on ${cpus()[0]?.model}.`,
);
console.log(
  `The yardstick took ${yardstickMs.toFixed(0)} ms, so our budgets are × ${scale.toFixed(2)}.`,
);
console.table(rows);
console.log(['Winnable, with 99% intervals', ...winnability].join('\n'));
console.log(faults.join('\n') || "Every line wins, and no verdict differs from the peer's.");
process.exitCode = faults.length ? 1 : 0;
