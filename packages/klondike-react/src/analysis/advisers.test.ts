// @vitest-environment node
import { Worker } from 'node:worker_threads';
import { describe, expect, it, onTestFinished } from 'vitest';
import { convergence } from '#core/convergence/convergence';
import { klondike } from '#core/klondike/klondike';
import { solve } from '#core/solver';
import { convergenceAdviser } from './convergenceAdviser';
import convergenceSource from './convergenceWorker.ts?workerSource';
import { klondikeAdviser } from './klondikeAdviser';
import klondikeSource from './klondikeWorker.ts?workerSource';
import type { Reply } from './protocol';

/** Runs a generated script on a real thread, whose port stands in for a web worker's `self`. */
function runWorker(source: string) {
  const worker = new Worker(`const self = require('node:worker_threads').parentPort;${source}`, {
    eval: true,
  });
  onTestFinished(async () => void (await worker.terminate()));
  const replies: Reply[] = [];
  worker.on('message', (reply) => replies.push(reply));
  const until = (count: number) =>
    expect.poll(() => replies.length, { timeout: 60_000 }).toBe(count);
  return { worker, replies, until };
}

describe.each([
  { adviser: klondikeAdviser, source: klondikeSource, position: klondike.deal(24) },
  { adviser: convergenceAdviser, source: convergenceSource, position: convergence.deal(617) },
])('the adviser of $position.game', ({ adviser, source, position }) => {
  it('answers as solve does, in slices', async () => {
    expect(await adviser.createAnalyst().solve(position, Infinity)).toEqual(solve(position));
  });

  it('answers as solve does, from its generated worker', async () => {
    const { worker, replies, until } = runWorker(source);
    worker.postMessage({ id: 1, position, timeMs: Infinity });
    await until(2);
    expect(replies).toEqual([{ id: 1 }, { id: 1, solution: solve(position) }]);
  });
});

it('drops a job in the worker for a newer one, and gives up when time is spent', async () => {
  const { worker, replies, until } = runWorker(convergenceSource);
  const position = convergence.deal(6467);
  worker.postMessage({ id: 1, position, timeMs: Infinity });
  worker.postMessage(null);
  worker.postMessage({ id: 2, position, timeMs: 0 });
  await until(3);
  expect(replies).toEqual([
    { id: 1 },
    { id: 2 },
    { id: 2, solution: { verdict: 'unknown', nodes: 8 } },
  ]);
});

it("keeps each game's search out of the other's worker", () => {
  expect([/freeCells/.test(convergenceSource), /freeCells/.test(klondikeSource)]).toEqual([
    true,
    false,
  ]);
  expect([/waste/.test(klondikeSource), /waste/.test(convergenceSource)]).toEqual([true, false]);
});
