// Hands turbo every check, or those that the arguments name. An argument like `--force` is turbo's.
import { readdirSync, readFileSync, rmSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run.js';

interface TaskSummary {
  taskId: string;
  logFile: string;
  cache: { status: 'HIT' | 'MISS' };
  execution?: { startTime: number; endTime: number; exitCode: number | null };
}

/** These use one core each and wait for nothing, so they run side by side. */
const ON_SOURCE: string[] = ['lint', 'types', 'format', 'storybook'];
/** A suite uses every core. turbo cannot keep only some tasks apart, so all of these take turns. */
const IN_TURN: string[] = [
  ...['build', 'api', 'docs', 'manifests', 'size'],
  ...['unit', 'stories', 'e2e', 'packaging'],
];
const IN_BROWSER: string[] = ['size', 'stories', 'e2e', 'packaging'];
const BUILT: string[] = ['packages/klondike-core', 'packages/klondike-react', 'apps/demo'].map(
  (folder) => `${folder}/dist`,
);
const SUMMARIES = '.turbo/runs';
const LINES_REPEATED = 70;

const checks = [...ON_SOURCE, ...IN_TURN];
const flags = process.argv.slice(2).filter((arg) => arg.startsWith('-'));
const named = process.argv.slice(2).filter((arg) => !arg.startsWith('-'));

const unknown = named.find((name) => !checks.includes(name));
if (unknown !== undefined) {
  console.error(`There is no check called "${unknown}". Choose from: ${checks.join(', ')}.`);
  process.exit(2);
}

const isChosen = (name: string): boolean => named.length === 0 || named.includes(name);

function turbo(group: string[], concurrency: string): boolean {
  const tasks = group.filter(isChosen).map((name) => `check:${name}`);
  const options = [
    '--continue=dependencies-successful',
    '--summarize',
    `--concurrency=${concurrency}`,
  ];
  return tasks.length === 0 || run('turbo', 'run', ...tasks, ...options, ...flags);
}

const row = (name: string, outcome: string, ms: number): string =>
  `${name.padEnd(22)}${outcome.padEnd(7)}${(ms / 1000).toFixed(1).padStart(7)} s`;

function rowOf({ taskId, cache, execution }: TaskSummary): string[] {
  if (!execution) return [];
  const outcome =
    execution.exitCode !== 0 ? 'FAILED' : cache.status === 'HIT' ? 'cached' : 'passed';
  const name = taskId.replace(/^\/\/#(check:)?/, '');
  return [row(name, outcome, execution.endTime - execution.startTime)];
}

/** Thousands of lines may follow a failure, and a CI service may keep only the last of them. */
function failureOf({ taskId, logFile, execution }: TaskSummary): string[] {
  if (!execution || execution.exitCode === 0) return [];
  const lines = readFileSync(logFile, 'utf8').split('\n');
  return [
    `\nThe last lines of ${logFile}, since ${taskId} failed:`,
    ...lines.slice(-LINES_REPEATED),
  ];
}

if (IN_BROWSER.some(isChosen)) await import('./installChromium');

// turbo restores a build on top of whatever another one left, as after a change of branch.
if (isChosen('build')) for (const folder of BUILT) rmSync(folder, { recursive: true, force: true });

rmSync(SUMMARIES, { recursive: true, force: true });
mkdirSync(SUMMARIES, { recursive: true });
const passed = [turbo(ON_SOURCE, '100%'), turbo(IN_TURN, '1')].every(Boolean);

const tasks = readdirSync(SUMMARIES).flatMap(
  (file): TaskSummary[] => JSON.parse(readFileSync(join(SUMMARIES, file), 'utf8')).tasks,
);
const total = row('all', passed ? 'passed' : 'FAILED', performance.now());
console.log([...tasks.flatMap(failureOf), ...tasks.flatMap(rowOf), total].join('\n'));
process.exitCode = passed ? 0 : 1;
