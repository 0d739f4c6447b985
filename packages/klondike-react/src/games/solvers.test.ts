// @vitest-environment node
import { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished } from 'vitest';
import { convergence } from '#core/games/convergence/convergence';
import { klondike } from '#core/games/klondike/klondike';
import { freeCell } from '#core/games/freeCell/freeCell';
import { pyramid } from '#core/games/pyramid/pyramid';
import { spider } from '#core/games/spider/spider';
import { triPeaks } from '#core/games/triPeaks/triPeaks';
import { solve } from '#core/solve';
import { solver as convergenceSolver } from './convergence/solver';
import convergenceSource from './convergence/worker.ts?workerSource';
import { solver as klondikeSolver } from './klondike/solver';
import klondikeSource from './klondike/worker.ts?workerSource';
import { solver as freeCellSolver } from './freeCell/solver';
import freeCellSource from './freeCell/worker.ts?workerSource';
import { solver as pyramidSolver } from './pyramid/solver';
import pyramidSource from './pyramid/worker.ts?workerSource';
import { solver as spiderSolver } from './spider/solver';
import spiderSource from './spider/worker.ts?workerSource';
import { solver as triPeaksSolver } from './triPeaks/solver';
import triPeaksSource from './triPeaks/worker.ts?workerSource';
import type { JobReply } from '../analysis/jobs';

/** Runs a generated script on a real thread, whose port stands in for a web worker's `self`. */
function runWorker(source: string) {
  const worker = new Worker(`const self = require('node:worker_threads').parentPort;${source}`, {
    eval: true,
  });
  onTestFinished(async () => void (await worker.terminate()));
  const replies: JobReply[] = [];
  worker.on('message', (reply) => replies.push(reply));
  const until = (count: number) =>
    expect.poll(() => replies.length, { timeout: 60_000 }).toBe(count);
  return { worker, replies, until };
}

describe.each([
  { solver: klondikeSolver, source: klondikeSource, position: klondike.deal(24) },
  { solver: convergenceSolver, source: convergenceSource, position: convergence.deal(617) },
  { solver: freeCellSolver, source: freeCellSource, position: freeCell.deal(24) },
  { solver: pyramidSolver, source: pyramidSource, position: pyramid.deal(24) },
  { solver: spiderSolver, source: spiderSource, position: spider.deal(24) },
  { solver: triPeaksSolver, source: triPeaksSource, position: triPeaks.deal(24) },
])('the solver of $position.game', ({ solver, source, position }) => {
  it('answers as solve does, in slices', async () => {
    expect(await solver.createRunner().run('solve', position)).toEqual(solve(position));
  });

  it('answers as solve does, from its generated worker', async () => {
    const { worker, replies, until } = runWorker(source);
    worker.postMessage({ id: 1, name: 'solve', input: position, timeMs: Infinity });
    await until(2);
    expect(replies).toEqual([{ id: 1 }, { id: 1, result: solve(position) }]);
  });
});

it('drops a job in the worker for a newer one, and gives up when time is spent', async () => {
  const { worker, replies, until } = runWorker(convergenceSource);
  const position = convergence.deal(6467);
  worker.postMessage({ id: 1, name: 'solve', input: position, timeMs: Infinity });
  worker.postMessage(null);
  worker.postMessage({ id: 2, name: 'solve', input: position, timeMs: 0 });
  await until(3);
  expect(replies).toEqual([
    { id: 1 },
    { id: 2 },
    { id: 2, result: { verdict: 'unknown', nodes: 8 } },
  ]);
});

it("keeps each game's search out of the other's worker", () => {
  expect([/freeCells/.test(convergenceSource), /freeCells/.test(klondikeSource)]).toEqual([
    true,
    false,
  ]);
  expect([/waste/.test(klondikeSource), /waste/.test(convergenceSource)]).toEqual([true, false]);
});
