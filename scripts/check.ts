// Runs every check, or those named in the arguments, and prints how long each took.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { ROUNDS, type Check } from './checks';

function choose(names: string[]): Check[][] {
  const all = ROUNDS.flat();
  const known = all.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no check called "${unknown}". Choose from: ${known.join(', ')}.`);
    process.exit(2);
  }
  const chosen = all.filter(({ name }) => names.length === 0 || names.includes(name));
  const wanted = chosen.flatMap(({ name, needs = [] }) => [name, ...needs]);
  return ROUNDS.map((round) => round.filter(({ name }) => wanted.includes(name)));
}

/** Prints the command's output as it comes, or adds it to `held`. */
async function succeeds(command: string, held?: Buffer[]): Promise<boolean> {
  const child = spawn(command, { shell: true, stdio: held ? ['ignore'] : 'inherit' });
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (data) => held?.push(data));
  await once(child, 'close');
  return child.exitCode === 0;
}

const row = (name: string, outcome: string, since: number): string =>
  `${name.padEnd(10)} ${outcome.padEnd(7)} ${((performance.now() - since) / 1000).toFixed(1).padStart(6)} s`;

const failed: string[] = [];
const rows: string[] = [];

/** A check that runs beside others prints when it ends, so that their lines do not mix. */
async function perform({ name, commands, needs = [] }: Check, isAlone: boolean): Promise<void> {
  const heading = `\n--- ${name}`;
  const held: Buffer[] | undefined = isAlone ? undefined : [];
  if (isAlone) console.log(heading);
  const start = performance.now();
  const blocked = needs.some((need) => failed.includes(need));
  let passed = !blocked;
  for (const command of blocked ? [] : commands) {
    if (!(await succeeds(command, held))) passed = false;
  }
  if (!passed) failed.push(name);
  if (held) process.stdout.write(`${heading}\n${Buffer.concat(held)}`);
  rows.push(row(name, passed ? 'passed' : blocked ? 'not run' : 'FAILED', start));
  console.log(rows.at(-1));
}

for (const round of choose(process.argv.slice(2))) {
  const waiting = round.values();
  const lanes = Array.from({ length: availableParallelism() }, async () => {
    for (const check of waiting) await perform(check, round.length === 1);
  });
  await Promise.all(lanes);
}
console.log(['', ...rows, row('all', failed.length ? 'FAILED' : 'passed', 0)].join('\n'));
process.exitCode = failed.length ? 1 : 0;
