import { expect } from '@playwright/test';
import { test } from './driver';
import { leftInMemory } from './memory';

declare const remount: (mounts: boolean) => void;

test.use({ viewport: { width: 375, height: 500 } });

test('200 mounts and unmounts leave no listener, worker or growing heap', async ({
  table,
  page,
}) => {
  await table.open({ host: 'remounting' });
  await expect.poll(() => page.workers().length).toBe(1);

  async function leftAfter(mounts: number) {
    await page.evaluate(async (count) => {
      for (let round = 0; round < count; round++) {
        remount(true);
        const draw = new KeyboardEvent('keydown', { key: ' ', bubbles: true });
        document.querySelector('[data-game]')!.dispatchEvent(draw);
        // Long enough for the code on demand to attach, and often for a search to start.
        await new Promise((resolve) => setTimeout(resolve, 20));
        remount(false);
      }
    }, mounts);
    return leftInMemory(page);
  }

  // The heap grows at first, by less with each mount, and then levels off.
  const before = await leftAfter(140);
  const after = await leftAfter(200);
  expect(after.JSEventListeners).toBeLessThanOrEqual(before.JSEventListeners!);
  expect(after.Nodes).toBeLessThanOrEqual(before.Nodes!);
  // What is left of that growth is about half of this. Each table keeping 3 kB would exceed it.
  expect(after.JSHeapUsedSize! - before.JSHeapUsedSize!).toBeLessThan(600_000);
});

test('the paintings of the courts go with their table', async ({ table, page }) => {
  await table.open({ host: 'removable', options: { deal: 24 } });
  await expect(page.locator('canvas[data-painted]').first()).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send('Runtime.evaluate', {
    expression: 'HTMLCanvasElement.prototype',
  });
  async function canvases() {
    const objectGroup = 'canvases';
    const query = { prototypeObjectId: result.objectId!, objectGroup };
    const { objects } = await devtools.send('Runtime.queryObjects', query);
    await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
    return objects.description;
  }

  expect(await canvases()).not.toBe('Array(0)');
  await page.evaluate(() => remount(false));
  await expect.poll(canvases).toBe('Array(0)');
});
