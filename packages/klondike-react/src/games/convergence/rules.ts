// A constant rather than a re-export, for the reason that solitaire/define.ts gives.
import {
  convergence as rules,
  type ConvergenceLayout,
  type ConvergenceOptions,
} from '#core/games/convergence/convergence';
import type { GivenOptions } from '#core/solitaire/definition';
import type { SolitaireGame } from '#core/solitaire/game';

/** The rules of Convergence, for `withHouseRules`. It is the same object as `klondike-core`'s. */
export const convergence: SolitaireGame<
  ConvergenceOptions,
  ConvergenceLayout,
  GivenOptions<ConvergenceOptions>
> = rules;
