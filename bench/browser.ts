// Measures the built package in Chromium at 4× CPU throttle. Arguments pick some of the parts.
import { cpus } from 'node:os';
import { celebrating, dealing, dragging, plainCards } from './browser/frames';
import { moveCosts } from './browser/growth';
import { idleCallbacks } from './browser/idle';
import { inputToPaint, plainInputToPaint } from './browser/input';
import { solverTasks } from './browser/solverTasks';
import { openStage, type Screen, type Stage } from './browser/stage';

const PHONE: Screen = { width: 375, height: 667 };
const DESKTOP: Screen = { width: 1280, height: 800 };

const named = ({ width, height }: Screen): string => `${width}×${height}`;

/** Without `met`, the row is a yardstick. */
function print(label: string, figure: string, met?: boolean): void {
  const outcome = met === undefined ? '' : met ? 'met' : 'MISSED';
  console.log(label.padEnd(48) + figure.padEnd(46) + outcome);
}

const PARTS: Record<string, (stage: Stage) => Promise<void>> = {
  async input(stage) {
    for (const screen of [PHONE, DESKTOP]) {
      for (const measure of [inputToPaint, plainInputToPaint]) {
        const times = await measure(stage, screen);
        const [median, slow = NaN] = [0.5, 0.95].map(
          (share) => times[Math.ceil(times.length * share) - 1],
        );
        const isOurs = measure === inputToPaint;
        print(
          `Input to next paint, ${isOurs ? 'a game' : 'plain cards'}, ${named(screen)}`,
          `median ${median} ms, 95th percentile ${slow} ms, of ${times.length}`,
          isOurs ? slow <= 50 : undefined,
        );
      }
    }
  },
  async frames(stage) {
    const scenes = { dragging, dealing, celebrating, 'plain cards': plainCards };
    for (const screen of [PHONE, DESKTOP]) {
      for (const [name, measure] of Object.entries(scenes)) {
        const share = await measure(stage, screen);
        const met = measure === plainCards ? undefined : share >= 0.95;
        print(`Frames on time, ${name}, ${named(screen)}`, `${(share * 100).toFixed(1)}%`, met);
      }
    }
  },
  async solver(stage) {
    for (const hasWorkers of [true, false]) {
      const longTasks = await solverTasks(stage, PHONE, hasWorkers);
      print(
        `Long tasks from the solver, ${hasWorkers ? 'in a worker' : 'in slices'}`,
        longTasks.map((ms) => `${ms} ms`).join(', ') || 'none',
        longTasks.length === 0,
      );
    }
  },
  async idle(stage) {
    const { timers, frames } = await idleCallbacks(stage, PHONE);
    const figure = `${timers} timers, ${frames} frames`;
    print('Callbacks in 5 idle ticks of the clock', figure, timers <= 5 && frames === 0);
  },
  async growth(stage) {
    const [early = NaN, late = NaN] = await moveCosts(stage, PHONE);
    print(
      'A move and its save after 1,000 and 10,000',
      `${early.toFixed(1)} ms and ${late.toFixed(1)} ms, ${(late / early).toFixed(2)} times`,
      late / early <= 1.5,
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
