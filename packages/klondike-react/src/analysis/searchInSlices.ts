import type { Search, Solution } from '#core/solver/types';
import { nextTask } from './nextTask';
import { timedSearch } from './timedSearch';

/** Short enough to leave most of a frame to the table. */
const SLICE_MS = 4;

/**
 * Searches on the main thread between timers. No slice shares a task with setting the search up
 * or with drawing its answer. Resolves to `undefined` once `signal` aborts.
 */
export async function searchInSlices(
  search: Search,
  timeMs: number,
  signal: AbortSignal,
): Promise<Solution | undefined> {
  const slice = timedSearch(search, timeMs);
  let solution: Solution | undefined;
  while (await nextTask(signal)) {
    if (solution) return solution;
    solution = slice(SLICE_MS);
  }
}
