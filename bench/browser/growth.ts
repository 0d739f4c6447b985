import type { Stage } from './stage';

/** The median cost of a move with its render and its save, after 1,000 moves and after 10,000. */
export const moveCosts = (stage: Stage): Promise<number[]> =>
  stage.visit({ deal: 1 }, (page) =>
    page.evaluate(async () => {
      const medians: number[] = [];
      for (const after of [1000, 10_000]) {
        while (store.getState().moveCount < after) store.getState().run('draw');
        const costs: number[] = [];
        for (let move = 0; move < 48; move++) {
          // The last card has landed by then, so that its glide is not counted.
          await new Promise((resolve) => setTimeout(resolve, 500));
          const start = performance.now();
          store.getState().run('draw');
          await store.getState().flush();
          costs.push(performance.now() - start);
        }
        medians.push(costs.sort((a, b) => a - b)[24] ?? NaN);
      }
      return medians;
    }),
  );
