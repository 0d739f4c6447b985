import type { Page } from 'playwright';
import { longestKlondikeColumn, oneMoveFromTheFinish } from '#core/testing/situations';
import { Table } from '../../e2e/table/driver';
import type { Stage } from './stage';

const FRAME_MS = 1000 / 60;
const DEALS = 8;
const DEAL_MS = 1300;

/** The frames that were drawn, out of those that a 60 Hz screen had room for. */
const shareOnTime = (gaps: number[]): number =>
  gaps.length / gaps.reduce((slots, gap) => slots + Math.max(1, Math.round(gap / FRAME_MS)), 0);

const gapsFor = (page: Page, duration: number): Promise<number[]> =>
  page.evaluate((ms) => probes.frameGaps(ms), duration);

async function whileDealing(page: Page, deal: () => void): Promise<number> {
  const gaps: number[] = [];
  for (let round = 0; round < DEALS; round++) {
    const [dealt] = await Promise.all([gapsFor(page, DEAL_MS), page.evaluate(deal)]);
    gaps.push(...dealt);
    await page.waitForTimeout(500);
  }
  return shareOnTime(gaps);
}

export const plainCards = (stage: Stage): Promise<number> =>
  stage.visit(null, (page) => whileDealing(page, () => dealPlain()));

export const dealing = (stage: Stage): Promise<number> =>
  stage.visit({}, (page) => whileDealing(page, () => store.getState().newGame()));

export const dragging = (stage: Stage): Promise<number> =>
  stage.visit({ layout: longestKlondikeColumn }, async (page) => {
    const table = new Table(page);
    const from = await table.grip(table.card('KS'));
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    let isDone = false;
    const gaps = gapsFor(page, 5000).finally(() => (isDone = true));
    for (let step = 0; !isDone; step++) {
      const across = (1 - Math.cos(step / 20)) * stage.screen.width * 0.3;
      await page.mouse.move(from.x + across, from.y + Math.sin(step / 9) * 40);
    }
    return shareOnTime(await gaps);
  });

export const celebrating = (stage: Stage): Promise<number> =>
  stage.visit({ layout: oneMoveFromTheFinish }, async (page) => {
    await page.evaluate(() =>
      store.getState().play({ from: 'waste', to: 'foundation-4', count: 1 }),
    );
    await page.locator('.kl-card[hidden]').first().waitFor({ state: 'attached' });
    return shareOnTime(await gapsFor(page, 8000));
  });
