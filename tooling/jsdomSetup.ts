import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import * as React from 'react';
import { afterEach } from 'vitest';

// React in development takes a stack trace for each of the first 10,000 elements in a second, only
// to add it to its warnings. It is told that they are spent.
Object.defineProperty(
  Reflect.get(React, '__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE'),
  'recentlyCreatedOwnerStacks',
  { get: () => Infinity, set() {} },
);

afterEach(() => {
  cleanup();
  // Some files choose the plain Node environment, which has no storage.
  globalThis.localStorage?.clear();
});
