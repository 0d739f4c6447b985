import type { Search, Solution } from '#core/solver/types';

/** Few enough for a slow device that has yet to compile the search. */
const NODES_PER_CLOCK_READING = 8;

/** Works for about `sliceMs`. Returns `undefined` while there is both time and more to search. */
export type Slice = (sliceMs: number) => Solution | undefined;

/** Gives a search `timeMs` from now. */
export function timedSearch(search: Search, timeMs: number): Slice {
  const deadline = performance.now() + timeMs;
  return (sliceMs) => {
    const pause = Math.min(deadline, performance.now() + sliceMs);
    do {
      const solution = search.advance(NODES_PER_CLOCK_READING);
      if (solution) return solution;
    } while (performance.now() < pause);
    return pause < deadline ? undefined : { verdict: 'unknown', nodes: search.nodes };
  };
}
