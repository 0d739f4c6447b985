import { shareUnknown } from '#core/games/klondike/fair/model';

/** A chance that was stated with this many cards unknown, and how the game ended. */
export interface Forecast {
  chance: number;
  unknown: number;
  won: boolean;
}

const mean = (values: number[]): number =>
  values.reduce((sum, one) => sum + one, 0) / values.length;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/**
 * The mean chance that was stated beside the share that was won, in each fifth of the range. A game's
 * hints all share its one result, so the 95% margin is worked out from whole games.
 */
export function byFifths(games: Forecast[][]): Record<string, object> {
  const rows: Record<string, object> = {};
  for (let fifth = 0; fifth < 5; fifth++) {
    const byGame = games
      .map((game) => game.filter(({ chance }) => Math.floor(chance * 5) === fifth))
      .filter((game) => game.length);
    const within = byGame.flat();
    if (!within.length) continue;
    const stated = mean(within.map(({ chance }) => chance));
    const share = mean(within.map(({ won }) => Number(won)));
    const misses = byGame.map((game) =>
      game.reduce((sum, { chance, won }) => sum + Number(won) - chance - (share - stated), 0),
    );
    rows[`${fifth * 20}–${fifth * 20 + 20}%`] = {
      games: byGame.length,
      hints: within.length,
      stated: percent(stated),
      won: percent(share),
      '±': percent((1.96 * Math.hypot(...misses)) / within.length),
    };
  }
  return rows;
}

/** Logistic regression, by Newton's method on one term at a time. */
function fit(rows: { inputs: number[]; won: boolean }[]): number[] {
  const terms = [0, 1, 0];
  for (let step = 0; step < 600; step++) {
    const term = step % terms.length;
    let slope = 0;
    let curvature = 1;
    for (const { inputs, won } of rows) {
      const logOdds = inputs.reduce((sum, input, index) => sum + input * (terms[index] ?? 0), 0);
      const chance = 1 / (1 + Math.exp(-logOdds));
      slope += (Number(won) - chance) * (inputs[term] ?? 0);
      curvature += chance * (1 - chance) * (inputs[term] ?? 0) ** 2;
    }
    terms[term] = (terms[term] ?? 0) + slope / curvature;
  }
  return terms;
}

/** The calibration that would have fitted these forecasts best, given the one that made them. */
export function refit(
  [intercept, slope, perUnknown]: readonly [number, number, number],
  games: Forecast[][],
): number[] {
  return fit(
    games.flat().map(({ chance, unknown, won }) => {
      const share = shareUnknown(unknown);
      const logOdds = Math.log(chance / (1 - chance));
      return { inputs: [1, (logOdds - intercept - perUnknown * share) / slope, share], won };
    }),
  );
}
