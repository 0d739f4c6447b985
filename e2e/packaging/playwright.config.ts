import { defineConfig } from '@playwright/test';
import { scratchFolder, sharedConfig } from '../sharedConfig';

export default defineConfig(sharedConfig, {
  outputDir: scratchFolder('packaging'),
  globalSetup: './pack.ts',
  // Each host installs from the registry and builds.
  timeout: 420_000,
  workers: 2,
});
