// A file that is missing from a task's inputs lets a cached pass hide a fault.
import { build } from 'esbuild';
import { execSync } from 'node:child_process';
import { posix, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readModuleGraph } from './build/moduleGraph';

interface Task {
  taskId: string;
  directory: string;
  inputs: Record<string, string>;
  dependencies: string[];
  resolvedTaskDefinition: { cache: boolean; env: string[] };
}

const output = (command: string): string => execSync(command, { encoding: 'utf8', maxBuffer: 1e8 });

const SUITES = ['unit', 'stories', 'e2e', 'packaging'];
const OTHERS = [
  'format',
  'lint',
  'types',
  'build',
  'docs',
  'api',
  'manifests',
  'size',
  'storybook',
];
const BUILDS = ['klondike-core#build', 'klondike-react#build'];

const everyCheck = [...SUITES, ...OTHERS].map((name) => `check:${name}`).join(' ');
const tasks: Task[] = JSON.parse(output(`turbo run ${everyCheck} --dry=json`)).tasks;
const files = output('git ls-files --cached --others --exclude-standard').trim().split('\n');
const deleted = output('git ls-files --deleted').split('\n');

function task(name: string): Task {
  const found = tasks.find(({ taskId }) => [name, `//#check:${name}`].includes(taskId));
  if (!found) throw new Error(`There is no task called ${name}.`);
  return found;
}

/** The task and all that it waits for, whose hashes are part of its own. */
const withDependencies = (name: string): Task[] => [
  task(name),
  ...task(name).dependencies.flatMap(withDependencies),
];

const inputsOf = (name: string): Set<string> =>
  new Set(
    withDependencies(name).flatMap(({ directory, inputs }) =>
      Object.keys(inputs).map((file) => posix.join(directory.replaceAll('\\', '/'), file)),
    ),
  );

function filesLike(pattern: RegExp): string[] {
  const found = files.filter((file) => pattern.test(file) && !deleted.includes(file));
  expect(found).not.toEqual([]);
  return found;
}

function missingFrom(name: string, wanted: string[]): string[] {
  const inputs = inputsOf(name);
  return wanted.filter((file) => !inputs.has(file));
}

const NOT_SHIPPED = /\.(test|spec|stories)\.|\/(testing|stories|fixtures)\/|^test-data\//;
const source = (pattern: RegExp): string[] =>
  filesLike(pattern).filter((file) => !NOT_SHIPPED.test(file));

describe.each(BUILDS)('%s', (name) => {
  const folder = `packages/${name.replace('#build', '')}`;

  test('is not rerun for a story, a test, a test helper or a fixture', () => {
    const inputs = inputsOf(name);
    expect(filesLike(NOT_SHIPPED).filter((file) => inputs.has(file))).toEqual([]);
  });

  test('is rerun for each file that its entry points import', async () => {
    const entries = source(new RegExp(`^${folder}/src/(locales/)?\\w+\\.ts$`));
    const { modules, stylesheets } = await readModuleGraph(entries);
    const imported = [...modules, ...stylesheets].map((file) =>
      relative('.', file).replaceAll('\\', '/'),
    );
    expect(missingFrom(name, imported)).toEqual([]);
  });

  test('is rerun for each file that its configuration imports', async () => {
    const { metafile } = await build({
      entryPoints: [`${folder}/tsup.config.ts`],
      bundle: true,
      packages: 'external',
      platform: 'node',
      write: false,
      metafile: true,
    });
    expect(missingFrom(name, [...Object.keys(metafile.inputs), 'tsconfig.base.json'])).toEqual([]);
  });
});

test.each([...SUITES, ...OTHERS, 'klondike-react#build', '//#build:demo', '//#build:harness'])(
  '%s is rerun for each source file of both packages',
  (name) => expect(missingFrom(name, source(/^packages\/[^/]+\/src\//))).toEqual([]),
);

test.each([
  ['unit', /^(packages|apps|tooling|test-data|docs|\.storybook)\/|^(vitest\.config|turbo)\./],
  ['stories', /^\.storybook\/|\.stories\.|\/(stories|testing)\/(?!.*\.test\.)/],
  [
    'e2e',
    /^e2e\/.*\.(tsx?|html)$|^playwright\.config|^(apps\/demo|.*\/testing)\/(?!.*\.(test|stories)\.)/,
  ],
  ['packaging', /^(e2e|examples|scripts|docs)\/|^(README\.md|\.gitignore|package\.json)$/],
  ['//#build:demo', /^apps\/demo\/(?!.*\.(test|stories)\.)|^(LICENSE|NOTICE\.md)$/],
  ['//#build:harness', /^e2e\/harness\/|\/testing\/(?!.*\.test\.)/],
  ['docs', /^(docs\/|packages\/[^/]+\/)?[^/]+\.md$/],
  ['api', /^api\//],
])('%s is rerun for the other files that it reads', (name, pattern) => {
  expect(missingFrom(name, filesLike(pattern))).toEqual([]);
});

test('no task hashes a file that git ignores, so a second run finds nothing changed', () => {
  const hashed = new Set(tasks.flatMap(({ taskId }) => [...inputsOf(taskId)]));
  expect([...hashed].filter((file) => !files.includes(file))).toEqual([]);
});

test.each(SUITES)('%s brings no other suite along', (name) => {
  const suites = SUITES.map(task);
  expect(withDependencies(name).filter((each) => suites.includes(each))).toEqual([task(name)]);
});

test('every task is cached', () => {
  expect(tasks.filter(({ resolvedTaskDefinition }) => !resolvedTaskDefinition.cache)).toEqual([]);
});

test.each([
  ['unit', 'SIMULATION_SEEDS'],
  ['e2e', 'E2E_*'],
  ...['size', 'stories', 'e2e', 'packaging'].map((name) => [name, 'CHROMIUM_BUILD']),
  ...SUITES.map((name) => [name, 'CI']),
])('%s is rerun when %s changes', (name, variable) => {
  expect(task(name).resolvedTaskDefinition.env).toContain(variable);
});
