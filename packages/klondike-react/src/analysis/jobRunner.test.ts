import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { klondike } from '#core/games/klondike/klondike';
import { WORKER_TIMEOUT_MS, createJobRunner } from './jobRunner';
import { solveJob } from './jobs';
import { installFakeWorker } from './testing/fakeWorker';

const position = klondike.deal(1);
const fromWorker = { verdict: 'unwinnable', nodes: 1 } as const;
const fromSlices = { verdict: 'unwinnable', nodes: 2 } as const;
const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
let clock: number;

/** A job that reports each number up to `last`, a pretended millisecond apart. */
function* count(last: number) {
  for (let number = 1; number <= last; number++, clock++) yield number;
  return 'counted';
}

/** A runner whose main-thread search takes `workMs` of a pretended clock. */
function setUp(workMs = 10) {
  const advance = vi.fn(() => {
    clock++;
    return advance.mock.calls.length < workMs ? undefined : fromSlices;
  });
  const code = {
    workerSource: vi.fn(async () => ({ default: '' })),
    jobs: vi.fn(async () => ({ jobs: { solve: solveJob(() => ({ nodes: 7, advance })), count } })),
  };
  const onFailure = vi.fn();
  return { runner: createJobRunner(code, onFailure), code, advance, onFailure };
}

async function outcome<T>(promise: Promise<T>): Promise<T> {
  await vi.runAllTimersAsync();
  return promise;
}

beforeEach(() => {
  clock = 0;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
});

