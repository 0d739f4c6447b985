import { TIMEOUT_MS, attempt, timeoutError } from './adapterCalls';

/** One run of a job. Once it is cancelled it must change nothing. */
export interface Run {
  cancelled: boolean;
}

interface QueueHooks<Job> {
  run(job: Job, run: Run): unknown;
  /** Returns whether to try again. `failures` counts this job's failures in a row. */
  failed(job: Job, cause: unknown, failures: number): boolean;
  /** A run has answered after it was given up on. */
  answeredLate(job: Job): void;
  progressed(): void;
}

interface JobQueue<Job> {
  /** A job that is already waiting is not added twice, and keeps its earlier deadline. */
  add(job: Job, delayMs?: number): void;
  /** Starts these and every waiting job at once, since the page may be closing. It never rejects. */
  flush(jobs: readonly Job[]): Promise<void>;
  /** Whether any job waits or runs, or was given up on and may yet answer. */
  isBusy(): boolean;
}

/** One second at first, and then twice as long after each failure, up to half a minute. */
export const retryDelay = (retries: number): number => Math.min(1000 * 2 ** retries, 30_000);

/** Runs one job at a time, and again after a growing pause if it fails or hangs. */
export function createJobQueue<Job>(hooks: QueueHooks<Job>): JobQueue<Job> {
  const delayed = new Map<Job, ReturnType<typeof setTimeout>>();
  const due = new Set<Job>();
  const running = new Set<Job>();
  const failures = new Map<Job, number>();
  let unanswered = 0;
  const flushes: (() => void)[] = [];

  function add(job: Job, delayMs = 0): void {
    // A flush also waits for the jobs that its own jobs lead to.
    if (delayMs > 0 && !flushes.length) return delay(job, delayMs);
    makeDue(job);
    advance();
  }

  function delay(job: Job, delayMs: number): void {
    if (!delayed.has(job) && !due.has(job)) delayed.set(job, setTimeout(add, delayMs, job));
  }

  function makeDue(job: Job): void {
    clearTimeout(delayed.get(job));
    delayed.delete(job);
    due.add(job);
  }

  function advance(): void {
    for (const job of due) if (!running.has(job) && (flushes.length || !running.size)) start(job);
    if (!running.size) for (const resolve of flushes.splice(0)) resolve();
  }

  function start(job: Job): void {
    const run: Run = { cancelled: false };
    const failed = failures.get(job) ?? 0;
    const end = (failure?: { cause: unknown }): void => {
      running.delete(job);
      if (!failure) failures.delete(job);
      else {
        failures.set(job, failed + 1);
        if (hooks.failed(job, failure.cause, failed + 1)) delay(job, retryDelay(failed));
      }
      hooks.progressed();
      advance();
    };
    const answered = (failure?: { cause: unknown }): void => {
      clearTimeout(watchdog);
      unanswered--;
      if (run.cancelled) hooks.answeredLate(job);
      else end(failure);
    };
    // The timeout grows with each failure, so that a very slow network gets through in the end.
    const watchdog = setTimeout(
      () => {
        run.cancelled = true;
        end({ cause: timeoutError() });
      },
      TIMEOUT_MS * Math.min(failed + 1, 4),
    );
    due.delete(job);
    running.add(job);
    unanswered++;
    attempt(
      () => hooks.run(job, run),
      (cause) => answered({ cause }),
      () => answered(),
    );
  }

  return {
    add,
    flush: (jobs) =>
      new Promise((resolve) => {
        flushes.push(resolve);
        for (const job of [...jobs, ...delayed.keys()]) makeDue(job);
        advance();
      }),
    isBusy: () => delayed.size + due.size + unanswered > 0,
  };
}
