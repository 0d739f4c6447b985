import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

// React in development takes a stack trace for each element, and Vitest would have 100 frames in it.
Error.stackTraceLimit = 10;

afterEach(() => {
  cleanup();
  // Some files choose the plain Node environment, which has no storage.
  globalThis.localStorage?.clear();
});
