import type { Position } from '#core/solitaire/types';
import type { Solution } from '#core/solver/types';
import type { Reply, Request } from './protocol';

/** How long a worker may take to start, or to answer once its time is up. */
export const PATIENCE_MS = 3000;

export interface WorkerClient<Options> {
  /** Resolves to `undefined` if `signal` aborts, or if the worker turns out not to work. */
  solve(
    position: Position<Options>,
    timeMs: number,
    signal: AbortSignal,
  ): Promise<Solution | undefined>;
  /** Ends the worker for good. */
  end(): void;
}

/** Starts a worker from a Blob. A page can forbid that in several ways, and each ends the client. */
export function startWorker<Options>(
  loadSource: () => Promise<{ default: string }>,
): WorkerClient<Options> {
  let worker: Worker | undefined;
  let url: string | undefined;
  let ended = false;
  let lastId = 0;
  let hear: ((reply?: Reply) => void) | undefined;

  function end(): void {
    ended = true;
    worker?.terminate();
    if (url) URL.revokeObjectURL(url);
    hear?.();
  }

  async function start(): Promise<void> {
    if (typeof Worker === 'undefined') return end();
    const source = (await loadSource()).default;
    if (ended) return;
    url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => hear?.(data);
    worker.onerror = (event): void => {
      // Handled here, so it must not reach the host's own error reporting.
      event.preventDefault();
      end();
    };
  }

  const started = start().catch(end);
  const send = (request: Request<Options>): void =>
    void started.then(() => worker?.postMessage(request)).catch(end);

  const solve: WorkerClient<Options>['solve'] = (position, timeMs, signal) =>
    new Promise((resolve) => {
      if (ended) return resolve(undefined);
      const id = ++lastId;
      let watchdog = setTimeout(end, PATIENCE_MS);
      const finish = (solution?: Solution): void => {
        clearTimeout(watchdog);
        hear = undefined;
        signal.onabort = null;
        resolve(solution);
      };
      hear = (reply) => {
        if (reply && reply.id !== id) return;
        if (!reply || reply.solution) return finish(reply?.solution);
        clearTimeout(watchdog);
        // Timers overflow beyond 2³¹ ms and would fire at once.
        watchdog = setTimeout(end, Math.min(timeMs + PATIENCE_MS, 2 ** 31 - 1));
      };
      signal.onabort = (): void => {
        finish();
        send(null);
      };
      send({ id, position, timeMs });
    });

  return { solve, end };
}
