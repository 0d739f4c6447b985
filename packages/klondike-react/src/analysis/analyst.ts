import type { Position } from '#core/solitaire/types';
import type { Search, Solution } from '#core/solver/types';
import { nextTask } from './nextTask';
import { searchInSlices } from './searchInSlices';
import type { Analyst } from './types';
import { startWorker, type WorkerClient } from './workerClient';

/** One game's solver in its two forms. Each is a dynamic import, so neither loads until needed. */
interface SolverCode<Options> {
  workerSource(): Promise<{ default: string }>;
  search(): Promise<(position: Position<Options>) => Search>;
}

export function createAnalyst<Options>(code: SolverCode<Options>): Analyst<Options> {
  let worker: WorkerClient<Options> | undefined;
  let running: AbortController | undefined;

  async function search(
    position: Position<Options>,
    timeMs: number,
    signal: AbortSignal,
  ): Promise<Solution | undefined> {
    worker ??= startWorker(code.workerSource);
    const solution = await worker.solve(position, timeMs, signal);
    // The task that asked has a status to draw, so the fallback starts in another.
    if (solution || !(await nextTask(signal))) return solution;
    try {
      const createSearch = await code.search();
      if (!signal.aborted) return await searchInSlices(createSearch(position), timeMs, signal);
    } catch (error) {
      // The network may be why the worker failed too, so it gets another try next time.
      if (!signal.aborted) worker = undefined;
      throw error;
    }
  }

  const cancel = (): void => running?.abort();

  return {
    solve(position, timeMs) {
      cancel();
      const { signal } = (running = new AbortController());
      return new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => resolve(undefined));
        search(position, timeMs, signal).then(resolve, reject);
      });
    },
    cancel,
    dispose() {
      cancel();
      worker?.end();
      worker = undefined;
    },
  };
}
