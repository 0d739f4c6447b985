import type { PlaywrightTestConfig } from '@playwright/test';
import { resolve } from 'node:path';
import { chromiumLaunchOptions } from '../tooling/chromium';
import { testWorkers } from '../tooling/testWorkers';

type WebServer = Exclude<PlaywrightTestConfig['webServer'], unknown[] | undefined>;

export const WORKSPACE: string = resolve(import.meta.dirname, '..');

/** Where a suite keeps its builds and its output. */
export const scratchFolder = (name: string): string =>
  resolve(WORKSPACE, 'test-results', 'e2e', name);

/** Serves what turbo's `build:<name>` makes of the Vite project at `root`, which is never stale. */
export function serveBuild(name: string, root: string, port: number): WebServer {
  return {
    name,
    command: `node scripts/workspace.js tsx scripts/serveBuild.ts ${name} ${root} "${scratchFolder(name)}" ${port}`,
    cwd: WORKSPACE,
    // turbo reports a failed build here.
    stdout: 'pipe',
    port,
    timeout: 300_000,
  };
}

export const sharedConfig: PlaywrightTestConfig = {
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  workers: testWorkers,
  // Generous, because no test is a measure of speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions: chromiumLaunchOptions, screenshot: 'only-on-failure' },
};
