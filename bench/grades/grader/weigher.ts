import { Memory } from '../table/memory';
import type { Player } from '../table/playGame';
import { isDraw, shift, shiftBack, type Pile, type Sight, type Step } from '../table/sight';

/** How good a pile looks. A move is judged by what it does to the piles that it touches. */
export type Judgement = (pile: Pile, sight: Sight) => number;

export interface Skill {
  /** How many moves it looks ahead, counting the one that it is to make. */
  depth: number;
  /** Each move's gain is misjudged by up to this much, either way. */
  noise: number;
  /** What a draw seems to gain. The more that is, the more moves the player passes over. */
  haste?: number;
}

/** A gain that is one move further off counts for this much, so the player does not put it off. */
const DISCOUNT = 0.9;

/** The grading player. It makes the move that seems to gain most, and misjudges each at random. */
export const weigher =
  (worth: Judgement, { depth, noise, haste = 0 }: Skill): Player =>
  (sight, stepsOf, random) => {
    const memory = new Memory(sight);
    const worthOf = (step: Step): number =>
      worth(step.from, sight) + worth(step.to, sight) + (step.with ? worth(step.with, sight) : 0);

    function gainOf(step: Step, ahead: number): number {
      const before = worthOf(step);
      shift(step);
      const gain = worthOf(step) - before;
      let later = 0;
      for (const next of ahead > 1 ? stepsOf(sight) : []) {
        const movesAgain = next.from === step.to && next.count === step.count;
        if (!isDraw(next) && !movesAgain) later = Math.max(later, gainOf(next, ahead - 1));
      }
      shiftBack(step);
      return gain + DISCOUNT * later;
    }

    return () => {
      const steps = stepsOf(sight);
      if (steps.length === 1 && steps.every(isDraw)) return steps[0];
      memory.note();
      const gains = steps.map(
        (step) => (isDraw(step) ? haste : gainOf(step, depth)) + noise * (random() - random()),
      );
      for (let left = steps.length; left > 0; left--) {
        const best = gains.indexOf(Math.max(...gains));
        const step = steps[best];
        if (step && !memory.isRepeat(step)) return step;
        gains[best] = -Infinity;
      }
      return undefined;
    };
  };
