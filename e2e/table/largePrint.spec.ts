import { expect } from '@playwright/test';
import { longestConvergenceColumn, longestKlondikeColumn } from '#core/testing/situations';
import { longSpiderColumn } from '#core/testing/spiderLayouts';
import { test, type Table } from './driver';
import { everyScreen } from './everyScreen';
import { languages } from './languages';
import { outOfReach } from './outOfReach';
import { ranksOn } from './ranksOn';

// Nothing here is about motion, and each deal would take a second.
test.use({ reducedMotion: 'reduce' });

const PHONES = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
];
const SCREENS = [...PHONES, { width: 768, height: 1024 }, { width: 1280, height: 800 }];

const setLargePrint = async (table: Table, largePrint: boolean) => {
  await table.page.evaluate((on) => store.getState().setSettings({ largePrint: on }), largePrint);
  await table.settled();
};

/** Checks that nothing is covered, and that the smallest rank is `gain` times its usual height. */
async function expectLargerRanks(table: Table, gain: number) {
  for (const size of SCREENS) {
    const where = `${size.width}×${size.height}`;
    await table.page.setViewportSize(size);
    await setLargePrint(table, false);
    const usual = await ranksOn(table);
    await setLargePrint(table, true);
    const large = await ranksOn(table);
    expect(large.length, where).toBeGreaterThanOrEqual(7);
    expect(
      large.filter(({ shows }) => !shows),
      where,
    ).toEqual([]);
    const least = (ranks: typeof usual) => Math.min(...ranks.map(({ tall }) => tall));
    expect(least(large) / least(usual), where).toBeGreaterThan(gain);
  }
}

for (const game of ['klondike', 'freeCell', 'spider', 'pyramid', 'triPeaks', 'convergence']) {
  test(`${game} has larger ranks at every size, and covers none`, async ({ table }) => {
    await table.open({ game, options: { deal: 7 } });
    await expectLargerRanks(table, 1.4);
  });
}

const longColumns = {
  klondike: { layout: longestKlondikeColumn },
  spider: { layout: longSpiderColumn },
  convergence: { layout: longestConvergenceColumn, freeCells: 7 },
};

for (const [game, options] of Object.entries(longColumns)) {
  test(`the longest column of ${game} has larger ranks, and covers none`, async ({ table }) => {
    await table.open({ game, options });
    // Here the table's height is the limit.
    await expectLargerRanks(table, 1.05);
  });
}

for (const hand of ['right', 'left']) {
  test(`draw three shows each rank and suit to the ${hand} hand @element`, async ({ table }) => {
    await table.open({ options: { deal: 24, draw: 3 }, props: { hand } });
    await table.root.press('Space');
    await expectLargerRanks(table, 1.4);
    expect(await ranksOn(table)).toHaveLength(10);
  });
}

for (const [language, setup] of Object.entries(languages)) {
  test(`on a phone every control is whole and in reach: ${language}`, async ({ table, page }) => {
    const large = { ...setup, props: { ...('props' in setup && setup.props), largePrint: true } };
    const expectInReach = async (screen: string) => {
      for (const size of PHONES) {
        await page.setViewportSize(size);
        await expect.poll(() => outOfReach(table), `${screen}, ${size.width}`).toEqual([]);
      }
    };
    for await (const screen of everyScreen(table, large)) await expectInReach(screen);
    // FreeCell has a sixth button in the toolbar.
    await table.open({ ...large, game: 'freeCell', options: { deal: 1, assist: true } });
    await expectInReach('FreeCell');
  });
}

test('the text of the chrome is larger on a phone and on a tablet', async ({ table, page }) => {
  await table.open({ options: { deal: 1 } });
  const sizes = () =>
    table.root
      .locator('.kl-heading b, .kl-figure > *, .kl-label, .kl-status')
      .evaluateAll((all) => all.map((text) => parseFloat(getComputedStyle(text).fontSize)));
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    await setLargePrint(table, false);
    const usual = await sizes();
    await setLargePrint(table, true);
    const gains = (await sizes()).map((large, index) => large / usual[index]!);
    expect(Math.min(...gains), `${size.width}`).toBeGreaterThan(1.15);
  }
});
