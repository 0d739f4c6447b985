// How often Convergence is won by bots and by perfect play, and which foundations matter most.
import { convergence } from 'klondike-core';
import { FREE_CELLS } from '#core/games/convergence/convergence';
import { dealsOf, readSample } from './shared/sample';
import { describeRate } from './shared/tally';
import * as players from './study/players';

const UP_ONLY = 'Solver, up only';
const DOWN_ONLY = 'Solver, down only';

const PLAYERS: Record<string, players.Player> = {
  'Play-home bot': players.playHome,
  'Greedy digger': players.greedyDigger,
  Solver: players.solver,
  [UP_ONLY]: players.upOnly,
  [DOWN_ONLY]: players.downOnly,
  'Solver, down only, no swallowing': players.downOnlyCardByCard,
};

const opposite = (won: boolean | undefined): boolean | undefined =>
  won === undefined ? undefined : !won;

const sample = readSample('1-1000', 'cells', FREE_CELLS);
const table: Record<string, Record<string, string>> = {};

for (const freeCells of sample.variants) {
  const cells = `${freeCells} cells`;
  const games: Record<string, ReturnType<players.Player>[]> = {};
  for (const number of dealsOf(sample, cells)) {
    const deal = convergence.deal(number, { freeCells });
    for (const [name, player] of Object.entries(PLAYERS)) (games[name] ??= []).push(player(deal));
  }
  // Both play the same deals, so those on which they differ show a gap better than the two rates.
  const [up = [], down = []] = [games[UP_ONLY], games[DOWN_ONLY]];
  games['Up only wins, down only cannot'] = up.map((won, at) => won && opposite(down[at]));
  games['Down only wins, up only cannot'] = down.map((won, at) => won && opposite(up[at]));
  for (const [name, results] of Object.entries(games)) {
    (table[name] ??= {})[cells] = describeRate(results, 95);
  }
}

console.log(`Convergence, deals ${sample.first} to ${sample.last}: games won, with 95% intervals`);
console.table(table);
