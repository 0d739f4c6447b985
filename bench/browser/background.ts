import type { Probes } from './page/probes';
import type { Screen, Stage } from './stage';

/** One of the few that the solver cannot decide in a second. */
const HARD_DEAL = 601;

/** The long tasks while "Can I still win?" searches a hard deal, and how long it searched. */
export const solverTasks = (
  stage: Stage,
  screen: Screen,
  hasWorkers: boolean,
): Promise<{ longTasks: number[]; searchMs: number }> =>
  stage.visit(screen, { deal: HARD_DEAL, draw: 3, assist: true }, async (page) => {
    if (!hasWorkers) await page.evaluate(() => Reflect.deleteProperty(window, 'Worker'));
    const start = performance.now();
    await page.evaluate(() => {
      probes.longTasks.length = 0;
      store.getState().run('verdict');
    });
    await page.waitForFunction(() => /won|sure/.test(store.getState().status), null, {
      polling: 200,
    });
    const searchMs = performance.now() - start;
    return { longTasks: await page.evaluate(() => probes.longTasks), searchMs };
  });

/** What runs in five idle seconds, after a move has started the clock. */
export const idleCallbacks = (stage: Stage, screen: Screen): Promise<Probes['callbacks']> =>
  stage.visit(screen, { deal: 1, assist: true }, async (page) => {
    await page.keyboard.press('Space');
    await page.waitForTimeout(2500);
    await page.evaluate(() => Object.assign(probes.callbacks, { timers: 0, frames: 0 }));
    await page.waitForTimeout(5000);
    return page.evaluate(() => probes.callbacks);
  });

/** The median cost of a move with its render and its save, after 1,000 moves and after 10,000. */
export const moveCosts = (stage: Stage, screen: Screen): Promise<number[]> =>
  stage.visit(screen, { deal: 1 }, (page) =>
    page.evaluate(async () => {
      const medians: number[] = [];
      for (const after of [1000, 10_000]) {
        while (store.getState().moveCount < after) store.getState().run('draw');
        const costs: number[] = [];
        for (let move = 0; move < 200; move++) {
          await new Promise((resolve) => setTimeout(resolve, 20));
          const start = performance.now();
          store.getState().run('draw');
          await store.getState().flush();
          costs.push(performance.now() - start);
        }
        medians.push(costs.sort((a, b) => a - b)[100] ?? NaN);
      }
      return medians;
    }),
  );
