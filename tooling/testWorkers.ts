import { availableParallelism } from 'node:os';

/** The runners' own defaults leave one core of two idle, though tests spend much time waiting. */
export const testWorkers: number = Math.max(2, Math.floor(availableParallelism() / 2));
