import { expect, type Page } from '@playwright/test';

/** Chromium's counts of nodes, listeners and bytes, once no worker is left and all garbage is gone. */
export async function leftInMemory(page: Page): Promise<Record<string, number>> {
  await expect.poll(() => page.workers().length).toBe(0);
  await page.waitForTimeout(1000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await devtools.send('HeapProfiler.collectGarbage');
  await devtools.send('HeapProfiler.collectGarbage');
  const { metrics } = await devtools.send('Performance.getMetrics');
  await devtools.detach();
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}
