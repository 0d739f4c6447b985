import { expect, type Page } from '@playwright/test';
import { test } from './driver';
import { ACE_HOME, knownWin } from './games';

declare const speakers: OfflineAudioContext[];

// The table plays into a recording, which the test can then measure.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const speakers: OfflineAudioContext[] = [];
    class Recorder extends OfflineAudioContext {
      constructor() {
        super(1, 2 * 44_100, 44_100);
        speakers.push(this);
      }
      resume = async () => {};
      close = async () => {};
    }
    Object.assign(window, { speakers, AudioContext: Recorder });
  }),
);

const speakerCount = (page: Page) => page.evaluate(() => speakers.length);

/** Turns the sound on afresh, does something after a key press, and measures what was heard. */
async function listen(page: Page, act: () => Promise<unknown>) {
  const before = await speakerCount(page);
  await page.evaluate(() => store.getState().setSettings({ sound: true }));
  await expect(async () => {
    await page.locator('[data-game]').press('Shift');
    expect(await speakerCount(page)).toBe(before + 1);
  }).toPass();
  await act();
  return page.evaluate(async () => {
    store.getState().setSettings({ sound: false });
    const samples = (await speakers.at(-1)!.startRendering()).getChannelData(0).map(Math.abs);
    return {
      peak: samples.reduce((a, b) => Math.max(a, b)),
      seconds: (samples.findLastIndex((sample) => sample > 0) + 1) / 44_100,
    };
  });
}

test('a bare table is silent, and one with sound waits for the player', async ({ table, page }) => {
  await table.open({ options: { deal: 1 } });
  await table.click(ACE_HOME);
  expect(await speakerCount(page)).toBe(0);

  await table.open({ options: { deal: 2 }, props: { sound: true } });
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => store.getState().run('draw'));
  expect(await speakerCount(page)).toBe(0);
  await table.click({ from: 'stock', to: 'waste', count: 1 });
  expect(await speakerCount(page)).toBe(1);
});

test('each cue is short, soft and unlike the others', async ({ table, page }) => {
  const { deal, moves } = knownWin(1);
  await table.open({ options: { deal: 1 }, props: { reducedMotion: true } });
  const cues = [
    await listen(page, () => table.skipThrough([ACE_HOME])),
    await listen(page, () => page.keyboard.press('Space')),
    await listen(page, () => table.skipThrough([{ from: 'tableau-1', to: 'waste', count: 1 }])),
    await listen(page, () => page.evaluate((deal) => store.getState().newGame({ deal }), deal)),
    await listen(page, () => table.skipThrough(moves)),
  ];
  await table.reaches('won');
  for (const { peak, seconds } of cues) {
    expect(peak).toBeGreaterThan(0.02);
    expect(peak).toBeLessThan(0.4);
    expect(seconds).toBeLessThan(1.1);
  }
  expect(new Set(cues.map(({ seconds }) => seconds.toFixed(2))).size).toBe(5);
});
