import type { Advice, FairFinding, PlayedGame } from '#core/review/types';
import type { Position } from '#core/solitaire/types';
import type { Search, Solution } from '#core/solver/types';

/**
 * Long work that can be paused. It yields `undefined` about every millisecond, or plain data to
 * report progress. Once `shouldStop` says that its time is spent, it returns its best answer.
 */
export type Job<Input, Result, Progress = never> = (
  input: Input,
  shouldStop: () => boolean,
) => Generator<Progress | undefined, Result>;

/** The jobs that one worker can do, by name. */
export type Jobs = Record<string, Job<never, unknown, unknown>>;

/** To the worker. Each request replaces the job in hand, and `null` leaves it none. */
export type JobRequest = { id: number; name: string; input: never; timeMs: number } | null;

/** From the worker: a bare `id` when it takes a job up, then any progress, and then the result. */
export interface JobReply {
  id: number;
  progress?: unknown;
  result?: unknown;
}

/** Few enough for a slow device that has yet to compile the search. */
const NODES_PER_YIELD = 8;
/** How long a cancelled job may run on in the worker. */
const WORKER_SLICE_MS = 10;

export type SolveJob<Options> = Job<Position<Options>, Solution>;

/** The jobs of a game that can be judged by what the player has seen. */
export type FairJobs<Options> = {
  /** Give it a `timeMs`. With neither that nor `maxNodes` it may work for a minute. */
  advise: Job<{ position: Position<Options>; seen: readonly string[]; maxNodes?: number }, Advice>;
  review: Job<PlayedGame<Options>, true, FairFinding>;
};

/** The job that decides a position with a game's search. */
export const solveJob = <Options>(
  createSearch: (position: Position<Options>) => Search,
): SolveJob<Options> =>
  function* (position, shouldStop) {
    const search = createSearch(position);
    for (;;) {
      yield;
      const solution = search.advance(NODES_PER_YIELD);
      if (solution) return solution;
      if (shouldStop())
        return search.provisional?.() ?? { verdict: 'unknown', nodes: search.nodes };
    }
  };

/** Works on a job for about `sliceMs`. Returns `undefined` until the job is done. */
type Slice = (sliceMs: number) => { result: unknown } | undefined;

/** Starts a job, and gives it `timeMs` from now. */
export function startJob(
  jobs: Jobs,
  { name, input, timeMs }: NonNullable<JobRequest>,
  onProgress: (progress: unknown) => void,
): Slice {
  const job = jobs[name];
  if (!job) throw new RangeError(`There is no job named ${name}`);
  const deadline = performance.now() + timeMs;
  const work = job(input, () => performance.now() >= deadline);
  return (sliceMs) => {
    const pause = performance.now() + sliceMs;
    do {
      const { done, value } = work.next();
      if (done) return { result: value };
      if (value !== undefined) onProgress(value);
    } while (performance.now() < pause);
    return undefined;
  };
}

/** The worker's side. It works in slices so that it hears of a new request in between. */
export function serveJobs(jobs: Jobs): void {
  const reply = (message: JobReply): void => self.postMessage(message);
  // A message to itself comes back at once, where a chain of timers waits 4 ms each time.
  const { port1, port2 } = new MessageChannel();
  let current: { id: number; slice: Slice } | undefined;

  port1.onmessage = ({ data: id }: MessageEvent<number>): void => {
    if (current?.id !== id) return;
    const done = current.slice(WORKER_SLICE_MS);
    if (!done) return port2.postMessage(id);
    current = undefined;
    reply({ id, ...done });
  };

  self.onmessage = ({ data: request }: MessageEvent<JobRequest>): void => {
    current = undefined;
    if (!request) return;
    const { id } = request;
    reply({ id });
    current = { id, slice: startJob(jobs, request, (progress) => reply({ id, progress })) };
    port2.postMessage(id);
  };
}
