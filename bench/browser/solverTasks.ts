import type { Screen, Stage } from './stage';

/** In draw three: one of the few that take the solver over a second, and one that it soon wins. */
const DEALS: number[] = [601, 24];

/** The long tasks, in milliseconds, from asking "Can I still win?" until it is answered. */
export async function solverTasks(
  stage: Stage,
  screen: Screen,
  hasWorkers: boolean,
): Promise<number[]> {
  const longTasks: number[] = [];
  for (const deal of DEALS) {
    await stage.visit(screen, { deal, draw: 3, assist: true }, async (page) => {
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
