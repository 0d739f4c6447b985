import react from '@vitejs/plugin-react';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Browser, Page } from 'playwright';
import { build, preview, type InlineConfig } from 'vite';
import type { Build } from './builds';

export interface Screen {
  width: number;
  height: number;
}

/** A component's name, and the options of its store. */
export interface Setup {
  game?: 'Klondike' | 'Convergence' | 'Spider';
  [option: string]: unknown;
}

/** The benchmark's page, built against one build of the package. */
export interface Stage {
  name: string;
  screen: Screen;
  /** Runs `measure` on a settled page at 4× CPU throttle: the table, or with `null` the plain cards. */
  visit<T>(setup: Setup | null, measure: (page: Page) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export async function openStage(browser: Browser, built: Build, screen: Screen): Promise<Stage> {
  const outDir = await mkdtemp(join(tmpdir(), 'klondike-bench-page-'));
  const config: InlineConfig = {
    root: resolve(import.meta.dirname, 'page'),
    configFile: false,
    logLevel: 'error',
    plugins: [react()],
    // Every build runs on this tree's React, so that only our own code differs.
    resolve: { alias: { 'klondike-react': built.entry }, dedupe: ['react', 'react-dom'] },
    build: { outDir, emptyOutDir: true },
    preview: { port: 0 },
  };
  await build(config);
  const server = await preview(config);
  return {
    name: built.name,
    screen,
    async visit(setup, measure) {
      const page = await browser.newPage({ viewport: screen });
      // tsx wraps named functions in this helper, those that are sent to the page too.
      await page.addInitScript('window.__name = (named) => named');
      const query = setup ? `options=${encodeURIComponent(JSON.stringify(setup))}` : 'plain';
      await page.goto(`${server.resolvedUrls?.local[0]}?${query}`);
      if (setup) await page.locator('[data-state=playing]').waitFor();
      // The glides and the courts on show load after the table is playable.
      await page.waitForTimeout(1500);
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      return measure(page).finally(() => page.close());
    },
    async close(): Promise<void> {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
