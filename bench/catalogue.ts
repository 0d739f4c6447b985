// Gives the general search one second a deal in the games of the catalogue, replays every line, and
// holds the verdicts against the published rates.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { SolitaireGame } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { CATALOGUE, openKlondike, strictCanfield } from '#core/games/testing/catalogue';
import { dealsOf } from './shared/sample';
import { quantile } from './shared/tally';
import { cpuTimeMs, wins } from './shared/trial';

/**
 * The share of deals that can be won with every card known. They are from Blake and Gent,
 * "Winnability of Solitaire and Patience Games", JAIR 85, article 21 (2026), Tables 1, 2 and 4.
 */
const PUBLISHED: Record<string, number | undefined> = {
  golf: 0.45109,
  canfield: 0.71245,
  'strict-canfield': 0.71245,
  bakersGame: 0.75053,
  seahavenTowers: 0.89332,
  beleagueredCastle: 0.6817,
  blackHole: 0.86944,
  'open-klondike': 0.94959,
};

/** These allow every move of the paper's game and more, so its rate limits their losses alone. */
const LOOSER: string[] = ['canfield'];

const GAMES: SolitaireGame[] = [...CATALOGUE, openKlondike, strictCanfield];
const BUDGET_MS = 1000;
const MOST_STANDARD_ERRORS = 3;

function readArguments(): { games: SolitaireGame[]; last: number } {
  try {
    const options = { deals: { type: 'string', default: '1000' } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    if (!/^[1-9]\d*$/.test(values.deals)) {
      throw new Error(`--deals must be a whole number, 1 or more, but is "${values.deals}"`);
    }
    const games = (positionals.length > 0 ? positionals : Object.keys(PUBLISHED)).map((name) => {
      const game = GAMES.find((each) => each.name === name);
      if (!game) throw new Error(`There is no game called "${name}"`);
      return game;
    });
    return { games, last: Number(values.deals) };
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    const names = GAMES.map(({ name }) => name).join(', ');
    console.error(
      `Name any of ${names}, or none for those with a published rate. Options: --deals N`,
    );
    process.exit(2);
  }
}

const { games, last } = readArguments();
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const faults: string[] = [];
const rows: Record<string, object> = {};

/** An undecided deal may be either, so only an excess of proofs counts against us. */
function checkShare(name: string, what: string, count: number, published: number): void {
  const errors = (count / last - published) / Math.sqrt((published * (1 - published)) / last);
  if (errors <= MOST_STANDARD_ERRORS) return;
  const excess = `${errors.toFixed(1)} standard errors above the published ${percent(published)}`;
  faults.push(`${name}: ${percent(count / last)} are proved ${what}, which is ${excess}`);
}

for (const game of games) {
  const { name } = game;
  const times: number[] = [];
  const lengths: number[] = [];
  const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (const deal of dealsOf({ first: 1, last }, name)) {
    const position = game.deal(deal);
    const start = cpuTimeMs();
    const solution = solve(position, { game, shouldStop: () => cpuTimeMs() - start > BUDGET_MS });
    times.push(cpuTimeMs() - start);
    verdicts[solution.verdict]++;
    if (solution.verdict !== 'winnable') continue;
    lengths.push(solution.moves.length);
    if (!wins(game, position, solution.moves)) faults.push(`${name}, deal ${deal}: no win`);
  }
  const published = PUBLISHED[name];
  if (published !== undefined) {
    if (!LOOSER.includes(name)) checkShare(name, 'won', verdicts.winnable, published);
    checkShare(name, 'lost', verdicts.unwinnable, 1 - published);
  }
  rows[name] = {
    won: verdicts.winnable,
    lost: verdicts.unwinnable,
    undecided: verdicts.unknown,
    published: published === undefined ? 'none' : percent(published),
    'decided in 1 s': percent(1 - verdicts.unknown / last),
    'median ms': quantile(times, 0.5),
    'median moves': quantile(lengths, 0.5),
  };
}

console.log(`Deals 1–${last}, in CPU time on ${cpus()[0]?.model}, with the lines shortened.`);
console.table(rows);
console.log(faults.join('\n') || 'Every line wins, and the verdicts fit the published rates.');
process.exitCode = faults.length ? 1 : 0;
