import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { resolve } from 'node:path';
import { defineConfig, mergeConfig } from 'vitest/config';
import { chromiumLaunchOptions } from '../tooling/chromium.ts';
import { testWorkers } from '../tooling/testWorkers.ts';
import viteConfig from './vite.config.ts';

// Apart from the unit tests, which would otherwise wait for Storybook to load on every run.
export default mergeConfig(
  viteConfig,
  defineConfig({
    root: resolve(import.meta.dirname, '..'),
    plugins: [storybookTest({ configDir: import.meta.dirname })],
    test: {
      testTimeout: 120_000,
      maxWorkers: testWorkers,
      setupFiles: ['tooling/seededRandom.ts'],
      browser: {
        enabled: true,
        headless: true,
        provider: playwright({ launchOptions: chromiumLaunchOptions }),
        instances: [{ browser: 'chromium' }],
        screenshotFailures: false,
      },
    },
  }),
);
