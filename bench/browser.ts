// Measures the built package in Chromium at 4× CPU throttle. Arguments pick some of the parts.
import { cpus } from 'node:os';
import { idleCallbacks, moveCosts, solverTasks } from './browser/background';
import { celebrating, dealing, dragging, plainCards } from './browser/frames';
import { inputToPaint } from './browser/input';
import { openStage, type Screen, type Stage } from './browser/stage';

const PHONE: Screen = { width: 375, height: 667 };
const DESKTOP: Screen = { width: 1280, height: 800 };

const print = (label: string, figure: string): void => console.log(label.padEnd(46) + figure);
const named = ({ width, height }: Screen): string => `${width}×${height}`;

const PARTS: Record<string, (stage: Stage) => Promise<void>> = {
  async input(stage) {
    for (const screen of [PHONE, DESKTOP]) {
      const times = await inputToPaint(stage, screen);
      const at = (share: number): number | undefined => times[Math.ceil(times.length * share) - 1];
      print(
        `Input to next paint, ${named(screen)}`,
        `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${times.length}`,
      );
    }
  },
  async frames(stage) {
    for (const screen of [PHONE, DESKTOP]) {
      for (const [name, measure] of Object.entries({
        dragging,
        dealing,
        celebrating,
        plainCards,
      })) {
        const share = await measure(stage, screen);
        print(`Frames on time, ${name}, ${named(screen)}`, `${(share * 100).toFixed(1)}%`);
      }
    }
  },
  async solver(stage) {
    for (const hasWorkers of [true, false]) {
      const { longTasks, searchMs } = await solverTasks(stage, PHONE, hasWorkers);
      print(
        `Long tasks from the solver, ${hasWorkers ? 'in a worker' : 'in slices'}`,
        `${longTasks.length} in ${(searchMs / 1000).toFixed(1)} s ${longTasks.join(', ')}`,
      );
    }
  },
  async idle(stage) {
    const { timers, frames } = await idleCallbacks(stage, PHONE);
    print('Callbacks in 5 idle seconds, clock running', `${timers} timers, ${frames} frames`);
  },
  async growth(stage) {
    const [early = NaN, late = NaN] = await moveCosts(stage, PHONE);
    print(
      'A move and its save after 1,000 and 10,000',
      `${early.toFixed(1)} ms and ${late.toFixed(1)} ms, ${(late / early).toFixed(2)} times`,
    );
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`No part is called ${unknown}. Choose from ${Object.keys(PARTS)}.`);

const stage = await openStage();
console.log(`Chromium ${stage.version}, ${cpus().length} × ${cpus()[0]?.model}, 4× CPU throttle`);
try {
  for (const [name, part] of Object.entries(PARTS)) {
    if (asked.length === 0 || asked.includes(name)) await part(stage);
  }
} finally {
  await stage.close();
}
