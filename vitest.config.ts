import { defineConfig } from 'vitest/config';
import { sourceConfig } from './tooling/sourceConfig.ts';
import { testWorkers } from './tooling/testWorkers.ts';

/** These use only core, and spend their time in it. */
const DEMO_RULES = ['apps/demo/src/crown-rush/rules.test.ts'];

export default defineConfig({
  ...sourceConfig(),
  // For the VM pool, Vite would search every HTML file in the tree for dependencies, and fail on some.
  environments: { __vitest_vm__: { optimizeDeps: { noDiscovery: true } } },
  test: {
    // Generous, because no test is a measure of speed.
    testTimeout: 120_000,
    maxWorkers: testWorkers,
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          include: ['packages/klondike-core/**/*.test.ts', ...DEMO_RULES],
          // Vite's runner reads each import through a getter, which makes the solver three times slower.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: ['--import', 'tsx'],
          // Core keeps no state between calls.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'react',
          environment: 'jsdom',
          // Each file gets a context of its own, and jsdom loads only once in each worker.
          pool: 'vmForks',
          include: ['{packages/klondike-react,apps/demo}/src/**/*.test.{ts,tsx}'],
          exclude: DEMO_RULES,
          // Unmount first: once a file has restored real timers, a last save would land in a later test.
          sequence: { hooks: 'list' },
          setupFiles: ['tooling/jsdomSetup.ts', 'tooling/seededRandom.ts'],
        },
      },
      { extends: true, test: { name: 'tooling', include: ['tooling/*.test.ts'] } },
    ],
  },
});
