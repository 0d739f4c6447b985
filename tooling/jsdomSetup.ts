import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

afterEach(() => {
  cleanup();
  // Some files choose the plain Node environment, which has no storage.
  globalThis.localStorage?.clear();
});
