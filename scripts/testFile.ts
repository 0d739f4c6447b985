// Runs one test file with the runner that owns it. Further arguments go to that runner.
import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { run } from './run.js';

const [given, ...rest] = process.argv.slice(2);
// npm runs a script in the root, and says here where the command was typed.
const path = resolve(process.env.INIT_CWD ?? '.', given ?? '');
if (!given || !existsSync(path)) {
  console.error('Name a file that exists: npm run test:file -- <path> [options of its runner]');
  process.exit(2);
}
const file = relative('.', path).replaceAll('\\', '/');

const inChromium = (program: string, ...args: string[]): boolean =>
  run('tsx', 'scripts/installChromium.ts') && run(program, ...args, file, ...rest);

function runFile(): boolean {
  if (file.startsWith('e2e/')) {
    const config = /^e2e\/(packaging|engines)\b/.exec(file)?.[0] ?? '.';
    return inChromium('playwright', 'test', '--config', config);
  }
  return file.endsWith('.stories.tsx')
    ? inChromium('vitest', 'run', '--config', '.storybook/vitest.config.ts')
    : run('vitest', 'run', file, ...rest);
}

process.exitCode = runFile() ? 0 : 1;
