import { rmSync } from 'node:fs';
import { run } from './run.js';

/**
 * Fills `folders` from turbo's cache, or by a build if the task's inputs have changed. They are
 * emptied first, since turbo restores a build on top of whatever another one left there.
 */
export function freshBuild(task: string, folders: string[]): void {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  if (!run('turbo', 'run', task)) process.exit(1);
}
