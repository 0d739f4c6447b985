/** The normal quantile of a two-sided 95% interval. */
const Z = 1.96;

/** One end of Wilson's score interval, which holds up at rates near 0 and 1. */
function wilson(wins: number, games: number, side: -1 | 1): number {
  const spread = Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4);
  return Math.max(0, (wins + Z ** 2 / 2 + side * spread) / (games + Z ** 2));
}

const percent = (share: number): string => (100 * share).toFixed(2);

/** A win rate and its interval, which counts undecided games as lost at one end and won at the other. */
export function describeRate(results: (boolean | undefined)[]): string {
  const games = results.length;
  const wins = results.filter(Boolean).length;
  const undecided = results.filter((won) => won === undefined).length;
  const interval = `${percent(wilson(wins, games, -1))}–${percent(wilson(wins + undecided, games, 1))}`;
  return `${percent(wins / games)}% (${interval})${undecided ? `, ${undecided} undecided` : ''}`;
}
