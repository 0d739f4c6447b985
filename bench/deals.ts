// Writes each list of winnable deals that is empty, and proves every deal of the others again.
// A list that has been released is never rewritten, since that would change the daily deals.
import { readFileSync, writeFileSync } from 'node:fs';
import { freeCell, klondike, pyramid, spider, triPeaks, type SolitaireGame } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { FIRST_LISTED, packDeals, unpackDeals } from '#core/solitaire/dealList';
import { dealsOf } from './shared/sample';
import { wins } from './shared/trial';

interface DealList {
  game: SolitaireGame;
  options: object;
  /** Its constant in the game's `winnableDeals.ts`. */
  name: string;
  /** How long it is to last as a list of daily deals. */
  years: number;
  /** A deal that takes more is left out, so that a hint for a listed deal comes quickly. */
  maxNodes: number;
}

const LISTS: DealList[] = [
  { game: freeCell, options: { freeCells: 4 }, name: 'FOUR_CELLS', years: 6, maxNodes: 20_000 },
  { game: freeCell, options: { freeCells: 3 }, name: 'THREE_CELLS', years: 4, maxNodes: 5000 },
  { game: freeCell, options: { freeCells: 2 }, name: 'TWO_CELLS', years: 3, maxNodes: 3000 },
  { game: freeCell, options: { freeCells: 1 }, name: 'ONE_CELL', years: 1, maxNodes: 2000 },
  { game: pyramid, options: {}, name: 'DEALS', years: 6, maxNodes: 2000 },
  { game: triPeaks, options: {}, name: 'DEALS', years: 6, maxNodes: 5000 },
  { game: spider, options: { suits: 1 }, name: 'ONE_SUIT', years: 3, maxNodes: 8000 },
  { game: spider, options: { suits: 2 }, name: 'TWO_SUITS', years: 2, maxNodes: 8000 },
  { game: spider, options: { suits: 4 }, name: 'FOUR_SUITS', years: 1, maxNodes: 40_000 },
  { game: klondike, options: { draw: 1, passes: 1 }, name: 'ONES_ONCE', years: 1, maxNodes: 2000 },
  {
    game: klondike,
    options: { draw: 3, passes: 2 },
    name: 'THREES_TWICE',
    years: 1,
    maxNodes: 2000,
  },
];

/** A deal counts as proved only once the rules have accepted its whole line. */
function isProved({ game, options }: DealList, deal: number, maxNodes: number): boolean {
  const position = game.deal(deal, options);
  const solution = solve(position, { maxNodes, shorten: false });
  return solution.verdict === 'winnable' && wins(game, position, solution.moves);
}

function findDeals(list: DealList, label: string): string {
  const isListed: boolean[] = [];
  const sample = { first: 1, last: Math.ceil(list.years * 365.25) };
  for (const progress = dealsOf(sample, label); !progress.next().done;) {
    do isListed.push(isProved(list, FIRST_LISTED + isListed.length, list.maxNodes));
    while (!isListed.at(-1));
  }
  return packDeals(isListed);
}

function unprovedDeals(list: DealList, deals: number[], label: string): number[] {
  const unproved: number[] = [];
  for (const index of dealsOf({ first: 0, last: deals.length - 1 }, label)) {
    const deal = deals[index];
    if (deal && !isProved(list, deal, Infinity)) unproved.push(deal);
  }
  return unproved;
}

const games = [...new Set(LISTS.map(({ game }) => game.name))];
const wanted = process.argv.slice(2);
const stray = wanted.find((name) => !games.includes(name));
if (stray) {
  console.error(`Name any of ${games.join(', ')}, or none for all. There is no game "${stray}".`);
  process.exit(2);
}

for (const list of LISTS.filter(({ game }) => !wanted.length || wanted.includes(game.name))) {
  const file = `packages/klondike-core/src/games/${list.game.name}/winnableDeals.ts`;
  const label = `${list.game.name} ${JSON.stringify(list.options)}`;
  const constant = new RegExp(`(?<=const ${list.name} =\\s+')[^']*`);
  const written = constant.exec(readFileSync(file, 'utf8'))?.[0];
  if (written === undefined) throw new Error(`${file} has no constant ${list.name}`);
  if (written) {
    const deals = unpackDeals(written.replaceAll('\\\\', '\\'));
    const unproved = unprovedDeals(list, deals, label);
    console.log(`${label}: ${deals.length - unproved.length} of ${deals.length} deals are proved.`);
    if (unproved.length === 0) continue;
    console.error(`Not proved: ${unproved.join(', ')}`);
    process.exitCode = 1;
  } else {
    const packed = findDeals(list, label);
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replace(constant, packed.replaceAll('\\', '\\\\')),
    );
    console.log(`${label}: wrote ${unpackDeals(packed).length} deals.`);
  }
}