afterEach(() => {
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe('with a worker', () => {
  let workers: ReturnType<typeof installFakeWorker>;
  beforeEach(() => void (workers = installFakeWorker()));

  it('loads nothing before the first solve, then one worker for all', async () => {
    const { runner, code } = setUp();
    expect(code.workerSource).not.toHaveBeenCalled();
    for (const id of [1, 2]) {
      const solved = runner.run('solve', position, { timeMs: 500 });
      await wait();
      expect(workers[0].postMessage).toHaveBeenLastCalledWith({
        id,
        name: 'solve',
        input: position,
        timeMs: 500,
      });
      workers[0].say({ id, result: fromWorker });
      expect(await solved).toBe(fromWorker);
    }
    expect(workers).toHaveLength(1);
    expect(code.jobs).not.toHaveBeenCalled();
  });

  it("passes on the job's progress, and none of an older job's", async () => {
    const onProgress = vi.fn();
    const counted = setUp().runner.run('count', 2, { onProgress });
    await wait();
    workers[0].say({ id: 0, progress: 9 });
    workers[0].say({ id: 1, progress: 1 });
    workers[0].say({ id: 1, result: 'counted' });
    expect(await counted).toBe('counted');
    expect(onProgress.mock.calls).toEqual([[1]]);
  });

  it('cancels the search before, and ignores its late answer', async () => {
    const { runner } = setUp();
    const [first, second] = [
      runner.run('solve', position, { timeMs: 500 }),
      runner.run('solve', position, { timeMs: 500 }),
    ];
    expect(await first).toBeUndefined();
    await wait();
    workers[0].say({ id: 1, result: fromSlices });
    workers[0].say({ id: 2, result: fromWorker });
    expect(await second).toBe(fromWorker);
  });

  it('tells the worker to stop on cancel, and keeps it', async () => {
    const { runner } = setUp();
    const solved = runner.run('solve', position, { timeMs: 500 });
    await wait();
    runner.cancel();
    expect(await outcome(solved)).toBeUndefined();
    expect(workers[0].postMessage).toHaveBeenLastCalledWith(null);
    expect(workers[0].terminate).not.toHaveBeenCalled();
  });

  it('ends the worker on dispose, and starts afresh afterwards', async () => {
    const { runner } = setUp();
    for (const index of [0, 1]) {
      const solved = runner.run('solve', position, { timeMs: 500 });
      await wait();
      runner.dispose();
      expect(await solved).toBeUndefined();
      expect(workers[index].terminate).toHaveBeenCalled();
    }
    expect(URL.revokeObjectURL).toHaveBeenCalledTimes(2);
  });

  it('makes no worker if disposed of while its source loads', async () => {
    const { runner } = setUp();
    const solved = runner.run('solve', position, { timeMs: 500 });
    runner.dispose();
    expect(await outcome(solved)).toBeUndefined();
    expect(workers).toEqual([]);
  });

  it('leaves a slow starter its whole time', async () => {
    const solved = setUp().runner.run('solve', position, { timeMs: 5000 });
    await wait(WORKER_TIMEOUT_MS - 1);
    workers[0].say({ id: 1 });
    await wait(5000);
    workers[0].say({ id: 1, result: fromWorker });
    expect(await solved).toBe(fromWorker);
  });

  /** Starts a search, and has the newest worker answer it. */
  async function expectWorkerToAnswer(runner: ReturnType<typeof setUp>['runner']) {
    const solved = runner.run('solve', position, { timeMs: 500 });
    await wait();
    const worker = workers.at(-1)!;
    worker.say({ id: worker.postMessage.mock.lastCall![0].id, result: fromWorker });
    expect(await solved).toBe(fromWorker);
  }

  it.each([
    ['crashes', () => workers[0].onerror({ message: 'Out of memory', preventDefault() {} })],
    ['never answers', () => {}],
    ['takes the job and never ends it', () => workers[0].say({ id: 1 })],
  ])('falls back and says so when it %s, and then starts another', async (_, misbehave) => {
    const { runner, onFailure } = setUp();
    const solved = runner.run('solve', position, { timeMs: 500 });
    await wait();
    misbehave();
    expect(await outcome(solved)).toBe(fromSlices);
    expect(workers[0].terminate).toHaveBeenCalled();
    expect(onFailure.mock.calls).toEqual([[expect.any(Error)]]);
    await expectWorkerToAnswer(runner);
  });

  it('asks ever more rarely where a policy forbids workers, and reports no fault', async () => {
    const { runner, onFailure } = setUp();
    const tries = [];
    for (let search = 1; search <= 25; search++) {
      const before = workers.length;
      const solved = runner.run('solve', position, { timeMs: 500 });
      await wait();
      workers[before]?.onerror(new Event('error'));
      if (workers[before]) tries.push(search);
      expect(await outcome(solved)).toBe(fromSlices);
    }
    expect(tries).toEqual([1, 2, 6, 22]);
    expect(onFailure).not.toHaveBeenCalled();
  });

  it("does not count a slow download against the worker's time", async () => {
    const { runner, code, onFailure } = setUp();
    const slowly = (value) => () => new Promise((resolve) => setTimeout(resolve, 5000, value));
    code.workerSource.mockImplementation(slowly({ default: '' }));
    code.jobs.mockImplementation(slowly({}));
    const solved = runner.run('solve', position, { timeMs: 500 });
    await wait(5000 + WORKER_TIMEOUT_MS - 1);
    workers[0].say({ id: 1, result: fromWorker });
    expect(await outcome(solved)).toBe(fromWorker);
    expect(onFailure).not.toHaveBeenCalled();
  });

  it('searches in slices while its download stalls, and in the worker once that is over', async () => {
    const { runner, code } = setUp();
    let arrive: (source: { default: string }) => void;
    code.workerSource.mockReturnValue(new Promise((resolve) => (arrive = resolve)));
    expect(await outcome(runner.run('solve', position, { timeMs: 500 }))).toBe(fromSlices);
    arrive!({ default: '' });
    await expectWorkerToAnswer(runner);
  });

  it('fetches it again for each search, and reports the failure once', async () => {
    const { runner, code, onFailure } = setUp();
    for (let search = 0; search < 3; search++) {
      code.workerSource.mockRejectedValueOnce('offline');
      expect(await outcome(runner.run('solve', position, { timeMs: 500 }))).toBe(fromSlices);
    }
    await expectWorkerToAnswer(runner);
    expect(onFailure.mock.calls).toEqual([['offline']]);
  });

  it('falls back when the constructor throws', async () => {
    vi.stubGlobal('Worker', function forbidden() {
      throw new DOMException('Forbidden', 'SecurityError');
    });
    expect(await outcome(setUp().runner.run('solve', position, { timeMs: 500 }))).toBe(fromSlices);
  });

  it('rejects when neither form loads, and tries the worker again next time', async () => {
    const { runner, code } = setUp();
    code.workerSource.mockRejectedValueOnce(new Error('offline'));
    code.jobs.mockRejectedValueOnce(new Error('offline'));
    await outcome(
      expect(runner.run('solve', position, { timeMs: 500 })).rejects.toThrow('offline'),
    );
    const solved = runner.run('solve', position, { timeMs: 500 });
    await wait();
    workers[0].say({ id: 2, result: fromWorker });
    expect(await solved).toBe(fromWorker);
  });
});

describe('without Worker', () => {
  it('searches a few milliseconds at a time, and never fetches the worker', async () => {
    const { runner, code, advance } = setUp();
    const solved = runner.run('solve', position, { timeMs: 500 });
    let isAnswered = false;
    void solved.then(() => (isAnswered = true));
    const afterEachTask = [];
    for (let task = 0; task < 6; task++) {
      await new Promise(setImmediate);
      afterEachTask.push([code.jobs.mock.calls.length, advance.mock.calls.length, isAnswered]);
      vi.advanceTimersToNextTimer();
    }
    // Asking, setting up, each slice and answering have a task each.
    expect(afterEachTask).toEqual([
      [0, 0, false],
      [1, 0, false],
      [1, 4, false],
      [1, 8, false],
      [1, 10, false],
      [1, 10, true],
    ]);
    expect(await solved).toBe(fromSlices);
    expect(code.workerSource).not.toHaveBeenCalled();
  });

  it('reports progress, and no more once it is cancelled', async () => {
    const { runner } = setUp();
    const seen: number[] = [];
    const onProgress = (number: number) => seen.push(number) === 3 && runner.cancel();
    expect(await outcome(runner.run('count', 50, { onProgress }))).toBeUndefined();
    expect(seen).toEqual([1, 2, 3]);
    expect(await outcome(runner.run('count', 50))).toBe('counted');
  });

  it('gives up when the time is spent', async () => {
    const solved = setUp(Infinity).runner.run('solve', position, { timeMs: 50 });
    expect(await outcome(solved)).toEqual({ verdict: 'unknown', nodes: 7 });
    expect(clock).toBe(50);
  });

  it.each(['cancel', 'dispose'] as const)('leaves no timer after %s', async (end) => {
    const { runner, advance } = setUp(Infinity);
    const solved = runner.run('solve', position, { timeMs: 500 });
    await vi.waitUntil(() => advance.mock.calls.length > 0, { interval: 1 });
    expect(vi.getTimerCount()).toBe(1);
    runner[end]();
    expect(await solved).toBeUndefined();
  });
});
