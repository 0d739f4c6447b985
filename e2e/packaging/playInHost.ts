import { expect, type Browser } from '@playwright/test';
import { seedRandom } from '../seededTest';
import { complaintsOf } from './complaints';

declare global {
  interface Window {
    workerReplies: string[];
    layoutShifts: number[];
  }
}

/** The fallback gives the same hints, so only the worker's own replies show that it ran. */
export function recordWorkerReplies(): void {
  window.workerReplies = [];
  window.Worker = class extends Worker {
    constructor(url: string | URL) {
      super(url);
      this.addEventListener('message', ({ data }) =>
        window.workerReplies.push(JSON.stringify(data)),
      );
    }
  };
}

/** Of the tables themselves. What is in them does move, since it is dealt. */
function recordLayoutShifts(): void {
  window.layoutShifts = [];
  const heights = new Map<Element, number>();
  const look = () => {
    for (const table of document.querySelectorAll('[data-game]:has([role=status])')) {
      const { height } = table.getBoundingClientRect();
      const first = heights.get(table) ?? height;
      if (height !== first) window.layoutShifts.push(height - first);
      heights.set(table, height);
    }
    requestAnimationFrame(look);
  };
  look();
}

/** Plays a host's page, which has a bare `<Klondike/>` and then deal 24 with `assist`. */
export async function playInHost(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage();
  const complaints = complaintsOf(page);
  await seedRandom(page);
  await page.addInitScript(recordWorkerReplies);
  await page.addInitScript(recordLayoutShifts);
  await page.goto(url);

  const bare = page.locator('[data-game]').first();
  await expect(bare).toHaveAttribute('data-state', 'playing');
  await expect(bare.locator('[data-card]')).toHaveCount(7);
  // The cards lie over the slot.
  await bare.locator('[data-pile="stock"]').click({ force: true });
  await expect(bare.locator('[data-card]')).toHaveCount(8);

  const assisted = page.locator('[data-game]').last();
  await expect(assisted).toHaveAttribute('data-state', 'playing');
  await assisted.press('Space');
  await expect(assisted.locator('[data-card]')).toHaveCount(8);
  await assisted.press('?');
  await expect.poll(() => page.evaluate(() => window.workerReplies.join())).toContain('"winnable"');
  await expect(assisted.getByRole('status')).toContainText('Hint:');

  expect(await page.evaluate(() => window.layoutShifts)).toEqual([]);
  expect(complaints).toEqual([]);
  await page.close();
}
