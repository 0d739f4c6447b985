import { defineConfig } from '@playwright/test';
import { demoPort, harnessPort, harnessUrl } from './e2e/servers';
import { scratchFolder, serveBuild, sharedConfig } from './e2e/sharedConfig';

const servers = [
  serveBuild('harness', 'e2e/harness', harnessPort),
  serveBuild('demo', 'apps/demo', demoPort),
];
const only = process.env.E2E_ONLY;
if (only && !servers.some(({ name }) => name === only)) {
  throw new Error(`E2E_ONLY must be "harness" or "demo", not "${only}".`);
}

export default defineConfig<{ asElement: boolean }>(sharedConfig, {
  testDir: 'e2e',
  // These have configurations of their own.
  testIgnore: ['**/e2e/packaging/**', '**/e2e/engines/**'],
  outputDir: scratchFolder('output'),
  use: { baseURL: harnessUrl },
  projects: [
    { name: 'component' },
    // The custom element runs the table on Preact, so it repeats the tests in which that could show.
    {
      name: 'element',
      grep: /table\/(accessibility|pointer|review|touch)\.spec|@element/,
      use: { asElement: true },
    },
  ],
  webServer: servers.filter(({ name }) => !only || name === only),
});
