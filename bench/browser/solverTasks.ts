import type { Setup, Stage } from './stage';

/** For each game, one of the few deals that keep the solver busy, and one that it soon wins. */
const DEALS: Setup[] = [
  { deal: 601, draw: 3 },
  { deal: 24, draw: 3 },
  { game: 'Convergence', deal: 6467 },
  { game: 'Convergence', deal: 1 },
];

/** The long tasks, in milliseconds, from asking "Can I still win?" until it is answered. */
export async function solverTasks(stage: Stage, hasWorkers: boolean): Promise<number[]> {
  const longTasks: number[] = [];
  for (const deal of DEALS) {
    await stage.visit({ ...deal, assist: true }, async (page) => {
      if (!hasWorkers) await page.evaluate(() => Reflect.deleteProperty(window, 'Worker'));
      await page.evaluate(async () => {
        probes.longTasks.length = 0;
        store.getState().run('verdict');
        await new Promise<void>((resolve) =>
          store.subscribe(({ status }) => /won|sure/.test(status) && resolve()),
        );
      });
      await page.waitForTimeout(200);
      longTasks.push(...(await page.evaluate(() => probes.longTasks)));
    });
  }
  return longTasks;
}
