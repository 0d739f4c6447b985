// Runs every check, or those named in the arguments, and prints how long each took.
import { run } from './run.js';

interface Check {
  name: string;
  commands: string[];
  /** Checks that prepare the ground for this one. */
  needs?: string[];
}

const PACKAGES: string[] = ['packages/klondike-core', 'packages/klondike-react'];

const CHECKS: Check[] = [
  { name: 'format', commands: ['prettier --check --log-level warn .'] },
  { name: 'lint', commands: ['eslint --max-warnings 0 .'] },
  { name: 'types', commands: ['tsc -p .', 'tsc -p packages/klondike-core'] },
  { name: 'build', commands: ['turbo run build --output-logs errors-only'] },
  { name: 'unit', commands: ['vitest run'] },
  { name: 'docs', commands: ['tsx scripts/checkSamples.ts'], needs: ['build'] },
  { name: 'api', commands: ['tsx scripts/apiReports.ts'], needs: ['build'] },
  {
    name: 'manifests',
    commands: PACKAGES.flatMap((folder) => [
      `publint --strict ${folder}`,
      `attw --pack ${folder} --profile esm-only --exclude-entrypoints styles.css --format table-flipped --no-summary`,
    ]),
    needs: ['build'],
  },
  { name: 'size', commands: ['tsx scripts/sizeReport.ts', 'size-limit'], needs: ['build'] },
  { name: 'storybook', commands: ['storybook build --quiet'] },
  { name: 'chromium', commands: ['tsx scripts/installChromium.ts'] },
  {
    name: 'stories',
    commands: ['vitest run --config .storybook/vitest.config.ts'],
    needs: ['chromium'],
  },
  { name: 'e2e', commands: ['playwright test'], needs: ['chromium'] },
  {
    name: 'packaging',
    commands: ['playwright test --config e2e/packaging'],
    needs: ['build', 'chromium'],
  },
];

function choose(names: string[]): Check[] {
  const known = CHECKS.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no check called "${unknown}". Choose from: ${known.join(', ')}.`);
    process.exit(2);
  }
  const chosen = CHECKS.filter(({ name }) => names.length === 0 || names.includes(name));
  const needed = chosen.flatMap(({ needs = [] }) => needs);
  return CHECKS.filter((check) => chosen.includes(check) || needed.includes(check.name));
}

function succeeds(command: string): boolean {
  const [program = '', ...args] = command.split(' ');
  return run(program, ...args);
}

const row = (name: string, outcome: string, since: number): string =>
  `${name.padEnd(10)} ${outcome.padEnd(7)} ${((performance.now() - since) / 1000).toFixed(1).padStart(6)} s`;

const failed: string[] = [];
const rows: string[] = [];
for (const { name, commands, needs = [] } of choose(process.argv.slice(2))) {
  console.log(`\n--- ${name}`);
  const start = performance.now();
  const blocked = needs.some((need) => failed.includes(need));
  const passed = !blocked && commands.map(succeeds).every(Boolean);
  if (!passed) failed.push(name);
  rows.push(row(name, passed ? 'passed' : blocked ? 'not run' : 'FAILED', start));
  console.log(rows.at(-1));
}
console.log(['', ...rows, row('all', failed.length ? 'FAILED' : 'passed', 0)].join('\n'));
process.exitCode = failed.length ? 1 : 0;
