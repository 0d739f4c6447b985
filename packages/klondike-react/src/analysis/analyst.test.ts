import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { klondike } from '#core/klondike/klondike';
import { createAnalyst } from './analyst';
import { installFakeWorker } from './testing/fakeWorker';
import { PATIENCE_MS } from './workerClient';

const position = klondike.deal(1);
const fromWorker = { verdict: 'unwinnable', nodes: 1 } as const;
const fromSlices = { verdict: 'unwinnable', nodes: 2 } as const;
const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
let clock: number;

/** An analyst whose main-thread search takes `workMs` of a pretended clock. */
function setUp(workMs = 10) {
  const advance = vi.fn(() => {
    clock++;
    return advance.mock.calls.length < workMs ? undefined : fromSlices;
  });
  const code = {
    workerSource: vi.fn(async () => ({ default: '' })),
    search: vi.fn(async () => () => ({ nodes: 7, advance })),
  };
  return { analyst: createAnalyst(code), code, advance };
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
    const { analyst, code } = setUp();
    expect(code.workerSource).not.toHaveBeenCalled();
    for (const id of [1, 2]) {
      const solved = analyst.solve(position, 500);
      await wait();
      expect(workers[0].postMessage).toHaveBeenLastCalledWith({ id, position, timeMs: 500 });
      workers[0].say({ id, solution: fromWorker });
      expect(await solved).toBe(fromWorker);
    }
    expect(workers).toHaveLength(1);
    expect(code.search).not.toHaveBeenCalled();
  });

  it('cancels the search before, and ignores its late answer', async () => {
    const { analyst } = setUp();
    const [first, second] = [analyst.solve(position, 500), analyst.solve(position, 500)];
    expect(await first).toBeUndefined();
    await wait();
    workers[0].say({ id: 1, solution: fromSlices });
    workers[0].say({ id: 2, solution: fromWorker });
    expect(await second).toBe(fromWorker);
  });

  it('tells the worker to stop on cancel, and keeps it', async () => {
    const { analyst } = setUp();
    const solved = analyst.solve(position, 500);
    await wait();
    analyst.cancel();
    expect(await outcome(solved)).toBeUndefined();
    expect(workers[0].postMessage).toHaveBeenLastCalledWith(null);
    expect(workers[0].terminate).not.toHaveBeenCalled();
  });

  it('ends the worker on dispose, and starts afresh afterwards', async () => {
    const { analyst } = setUp();
    for (const index of [0, 1]) {
      const solved = analyst.solve(position, 500);
      await wait();
      analyst.dispose();
      expect(await solved).toBeUndefined();
      expect(workers[index].terminate).toHaveBeenCalled();
    }
    expect(URL.revokeObjectURL).toHaveBeenCalledTimes(2);
  });

  it('makes no worker if disposed of while its source loads', async () => {
    const { analyst } = setUp();
    const solved = analyst.solve(position, 500);
    analyst.dispose();
    expect(await outcome(solved)).toBeUndefined();
    expect(workers).toEqual([]);
  });

  it('leaves a slow starter its whole time', async () => {
    const solved = setUp().analyst.solve(position, 5000);
    await wait(PATIENCE_MS - 1);
    workers[0].say({ id: 1 });
    await wait(5000);
    workers[0].say({ id: 1, solution: fromWorker });
    expect(await solved).toBe(fromWorker);
  });

  it.each([
    [
      'reports an error, as under a content security policy',
      () => workers[0].onerror(new Event('error')),
    ],
    ['never answers', () => {}],
    ['takes the job and never ends it', () => workers[0].say({ id: 1 })],
  ])('falls back for good when it %s', async (_, misbehave) => {
    const { analyst } = setUp();
    const solved = analyst.solve(position, 500);
    await wait();
    misbehave();
    expect(await outcome(solved)).toBe(fromSlices);
    expect(workers[0].terminate).toHaveBeenCalled();
    expect(await outcome(analyst.solve(position, 500))).toBe(fromSlices);
    expect(workers).toHaveLength(1);
  });

  it('falls back when the constructor throws', async () => {
    vi.stubGlobal('Worker', function forbidden() {
      throw new DOMException('Forbidden', 'SecurityError');
    });
    expect(await outcome(setUp().analyst.solve(position, 500))).toBe(fromSlices);
  });

  it('rejects when neither form loads, and tries the worker again next time', async () => {
    const { analyst, code } = setUp();
    code.workerSource.mockRejectedValueOnce(new Error('offline'));
    code.search.mockRejectedValueOnce(new Error('offline'));
    await outcome(expect(analyst.solve(position, 500)).rejects.toThrow('offline'));
    const solved = analyst.solve(position, 500);
    await wait();
    workers[0].say({ id: 1, solution: fromWorker });
    expect(await solved).toBe(fromWorker);
  });
});

describe('without Worker', () => {
  it('searches a few milliseconds at a time, and never fetches the worker', async () => {
    const { analyst, code, advance } = setUp();
    const solved = analyst.solve(position, 500);
    let isAnswered = false;
    void solved.then(() => (isAnswered = true));
    const afterEachTask = [];
    for (let task = 0; task < 6; task++) {
      await new Promise(setImmediate);
      afterEachTask.push([code.search.mock.calls.length, advance.mock.calls.length, isAnswered]);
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

  it('gives up when the time is spent', async () => {
    const solved = setUp(Infinity).analyst.solve(position, 50);
    expect(await outcome(solved)).toEqual({ verdict: 'unknown', nodes: 7 });
    expect(clock).toBe(50);
  });

  it.each(['cancel', 'dispose'] as const)('leaves no timer after %s', async (end) => {
    const { analyst, advance } = setUp(Infinity);
    const solved = analyst.solve(position, 500);
    await vi.waitUntil(() => advance.mock.calls.length > 0, { interval: 1 });
    expect(vi.getTimerCount()).toBe(1);
    analyst[end]();
    expect(await solved).toBeUndefined();
  });
});
