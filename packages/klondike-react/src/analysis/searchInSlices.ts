import type { Search, Solution } from '#core/solver/types';
import { timedSearch } from './timedSearch';

/** Short enough to leave most of a frame to the table. */
const SLICE_MS = 4;

/** Searches on the main thread between timers. Resolves to `undefined` once `signal` aborts. */
export async function searchInSlices(
  search: Search,
  timeMs: number,
  signal: AbortSignal,
): Promise<Solution | undefined> {
  const slice = timedSearch(search, timeMs);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wake: (() => void) | undefined;
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    wake?.();
  });
  while (!signal.aborted) {
    const solution = slice(SLICE_MS);
    if (solution) return solution;
    await new Promise<void>((resolve) => (timer = setTimeout((wake = resolve))));
  }
}
