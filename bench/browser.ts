// Measures the built package in Chromium at 4× CPU throttle, in turn with a build of another commit.
import { cpus } from 'node:os';
import { chromium } from 'playwright';
import { chromiumLaunchOptions } from '../tooling/chromium';
import { buildCommit, workingTree } from './browser/builds';
import { celebrating, dealing, dragging, plainCards } from './browser/frames';
import { moveCosts } from './browser/growth';
import { idleCallbacks } from './browser/idle';
import { inputToPaint, klondikeScript, spiderScript, type Script } from './browser/input';
import { readOptions, type Options } from './browser/options';
import { solverTasks } from './browser/solverTasks';
import { openStage, type Stage } from './browser/stage';

/** The working tree's stage, and the other commit's if one was given. */
type Stages = [ours: Stage, theirs?: Stage];

/** A table whose input is timed, with the times of each round so far. */
interface Series {
  label: string;
  stage: Stage;
  script: Script;
  rounds: number[][];
}

const print = (label: string, figure: string): void =>
  console.log(`  ${label.padEnd(34)}${figure}`);

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

function printTimes({ label, rounds }: Series): void {
  const times = rounds.flat().sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => times[Math.ceil(times.length * share) - 1]);
  const spread = `median ${median} ms, 95th percentile ${slow} ms, of ${times.length}`;
  print(label, `mean ${mean(times).toFixed(1)} ms, ${spread}`);
}

/** The rounds' own ratios show how far to trust the whole. */
function printRatio(label: string, a: Series, b: Series): void {
  const ratio = mean(a.rounds.flat()) / mean(b.rounds.flat());
  const each = a.rounds.map((times, round) =>
    (mean(times) / mean(b.rounds[round] ?? [])).toFixed(2),
  );
  print(label, `${ratio.toFixed(2)} times (by round: ${each.join(', ')})`);
}

async function input([ours, theirs]: Stages, { rounds, moves }: Options): Promise<void> {
  const series = (game: string, stage: Stage, script: Script): Series => ({
    label: `${game}, ${stage.name}`,
    stage,
    script,
    rounds: [],
  });
  const klondike = series('Klondike', ours, klondikeScript());
  const before = theirs && series('Klondike', theirs, klondikeScript());
  const spider = series('Spider', ours, spiderScript());
  const all = before ? [before, klondike, spider] : [klondike, spider];

  console.log('Input to next paint');
  for (let round = 0; round < rounds; round++) {
    // The order turns round, so that a machine which drifts favours no table.
    for (const each of round % 2 ? [...all].reverse() : all) {
      console.error(`  Round ${round + 1} of ${rounds}: ${each.label}`);
      each.rounds.push(await inputToPaint(each.stage, each.script, moves));
    }
  }
  all.forEach(printTimes);
  if (before) printRatio(`Klondike against ${theirs.name}`, klondike, before);
  printRatio('Spider against Klondike', spider, klondike);
}

async function frames([ours, theirs]: Stages): Promise<void> {
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  console.log('Frames on time');
  for (const [scene, measure] of Object.entries({ dragging, dealing, celebrating })) {
    const share = await measure(ours);
    const other = theirs && (await measure(theirs));
    const beside =
      other && `, ${(share / other).toFixed(2)} times ${theirs.name}'s ${percent(other)}`;
    print(scene, `${percent(share)}${beside ?? ''}`);
  }
  print('dealing plain cards', percent(await plainCards(ours)));
}

/** A part that prints one line for each build. */
const forEachBuild =
  (heading: string, measure: (stage: Stage) => Promise<string>) =>
  async (stages: Stages): Promise<void> => {
    console.log(heading);
    for (const stage of stages) if (stage) print(stage.name, await measure(stage));
  };

const growth = (unit: 'moves' | 'games'): ReturnType<typeof forEachBuild> =>
  forEachBuild(`A move and its save, after 1,000 ${unit} and 10,000`, async (stage) => {
    const [early = NaN, late = NaN] = await moveCosts(stage, unit);
    return `${early.toFixed(1)} ms and ${late.toFixed(1)} ms, ${(late / early).toFixed(2)} times`;
  });

const PARTS: Record<string, (stages: Stages, options: Options) => Promise<void>> = {
  input,
  frames,
  solver: forEachBuild('Long tasks until the solver answers', async (stage) => {
    const list = async (hasWorkers: boolean): Promise<string> =>
      (await solverTasks(stage, hasWorkers)).map((ms) => `${ms} ms`).join(', ') || 'none';
    return `with a worker: ${await list(true)}; without: ${await list(false)}`;
  }),
  idle: forEachBuild('Callbacks in 5 idle ticks of the clock', async (stage) => {
    const { timers, frames } = await idleCallbacks(stage);
    return `${timers} timers, ${frames} frames`;
  }),
  growth: growth('moves'),
  history: growth('games'),
};

const options = readOptions(Object.keys(PARTS));
const { against, screen } = options;
const otherBuild = against === undefined ? undefined : buildCommit(against);

const browser = await chromium.launch(chromiumLaunchOptions);
const stages: Stages = [
  await openStage(browser, workingTree, screen),
  otherBuild && (await openStage(browser, otherBuild, screen)),
];
const machine = `${cpus().length} × ${cpus()[0]?.model}`;
console.log(
  `Chromium ${browser.version()}, ${machine}, ${screen.width}×${screen.height}, 4× CPU throttle`,
);
try {
  for (const name of options.parts) await PARTS[name]?.(stages, options);
} finally {
  await Promise.all([browser.close(), ...stages.map((stage) => stage?.close())]);
}
