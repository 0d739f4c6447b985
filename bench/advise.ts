// Plays whole Klondike games by `advise` alone, beside lonelybot's recorded results on the same deals.
import { cpus } from 'node:os';
import { klondike } from 'klondike-core';
import type { KlondikeOptions } from '#core/games/klondike/klondike';
import { modelFor } from '#core/games/klondike/fair/model';
import { unseenPlay } from '#core/testing/knownAnswers';
import { byFifths, refit } from './advise/calibration';
import { playByAdvice, type Game } from './advise/playByAdvice';
import { dealsOf, readSample } from './shared/sample';
import { describeRate } from './shared/tally';
import { cpuTimeMs } from './shared/trial';

const sample = readSample<1 | 3>('1-200', 'draw', [1, 3], ['ms', 'nodes', 'passes']);
const { nodes: maxNodes, ms = maxNodes ? undefined : 100, passes } = sample.numbers;

/** The peer's results on the deals that both played, and ours on the same. */
function besidePeer(draw: number, games: Game[]): string[] {
  return unseenPlay()
    .filter((run) => run.draw === draw && run.deals[1] >= sample.first)
    .map(({ setting, deals, won }) => {
      const ours = games.slice(0, deals[1] - sample.first + 1).map((game) => game.won);
      const theirs = ours.map((_, index) => won.includes(sample.first + index));
      const gained = ours.filter((win, index) => win && !theirs[index]).length;
      const lost = ours.filter((win, index) => !win && theirs[index]).length;
      const lead = (100 * (gained - lost)) / ours.length;
      const margin =
        (196 * Math.sqrt(gained + lost - (gained - lost) ** 2 / ours.length)) / ours.length;
      return (
        `  On ${ours.length} of them: lonelybot (${setting}) ${describeRate(theirs, 95)}, ` +
        `ours ${describeRate(ours, 95)}, a lead of ${lead.toFixed(1)} ± ${margin.toFixed(1)} points`
      );
    });
}

const limits = [ms && `${ms} ms of CPU`, maxNodes && `${maxNodes} nodes`].filter(Boolean);
console.log(`Deals ${sample.first} to ${sample.last} on ${cpus()[0]?.model}.`);
console.log(`A hint gets at most ${limits.join(' and ')}. Intervals are 95%.`);

for (const draw of sample.variants) {
  const options: KlondikeOptions = klondike.readOptions(Object({ draw, passes }));
  const began = cpuTimeMs();
  const games: Game[] = [];
  for (const deal of dealsOf(sample, `Draw ${draw}`))
    games.push(playByAdvice(klondike.deal(deal, options), { ms, maxNodes }));
  const hints = games.reduce((sum, game) => sum + game.hints, 0);
  const meanMs = (cpuTimeMs() - began) / hints;
  const forecasts = games.map((game) => game.forecasts);
  const rate = describeRate(
    games.map(({ won }) => won),
    95,
  );

  console.log(
    `\nDraw ${draw}: won ${rate}, in ${hints} hints of ${meanMs.toFixed(1)} ms on average`,
  );
  if (!passes) for (const line of besidePeer(draw, games)) console.log(line);
  console.table(byFifths(forecasts));
  const fitted = refit(modelFor(klondike.deal(1, options)).calibration, forecasts);
  console.log(
    `The calibration that fits these games best is [${fitted.map((term) => term.toFixed(2)).join(', ')}].`,
  );
}
