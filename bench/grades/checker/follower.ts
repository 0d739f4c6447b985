import { Memory } from '../table/memory';
import type { Player } from '../table/playGame';
import type { Sight, Step } from '../table/sight';

/** Whether a rule of thumb calls for a move. A number also says how strongly. */
export type Thumb = (step: Step, sight: Sight) => number | boolean;

/**
 * The player that checks the grades. It obeys the first rule in its list that calls for any move.
 * Unlike the grading player, it values no position, does not look ahead and leaves nothing to chance.
 */
export const follower =
  (thumbs: readonly Thumb[]): Player =>
  (sight, stepsOf) => {
    const memory = new Memory(sight);
    return () => {
      memory.note();
      const steps = stepsOf(sight);
      for (const thumb of thumbs) {
        let chosen: Step | undefined;
        let strongest = -Infinity;
        for (const step of steps) {
          const call = thumb(step, sight);
          if (call === false || Number(call) <= strongest || memory.isRepeat(step)) continue;
          [chosen, strongest] = [step, Number(call)];
        }
        if (chosen) return chosen;
      }
      return undefined;
    };
  };
