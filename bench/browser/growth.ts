import type { Stage } from './stage';

/** The median cost of a move with its render and its save, after 1,000 moves or games and 10,000. */
export const moveCosts = (stage: Stage, unit: 'moves' | 'games'): Promise<number[]> =>
  stage.visit(unit === 'moves' ? { deal: 1 } : {}, (page) =>
    page.evaluate(async (unit) => {
      const medians: number[] = [];
      let count = 0;
      for (const after of [1000, 10_000]) {
        for (; count < after; count++) {
          if (unit === 'games') store.getState().newGame({ deal: 1 });
          store.getState().run('draw');
        }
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
    }, unit),
  );
