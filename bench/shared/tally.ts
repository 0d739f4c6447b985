/** The normal quantiles of two-sided intervals. */
const QUANTILES = { 95: 1.96, 99: 2.576 };

/** The end of Wilson's score interval on `z`'s side, which holds up at rates near 0 and 1. */
function wilson(wins: number, games: number, z: number): number {
  const spread = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return Math.max(0, (wins + z ** 2 / 2 + spread) / (games + z ** 2));
}

const percent = (share: number): string => (100 * share).toFixed(2);

/** A win rate and its interval, which counts undecided games as lost at one end and won at the other. */
export function describeRate(results: (boolean | undefined)[], confidence: 95 | 99): string {
  const z = QUANTILES[confidence];
  const games = results.length;
  const wins = results.filter(Boolean).length;
  const undecided = results.filter((won) => won === undefined).length;
  const interval = `${percent(wilson(wins, games, -z))}–${percent(wilson(wins + undecided, games, z))}`;
  return `${percent(wins / games)}% (${interval})${undecided ? `, ${undecided} undecided` : ''}`;
}

export function quantile(values: number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return Number(sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(2));
}
