import { defineConfig, type PlaywrightTestConfig } from '@playwright/test';
import { resolve } from 'node:path';
import { demoPort, harnessPort, harnessUrl } from './e2e/servers';
import { chromiumLaunchOptions } from './tooling/chromium';

type WebServer = Exclude<PlaywrightTestConfig['webServer'], unknown[] | undefined>;

const scratch = resolve(import.meta.dirname, 'test-results', String(harnessPort));

/** Serves a production build of the Vite project at `root`. */
function serve(name: string, root: string, port: number): WebServer {
  const project = `${root} --outDir "${resolve(scratch, name)}" --logLevel warn`;
  return {
    name,
    command: `npx vite build ${project} --emptyOutDir && npx vite preview ${project} --port ${port} --strictPort`,
    port,
    timeout: 300_000,
  };
}

const servers = [
  serve('harness', 'e2e/harness', harnessPort),
  serve('demo', 'apps/demo', demoPort),
];
const only = process.env.E2E_ONLY;
if (only && !servers.some(({ name }) => name === only)) {
  throw new Error(`E2E_ONLY must be "harness" or "demo", not "${only}".`);
}

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  // These bring their own hosts and browsers.
  testIgnore: ['**/packaging/**', '**/engines/**'],
  outputDir: resolve(scratch, 'output'),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // Generous, because no test is a measure of speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: harnessUrl,
    launchOptions: chromiumLaunchOptions,
    screenshot: 'only-on-failure',
  },
  webServer: servers.filter(({ name }) => !only || name === only),
});
