import type { Probes } from './page/probes';
import type { Stage } from './stage';

/** What runs in five idle seconds, after a move has started the clock. */
export const idleCallbacks = (stage: Stage): Promise<Probes['callbacks']> =>
  stage.visit({ deal: 1, assist: true }, async (page) => {
    await page.keyboard.press('Space');
    await page.waitForTimeout(2500);
    await page.evaluate(() => Object.assign(probes.callbacks, { timers: 0, frames: 0 }));
    await page.waitForTimeout(5000);
    return page.evaluate(() => probes.callbacks);
  });
