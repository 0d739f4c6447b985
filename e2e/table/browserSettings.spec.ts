import { expect } from '@playwright/test';
import { chromiumLaunchOptions } from '../../tooling/chromium';
import { test } from './driver';

// A large minimum font size, and failed imports remembered as Chromium used to.
const args = [
  '--blink-settings=minimumFontSize=24,minimumLogicalFontSize=24',
  '--disable-features=ModuleMapDoNotCacheFailedFetch',
];
test.use({
  launchOptions: { ...chromiumLaunchOptions, args: [...chromiumLaunchOptions.args!, ...args] },
  viewport: { width: 1000, height: 700 },
  expectedErrors: /Failed to load resource/,
});

test('with a minimum font size of 24 px, no text of the panel lies over a button', async ({
  table,
}) => {
  await table.open({ options: { deal: 1, assist: true } });
  await table.root.press('ArrowRight');
  await expect(table.root.locator('.kl-keys')).toBeAttached();
  await expect(table.root.locator('.kl-keys')).toHaveCSS('font-size', '24px');
  const covered = await table.root.evaluate(async (root) => {
    // An observer's rectangles leave out whatever an ancestor clips.
    const shown = (selector: string) =>
      new Promise<IntersectionObserverEntry[]>((resolve) => {
        const observer = new IntersectionObserver(resolve);
        for (const part of root.querySelectorAll(selector)) observer.observe(part);
      });
    const buttons = await shown('.kl-toolbar button');
    const overlap = (a: DOMRectReadOnly, b: DOMRectReadOnly) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return (await shown('.kl-panel :is(dt, dd)'))
      .filter((text) => buttons.some((b) => overlap(text.intersectionRect, b.intersectionRect)))
      .map(({ target }) => target.textContent);
  });
  expect(covered).toEqual([]);
  for (const button of await table.root.locator('.kl-toolbar button').all()) {
    await expect(button).toBeInViewport({ ratio: 0.99 });
  }
});

test('where a failed chunk is remembered, the player is told to reload, and loses nothing', async ({
  table,
  page,
}) => {
  await page.route('**/Dialog*.js', (route) => route.abort());
  await table.open({ options: { deal: 1 } });
  await table.root.press('Space');
  await table.root.press('Control+k');
  await expect(table.status()).toHaveText("That couldn't be loaded. Try again");
  await page.unroute('**/Dialog*.js');
  await table.root.press('Control+k');
  await expect(table.status()).toHaveText("That still won't load. Reload the page");
  await page.reload();
  await table.reaches('playing');
  expect(await table.read('moveCount')).toBe(1);
  await table.root.press('Control+k');
  await expect(page.getByRole('dialog')).toBeVisible();
});
