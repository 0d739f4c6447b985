// Reviews Klondike games played by `advise`, which should get almost no marks, and the same deals
// played by a beginner who makes the first move in sight, which should get many.
import { cpus } from 'node:os';
import { klondike, type Move } from 'klondike-core';
import { guess } from '#core/games/klondike/advice/guess';
import { reviewFairly } from '#core/games/klondike/fair/review';
import type { KlondikePosition } from '#core/games/klondike/klondike';
import { valueOf } from '#core/testing/randomPlay';
import { playByAdvice } from './advise/playByAdvice';
import { dealsOf, readSample } from './shared/sample';
import { cpuTimeMs } from './shared/trial';

const sample = readSample<1 | 3>('1-10', 'draw', [1, 3]);

/** The table's fallback hint, which looks no further than the next move. */
function playByGuesses(start: KlondikePosition): Move[] {
  const moves: Move[] = [];
  for (
    let position = start, move = guess(start);
    move && moves.length < 400;
    move = guess(position)
  ) {
    moves.push(move);
    position = valueOf(klondike.play(position, move));
  }
  return moves;
}

const PLAYERS: Record<string, (start: KlondikePosition) => Move[]> = {
  advise: (start) => playByAdvice(start, {}).moves,
  guesses: playByGuesses,
};

const rows: Record<string, object> = {};
for (const draw of sample.variants) {
  for (const [name, play] of Object.entries(PLAYERS)) {
    const label = `Draw ${draw}, ${name}`;
    const row = { moves: 0, inaccuracy: 0, mistake: 0, blunder: 0, 'bad luck': 0 };
    let firstMs = 0;
    let wholeMs = 0;
    for (const deal of dealsOf(sample, label)) {
      const start = klondike.deal(deal, { draw });
      const moves = play(start);
      row.moves += moves.length;
      const began = cpuTimeMs();
      for (const finding of reviewFairly({ start, moves, seen: [] })) {
        if (finding?.first === 0) firstMs = Math.max(firstMs, cpuTimeMs() - began);
        if (finding?.mark) row[finding.mark.severity]++;
        if (finding?.badLuck) row['bad luck']++;
      }
      wholeMs = Math.max(wholeMs, cpuTimeMs() - began);
    }
    rows[label] = {
      ...row,
      'first point, ms': Math.round(firstMs),
      'all, ms': Math.round(wholeMs),
    };
  }
}

console.log(`Deals ${sample.first} to ${sample.last} on ${cpus()[0]?.model}.`);
console.log('Counts are totals. Times are CPU time, and the longest of any game.');
console.table(rows);
