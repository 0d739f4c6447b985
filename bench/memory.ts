// Fills each search's tables in a process of its own, and prints how much memory that took.
import { execFileSync } from 'node:child_process';
import {
  Rules,
  acesUp,
  fortyThieves,
  freeCell,
  golf,
  pyramid,
  spider,
  triPeaks,
  withHouseRules,
  type SolitaireGame,
} from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { withPlainRule } from '#core/testing/withPlainRule';

const LIMIT_MB = 128;

/** No deal of Golf itself has enough positions to fill the tables. */
const doubleGolf = withHouseRules(golf, {
  name: 'double-golf',
  deck: Rules.decks(2),
  deal({ piles, faceUp }) {
    for (let row = 0; row < 11; row++) faceUp(piles('tableau'));
  },
});

/** Hard deals. */
const CASES: Record<string, [game: SolitaireGame, deal: number, options?: object]> = {
  'FreeCell, two cells': [freeCell, 9, { freeCells: 2 }],
  Pyramid: [pyramid, 214],
  TriPeaks: [triPeaks, 111],
  'Spider, four suits': [spider, 17, { suits: 4 }],
  'General, one deck': [acesUp, 3],
  'General, two decks': [fortyThieves, 2],
  'General, discards': [doubleGolf, 1],
  'General, a plain function': [withPlainRule(spider), 1, { suits: 4 }],
};

const peakMb = (): number => process.resourceUsage().maxRSS / 1024;
const chosen = CASES[process.argv[2] ?? ''];

if (chosen) {
  const [game, deal, options] = chosen;
  const position = game.deal(deal, options);
  const before = process.memoryUsage.rss() / 2 ** 20;
  const { verdict, nodes } = solve(position, { game });
  console.log(JSON.stringify({ deal, verdict, nodes, MB: Math.round(peakMb() - before) }));
} else {
  const rows: Record<string, { MB: number }> = {};
  for (const name of Object.keys(CASES)) {
    console.error(name);
    const args = [...process.execArgv, ...process.argv.slice(1, 2), name];
    rows[name] = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  }
  console.log("The growth of the process's resident memory, at its peak:");
  console.table(rows);
  process.exitCode = Object.values(rows).every(({ MB }) => MB < LIMIT_MB) ? 0 : 1;
}
