// Gives each test the same random deals in every run, since a rare deal would fail it by chance.
import { test as base, type Page } from '@playwright/test';

/**
 * Seeds `Math.random` in a page. Each tab and each load gets its own numbers, or a table that
 * dealt afresh could not be told from one that restored its game.
 */
export async function seedRandom(page: Page, tab = 0): Promise<void> {
  await page.addInitScript((firstSeed) => {
    // A window's name outlasts a reload, and is no part of the storage that tests inspect.
    const load = Number(window.name) + 1;
    window.name = String(load);
    let state = firstSeed + load;
    Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  }, tab * 1000);
}

export const test = base.extend({
  async context({ context }, use) {
    const newPage = context.newPage.bind(context);
    let tabs = 0;
    context.newPage = async () => {
      const tab = tabs++;
      const page = await newPage();
      await seedRandom(page, tab);
      return page;
    };
    await use(context);
  },
});
