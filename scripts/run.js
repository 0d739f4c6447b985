import { spawnSync } from 'node:child_process';

/**
 * Runs a program in this terminal.
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean} Whether it succeeded.
 */
export function run(program, ...args) {
  // On Windows, npm's programs are batch files, which only a shell can start.
  const { status, error } =
    process.platform === 'win32'
      ? spawnSync(`${program} ${args.map((arg) => `"${arg}"`).join(' ')}`, {
          stdio: 'inherit',
          shell: true,
        })
      : spawnSync(program, args, { stdio: 'inherit' });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}
