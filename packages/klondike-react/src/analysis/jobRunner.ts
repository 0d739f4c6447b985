import { startJob, type Job, type JobReply, type JobRequest, type Jobs } from './jobs';

/** How long a worker may take to start, or to answer once its time is up. */
export const WORKER_TIMEOUT_MS = 3000;
/** Short enough to leave most of a frame to the table. */
const SLICE_MS = 4;

/** A set of jobs in its two forms. Each is a dynamic import, so neither loads until needed. */
export interface JobCode<J extends Jobs> {
  /** Without it, the jobs always run on the main thread, as they must if they call a host's code. */
  workerSource?(): Promise<{ default: string }>;
  jobs(): Promise<{ jobs: J }>;
}

export interface RunOptions<Progress> {
  /** When the job is asked to stop. There is no limit by default. */
  timeMs?: number;
  /** If the worker fails midway, the job starts again on the main thread, and so does this. */
  onProgress?(progress: Progress): void;
}

type ResultOf<J> = J extends Job<never, infer Result, unknown> ? Result : never;
type ProgressOf<J> = J extends Job<never, unknown, infer Progress> ? NonNullable<Progress> : never;

/** Runs one job at a time in a worker, or in short slices on the main thread where it must. */
export interface JobRunner<J extends Jobs> {
  /**
   * A new call cancels the one before, which then resolves to `undefined`. Rejects if the job's
   * code cannot be loaded, or if it throws.
   */
  run<Name extends keyof J & string>(
    name: Name,
    input: Parameters<J[Name]>[0],
    options?: RunOptions<ProgressOf<J[Name]>>,
  ): Promise<ResultOf<J[Name]> | undefined>;
  cancel(): void;
  /** Ends the worker and any timer. A later `run` starts afresh. */
  dispose(): void;
}

interface Run {
  request: NonNullable<JobRequest>;
  signal: AbortSignal;
  onProgress(progress: unknown): void;
}

interface WorkerClient {
  /** Resolves to `undefined` if the run is aborted, or if the worker turns out not to work. */
  run(run: Run): Promise<JobReply | undefined>;
  /** Ends the worker for good. */
  end(): void;
}

/** Lets the browser have a turn. Resolves to false, leaving no timer, once `signal` aborts. */
export function nextTask(signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve(false);
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
      resolve(!signal.aborted);
    };
    const timer = setTimeout(wake);
    signal.addEventListener('abort', wake);
  });
}

/** Starts a worker from a Blob. A page can forbid that in several ways, and each ends the client. */
function startWorker(loadSource: JobCode<Jobs>['workerSource']): WorkerClient {
  let worker: Worker | undefined;
  let url: string | undefined;
  let ended = false;
  let onReply: ((reply?: JobReply) => void) | undefined;

  function end(): void {
    ended = true;
    worker?.terminate();
    if (url) URL.revokeObjectURL(url);
    onReply?.();
  }

  async function start(): Promise<void> {
    if (!loadSource || typeof Worker === 'undefined') return end();
    const source = (await loadSource()).default;
    if (ended) return;
    url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<JobReply>): void => onReply?.(data);
    worker.onerror = (event): void => {
      // Handled here, so it must not reach the host's own error reporting.
      event.preventDefault();
      end();
    };
  }

  const started = start().catch(end);
  const send = (request: JobRequest): void =>
    void started.then(() => worker?.postMessage(request)).catch(end);

  const run: WorkerClient['run'] = ({ request, signal, onProgress }) =>
    new Promise((resolve) => {
      if (ended) return resolve(undefined);
      let watchdog = setTimeout(end, WORKER_TIMEOUT_MS);
      const finish = (reply?: JobReply): void => {
        clearTimeout(watchdog);
        onReply = undefined;
        signal.onabort = null;
        resolve(reply);
      };
      onReply = (reply) => {
        if (reply && reply.id !== request.id) return;
        if (!reply || 'result' in reply) return finish(reply);
        if ('progress' in reply) return onProgress(reply.progress);
        clearTimeout(watchdog);
        // Timers overflow beyond 2³¹ ms and would fire at once.
        watchdog = setTimeout(end, Math.min(request.timeMs + WORKER_TIMEOUT_MS, 2 ** 31 - 1));
      };
      signal.onabort = (): void => {
        finish();
        send(null);
      };
      send(request);
    });

  return { run, end };
}

/** No slice shares a task with loading the job or with drawing its answer. */
async function runInSlices(jobs: Jobs, { request, signal, onProgress }: Run): Promise<unknown> {
  const slice = startJob(jobs, request, onProgress);
  // A job sets itself up before its first yield, which can take a whole slice.
  let done = slice(0);
  while (await nextTask(signal)) {
    if (done) return done.result;
    done = slice(SLICE_MS);
  }
}

/**
 * @example
 * const runner = createJobRunner({
 *   workerSource: () => import('./worker.ts?workerSource'),
 *   jobs: () => import('./jobs'),
 * });
 * const solution = await runner.run('solve', position, { timeMs: 1000 });
 */
export function createJobRunner<J extends Jobs>(code: JobCode<J>): JobRunner<J>;
// Messages carry no types, so the signature above is what ties a job's name to its result.
export function createJobRunner(code: JobCode<Jobs>): JobRunner<Jobs> {
  let worker: WorkerClient | undefined;
  let running: AbortController | undefined;
  let lastId = 0;

  async function perform(run: Run): Promise<unknown> {
    worker ??= startWorker(code.workerSource);
    const reply = await worker.run(run);
    // The task that asked has a status to draw, so the fallback starts in another.
    if (reply || !(await nextTask(run.signal))) return reply?.result;
    try {
      const { jobs } = await code.jobs();
      if (!run.signal.aborted) return await runInSlices(jobs, run);
    } catch (error) {
      // The network may be why the worker failed too, so it gets another try next time.
      if (!run.signal.aborted) worker = undefined;
      throw error;
    }
  }

  const cancel = (): void => running?.abort();

  return {
    run(name: string, input: never, { timeMs = Infinity, onProgress }: RunOptions<unknown> = {}) {
      cancel();
      const { signal } = (running = new AbortController());
      const request = { id: ++lastId, name, input, timeMs };
      const report = (progress: unknown): void => void (signal.aborted || onProgress?.(progress));
      return new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => resolve(undefined));
        perform({ request, signal, onProgress: report }).then(resolve, reject);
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
