import { onDemand } from '../shared/onDemand';
import { startJob, type Job, type JobReply, type JobRequest, type Jobs } from './jobs';

/** How long a worker may take to start once its code is here, or to answer once its time is up. */
export const WORKER_TIMEOUT_MS = 3000;
/** Short enough to leave most of a frame to the table. */
const SLICE_MS = 4;

/** A set of jobs in its two forms. Each is a dynamic import, so neither loads until needed. */
interface JobCode<J extends Jobs> {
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

/** Told that a worker has failed, once the job has gone to the main thread in its place. */
export type OnWorkerFailure = (cause: unknown) => void;

/** Why there is no worker. One that is `refused` has met the page's policy, which is no fault. */
interface Failure {
  kind: 'unfetched' | 'refused' | 'broken';
  cause?: unknown;
}

interface WorkerClient {
  /** Settles once the worker's code has arrived, or has failed to. */
  started: Promise<void>;
  /** Resolves to `undefined` if the run is aborted, or if the worker turns out not to work. */
  run(run: Run): Promise<JobReply | undefined>;
  failure(): Failure | undefined;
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
function startWorker(loadSource: NonNullable<JobCode<Jobs>['workerSource']>): WorkerClient {
  let worker: Worker | undefined;
  let url: string | undefined;
  let ended = false;
  let hasReplied = false;
  let failure: Failure | undefined;
  let onReply: ((reply?: JobReply) => void) | undefined;

  function end(): void {
    ended = true;
    worker?.terminate();
    if (url) URL.revokeObjectURL(url);
    onReply?.();
  }

  function fail(kind: Failure['kind'], cause: unknown): void {
    failure ??= { kind, cause };
    end();
  }

  const timeOut = (): void => fail('broken', new Error('The worker did not answer'));

  function start(source: string): void {
    if (ended) return;
    url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<JobReply>): void => {
      hasReplied = true;
      onReply?.(data);
    };
    worker.onerror = (event): void => {
      // Handled here, so it must not reach the host's own error reporting.
      event.preventDefault();
      // A policy's refusal comes as a bare event.
      fail(hasReplied || event.message ? 'broken' : 'refused', new Error(event.message));
    };
  }

  const started = loadSource()
    .then(
      ({ default: source }) => start(source),
      (cause: unknown) => fail('unfetched', cause),
    )
    .catch((cause: unknown) => fail('refused', cause));

  function send(request: JobRequest): void {
    try {
      worker?.postMessage(request);
    } catch (cause) {
      fail('broken', cause);
    }
  }

  const run: WorkerClient['run'] = ({ request, signal, onProgress }) =>
    new Promise((resolve) => {
      if (ended || signal.aborted) return resolve(undefined);
      let watchdog = setTimeout(timeOut, WORKER_TIMEOUT_MS);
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
        watchdog = setTimeout(timeOut, Math.min(request.timeMs + WORKER_TIMEOUT_MS, 2 ** 31 - 1));
      };
      signal.onabort = (): void => {
        finish();
        send(null);
      };
      send(request);
    });

  return { started, run, failure: () => failure, end };
}

/**
 * Whether a run should go to the worker. While its code is slow to arrive, the main thread's is
 * fetched too, and the run goes to whichever comes first. The worker is kept for the next run.
 */
function waitForWorker(
  { started }: WorkerClient,
  code: JobCode<Jobs>,
  signal: AbortSignal,
): Promise<boolean> {
  return new Promise((resolve) => {
    const settle = (isHere: boolean): void => {
      clearTimeout(patience);
      resolve(isHere);
    };
    const giveUp = (): void => settle(false);
    // If the main thread's code cannot be fetched, the worker's is the only hope.
    const patience = setTimeout(() => code.jobs().then(giveUp, () => {}), WORKER_TIMEOUT_MS);
    signal.addEventListener('abort', giveUp);
    void started.then(() => settle(true));
  });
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

export function createJobRunner<J extends Jobs>(
  code: JobCode<J>,
  onWorkerFailure?: OnWorkerFailure,
): JobRunner<J>;
// Messages carry no types, so the signature above is what ties a job's name to its result.
export function createJobRunner(
  code: JobCode<Jobs>,
  onWorkerFailure?: OnWorkerFailure,
): JobRunner<Jobs> {
  let worker: WorkerClient | undefined;
  let running: AbortController | undefined;
  let lastId = 0;
  let failuresInARow = 0;
  let runsToRest = 0;
  let hasReported = false;

  /** The worker's answer, or why it has none. A worker that failed gives way to a new one. */
  async function askWorker(run: Run): Promise<{ reply?: JobReply; failure?: Failure }> {
    if (!code.workerSource || typeof Worker === 'undefined' || runsToRest-- > 0) return {};
    const asked = (worker ??= startWorker(code.workerSource));
    const reply = (await waitForWorker(asked, code, run.signal)) ? await asked.run(run) : undefined;
    if (reply) [failuresInARow, hasReported] = [0, false];
    const failure = asked.failure();
    if (!failure || run.signal.aborted) return { reply };
    worker = undefined;
    // A try can cost seconds, or a report to the page's policy, so they become ever rarer.
    if (failure.kind !== 'unfetched') runsToRest = 4 ** failuresInARow++ - 1;
    return { reply, failure };
  }

  async function perform(run: Run): Promise<unknown> {
    const { reply, failure } = await askWorker(run);
    // The task that asked has a status to draw, so the fallback starts in another.
    if (reply || !(await nextTask(run.signal))) return reply?.result;
    const { jobs } = await code.jobs();
    if (failure && failure.kind !== 'refused' && !hasReported) {
      hasReported = true;
      onWorkerFailure?.(failure.cause);
    }
    if (!run.signal.aborted) return runInSlices(jobs, run);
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

/**
 * The way to make runners for a game's jobs. They share its code once it has loaded.
 * @example
 * const createRunner = runnerOf({
 *   workerSource: () => import('./worker.ts?workerSource'),
 *   jobs: () => import('./jobs'),
 * });
 * const solution = await createRunner().run('solve', position, { timeMs: 1000 });
 */
export function runnerOf<J extends Jobs>({
  workerSource,
  jobs,
}: Required<JobCode<J>>): (onWorkerFailure?: OnWorkerFailure) => JobRunner<J> {
  const code = { workerSource: onDemand(workerSource), jobs: onDemand(jobs) };
  return (onWorkerFailure) => createJobRunner(code, onWorkerFailure);
}
