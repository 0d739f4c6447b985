// Gives each test the same random deals in every run, since a rare deal would fail it by chance.
import { beforeEach } from 'vitest';
import { createRandom } from '#core/cards/random';

// This seed serves what a file does before its first test.
Math.random = createRandom('file');

beforeEach(({ task }) => {
  Math.random = createRandom(task.name);
});
