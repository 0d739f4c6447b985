import react from '@vitejs/plugin-react';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, type Page } from 'playwright';
import { build, preview, type InlineConfig } from 'vite';
import type { ConvergenceStoreOptions, KlondikeStoreOptions } from 'klondike-react';
import { chromiumLaunchOptions } from '../../tooling/chromium';

export interface Screen {
  width: number;
  height: number;
}

export type Setup = KlondikeStoreOptions | (ConvergenceStoreOptions & { game: 'convergence' });

export interface Stage {
  version: string;
  /** Runs `measure` on a settled page at 4× CPU throttle: the table, or with `null` the plain cards. */
  visit<T>(screen: Screen, options: Setup | null, measure: (page: Page) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** Builds the page against the built package, serves it on loopback, and starts Chromium. */
export async function openStage(): Promise<Stage> {
  const outDir = await mkdtemp(join(tmpdir(), 'klondike-bench-'));
  const built = resolve(import.meta.dirname, '../../packages/klondike-react/dist/index.js');
  const config: InlineConfig = {
    root: resolve(import.meta.dirname, 'page'),
    configFile: false,
    logLevel: 'error',
    plugins: [react()],
    resolve: { alias: { 'klondike-react': built } },
    build: { outDir, emptyOutDir: true },
    preview: { port: 0 },
  };
  await build(config);
  const server = await preview(config);
  const browser = await chromium.launch(chromiumLaunchOptions);
  return {
    version: browser.version(),
    async visit(viewport, options, measure) {
      const page = await browser.newPage({ viewport });
      // tsx wraps named functions in this helper, those that are sent to the page too.
      await page.addInitScript('window.__name = (named) => named');
      const query = options ? `options=${encodeURIComponent(JSON.stringify(options))}` : 'plain';
      await page.goto(`${server.resolvedUrls?.local[0]}?${query}`);
      await page.waitForTimeout(2500);
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      return measure(page).finally(() => page.close());
    },
    async close(): Promise<void> {
      await Promise.all([browser.close(), server.close()]);
      await rm(outDir, { recursive: true });
    },
  };
}
